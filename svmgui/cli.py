"""The `svmgui` command. Qt is imported only by the commands that draw."""

import errno
import io
import os
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TextIO

from solver import InvalidProblem
from svmgui import arguments, source
from svmgui.examples.catalogue import EXAMPLES
from svmgui.files import atomic, exports, report
from svmgui.files.errors import FileError
from svmgui.files.opened import Opened
from svmgui.files.table.choice import Choice
from svmgui.files.table.grid import Workbook
from svmgui.lesson.course import STEPS
from svmgui.source import NoSolution, optimum_of
from svmgui.text import language
from svmgui.text.language import tr
from svmgui.view.view import View


def main(words: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        options = _parse(sys.argv[1:] if words is None else words)
        language.set_language(options.lang or "en", options.notation or View.notation)
        _COMMANDS[options.command](options)
    except (FileError, InvalidProblem, NoSolution) as error:
        option = error.option if isinstance(error, FileError) else ""
        _say(f"{error} {tr('Use {option}.', option=option)}" if option else str(error))
        return 1 if isinstance(error, NoSolution) else 2
    return 0


def _parse(words: list[str]) -> Namespace:
    try:
        return arguments.parse(words)
    finally:
        _print("", sys.stdout, end="")  # --help leaves its text in the buffer


def _print(text: str, stream: TextIO, end: str = "\n") -> None:
    """A reader that stops early, as `head` does, is not an error: the rest is discarded."""
    try:
        print(text, file=stream, end=end, flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # Python flushes again at exit
        closed = error.errno in (errno.EPIPE, errno.EINVAL)  # the second is Windows's
        if stream is sys.stdout and not closed:
            failure = tr("Could not write {path}", path=stream.name)
            raise FileError(f"{failure}: {error.strerror}") from error


def _say(*messages: str) -> None:
    for message in messages:
        _print(" ".join(["svmgui:", *message.splitlines()]), sys.stderr)


def _read(options: Namespace) -> Opened | Workbook:
    return source.read(options, STEPS[options.step or View.step].example)


def _view(opened: Opened, options: Namespace, **otherwise: str) -> View:
    """A flag overrules the file, which overrules the default."""
    flags = {"language": options.lang, "fractions": False if options.decimals else None}
    flags |= {name: getattr(options, name) for name in ("step", "notation", "theme")}
    given = {name: value for name, value in flags.items() if value is not None}
    return View(**{**otherwise, **opened.view_settings, **given})


def _open(options: Namespace) -> None:
    from svmgui import app

    usual = {"language": app.system_language(), "theme": "system"} | app.preferences().choices()
    language.set_language(options.lang or usual["language"], options.notation or View.notation)
    found, preview = _read(options), None
    try:
        opened = source.settled(found, options).for_window()
    except FileError as error:
        if not (
            isinstance(found, Workbook) and error.option and source.choice(options) == Choice()
        ):
            raise
        opened = source.settled(Opened(EXAMPLES[STEPS[View.step].example].document()), options)
        preview = app.PendingTable(found, options.file, partial(source.settled, options=options))
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise FileError("there is no display; `svmgui solve` and `svmgui export` need none")
    view = _view(opened, options, **usual)
    app.run(opened, view, preview, recover=not (options.file or options.example or options.step))


def _solve(options: Namespace) -> None:
    if not (options.file or options.example):
        raise FileError("solve needs a FILE or --example NAME; `svmgui examples` lists them")
    opened = source.settled(_read(options), options)
    _say(*opened.notes)
    optimum = optimum_of(opened.document)
    if options.json:
        _print(exports.encode("json", optimum).decode(), sys.stdout, end="")
    else:
        _print(report.report(optimum, optimum.style(not options.decimals)), sys.stdout)


def _export(options: Namespace) -> None:
    ending = _ending(options.output, *arguments.ENDINGS)
    for flag, only in (("window", "png"), ("handout", "pdf")):
        if getattr(options, flag) and ending != only:
            raise FileError(f"--{flag} writes .{only} only")
    if not 0.25 <= options.scale <= 8:
        raise FileError("--scale must be from 0.25 to 8")
    if options.file and options.output.resolve() == options.file.resolve() and ending != "svmlab":
        raise FileError(f"{options.output} is the data itself; choose another name")
    found = _read(options)
    opened = source.settled(found, options)
    _say(*opened.notes)
    _write(options.output, _content(opened, ending, options))
    if isinstance(found, Workbook):
        _print(report.classes(opened.document), sys.stdout)


def _content(opened: Opened, ending: str, options: Namespace) -> bytes:
    if ending in exports.MODULES:
        return exports.encode(ending, optimum_of(opened.document))
    view = _view(opened.for_window(), options)
    if ending == "svmlab":
        from svmgui.files import lab

        return lab.encode(opened.document, view, opened.frame)
    from svmgui import app

    kind = "window" if options.window else "handout" if options.handout else ending
    return app.picture(opened, view, kind, options.scale)


def _practice(options: Namespace) -> None:
    from svmgui.files import sheet

    _ending(options.output, "pdf")
    if options.seed < 0:
        raise FileError("--seed must not be negative")
    spoken, notation = options.lang or "en", options.notation or View.notation
    _write(options.output, sheet.pdf(options.count, options.seed, spoken, notation))


def _examples(options: Namespace) -> None:
    width = max(map(len, EXAMPLES))
    for name, example in EXAMPLES.items():
        _print(f"{name:<{width}}  {example.title()}", sys.stdout)


def _ending(path: Path, *allowed: str) -> str:
    if (ending := path.suffix.lower().removeprefix(".")) not in allowed:
        raise FileError(f"{path} must end in {' or '.join(f'.{known}' for known in allowed)}")
    return ending


def _write(path: Path, content: bytes) -> None:
    try:
        atomic.write(path, content)
    except FileError as error:
        raise FileError(f"{tr('Could not write {path}', path=path)}: {error}") from error


_COMMANDS = {
    "open": _open,
    "solve": _solve,
    "export": _export,
    "practice": _practice,
    "examples": _examples,
}
