"""Parsing the command line, running its command, and turning a failure into an exit code."""

import io
import sys
from argparse import Action, ArgumentParser, Namespace
from typing import NoReturn

from solver import InvalidProblem
from svmgui.cli import class_weights, output, translation
from svmgui.cli.commands import evaluate, examples, export, lecture, practice, predict, solve
from svmgui.cli.commands import open as open_window
from svmgui.cli.source import BadFormula, NoSolution
from svmgui.files.errors import FileError
from svmgui.text import language
from svmgui.text.language import tr
from svmgui.view.view import View

_COMMANDS = {
    "open": open_window,
    "solve": solve,
    "export": export,
    "evaluate": evaluate,
    "predict": predict,
    "lecture": lecture,
    "practice": practice,
    "examples": examples,
}


class _ArgumentParser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise FileError(message)


class _PrintVersion(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import, and no command needs it

        output.write_line(f"Margin Lab {version('svmgui')}", sys.stdout)
        parser.exit()


def main(words: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    words = sys.argv[1:] if words is None else words
    try:
        language.set_language(translation.language_asked_for(words))
        with translation.of_argparse():
            options = _parse(words)
        language.set_language(options.lang or "en", options.notation or View.notation)
        _COMMANDS[options.command].run(options)
    except BadFormula as error:
        output.write_line(f"svmgui: {error}", sys.stderr)
        return 2
    except (FileError, InvalidProblem, NoSolution) as error:
        option = error.option if isinstance(error, FileError) else ""
        output.say(f"{error} {tr('Use {option}.', option=option)}" if option else str(error))
        return 1 if isinstance(error, NoSolution) else 2
    except KeyboardInterrupt:
        output.say(tr("Stopped"))
        return 130  # as a shell reports Ctrl+C
    return 0


def _parse(words: list[str]) -> Namespace:
    parser = _ArgumentParser(
        prog="svmgui",
        description=tr(
            "Margin Lab: learn support vector machines. With no command, opens the window."
        ),
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_PrintVersion, nargs=0, help=tr("print the version"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, command in _COMMANDS.items():
        purpose = tr(command.PURPOSE)
        own = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        command.add_arguments(own)
    parser.set_defaults(notation=None, step=None, theme=None)
    if not words or words[0] not in (*_COMMANDS, "-h", "--help", "--version"):
        words = ["open", *words]
    try:
        return parser.parse_args(list(map(class_weights.protected, words)))
    finally:
        output.write_line("", sys.stdout, end="")  # --help leaves its text in the buffer
