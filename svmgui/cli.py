"""The `svmgui` command. Qt is imported only by the commands that draw."""

import io
import os
import sys
from argparse import Namespace

from svmgui import arguments
from svmgui.arguments import BadInput
from svmgui.core import language, wording
from svmgui.core.analysis import analyse
from svmgui.core.document import Document
from svmgui.core.examples import EXAMPLES
from svmgui.core.numerals import Style
from svmgui.core.optimum import Optimum
from svmgui.core.view import View
from svmgui.files import atomic, model
from svmgui.files.report import report
from svmgui.lesson.steps import STEPS


class NoSolution(Exception):
    """The problem is well formed, and has no answer."""


def main(words: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    commands = {"open": _open, "solve": _solve, "export": _export, "examples": _examples}
    try:
        options = arguments.parse(sys.argv[1:] if words is None else words)
        language.speak(options.lang or "en", getattr(options, "notation", "theta"))
        commands[options.command](options)
    except (BadInput, NoSolution) as error:
        print("svmgui:", *str(error).splitlines(), file=sys.stderr)
        return 1 if isinstance(error, NoSolution) else 2
    return 0


def _scene(options: Namespace, spoken: str) -> tuple[Document, View]:
    step = options.step or View.step
    view = View(step, options.lang or spoken, options.notation, fractions=not options.decimals)
    return arguments.document(options, STEPS[step].example), view


def _optimum(document: Document) -> Optimum:
    analysis = analyse(document)
    if analysis.optimum:
        return analysis.optimum
    way_on = (
        language.tr("Try a soft margin with --C.") if analysis.overlap else wording.advice(analysis)
    )
    raise NoSolution(f"{wording.headline(analysis)}. {wording.reason(analysis)} {way_on}")


def _open(options: Namespace) -> None:
    from svmgui import app

    scene = _scene(options, app.system_language())
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise BadInput("there is no display; `svmgui solve` and `svmgui export` need none")
    app.run(*scene)


def _solve(options: Namespace) -> None:
    if not options.example:
        raise BadInput("solve needs --example NAME; `svmgui examples` lists them")
    optimum = _optimum(arguments.document(options, options.example))
    if options.json:
        print(model.encode(optimum).decode(), end="")
    else:
        fractions = optimum.short and not options.decimals
        print(report(optimum, Style.FRACTIONS if fractions else Style.DECIMALS))


def _export(options: Namespace) -> None:
    kind = options.output.suffix.lower().removeprefix(".")
    if kind not in ("png", "svg", "pdf", "json"):
        raise BadInput(f"{options.output} must end in .png, .svg, .pdf or .json")
    if options.window and kind != "png":
        raise BadInput("--window writes .png only")
    if not 0.25 <= options.scale <= 8:
        raise BadInput("--scale must be from 0.25 to 8")
    document, view = _scene(options, "en")
    if kind == "json":
        content = model.encode(_optimum(document))
    else:
        from svmgui import app

        content = app.picture(document, view, kind, options.scale, options.window)
    try:
        atomic.write(options.output, content)
    except OSError as error:
        raise BadInput(f"could not write {options.output}: {error.strerror or error}") from error


def _examples(options: Namespace) -> None:
    width = max(map(len, EXAMPLES))
    for name, example in EXAMPLES.items():
        print(f"{name:<{width}}  {example.title()}")
