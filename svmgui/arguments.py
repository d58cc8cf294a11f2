"""The command line's grammar."""

import argparse
from pathlib import Path
from typing import NoReturn

from svmgui.files import exports
from svmgui.files.errors import FileError
from svmgui.kernels.registry import KERNELS, PARAMETERS
from svmgui.lesson.course import STEPS
from svmgui.text.language import LANGUAGES, NOTATIONS

PICTURES = ("png", "svg", "pdf")
ENDINGS = (*PICTURES, *exports.MODULES, "svmlab")

_COMMANDS = {
    "open": "open the window; the default",
    "solve": "print the worked result, or the model file",
    "export": "write the figure, the model, the table or the scene to a file",
    "practice": "write a problem sheet, with its answers",
    "examples": "list the built-in examples",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise FileError(message)


def parse(words: list[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="svmgui",
        description="Margin Lab: learn support vector machines. With no command, opens the window.",
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    window, solve, export, practice, listing = (
        commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        for name, purpose in _COMMANDS.items()
    )
    for command in (window, solve, export):
        _add_source(command)
        command.add_argument("--decimals", action="store_true", help="show no fractions")
    for command in (window, solve, export, practice):
        command.add_argument("--notation", choices=NOTATIONS, help="θ, λ or w, α")
    for command in (window, solve, export, practice, listing):
        command.add_argument("--lang", choices=LANGUAGES)
    for command in (window, export):
        command.add_argument("--step", choices=STEPS, metavar="ID", help=", ".join(STEPS))
        command.add_argument("--theme", choices=("light", "dark"))
    solve.add_argument("--json", action="store_true", help="print the model file")
    for command, endings in ((export, ENDINGS), (practice, ["pdf"])):
        purpose = f"ending in {' '.join(endings)}"
        command.add_argument(
            "-o", "--output", type=Path, required=True, metavar="FILE", help=purpose
        )
    export.add_argument("--window", action="store_true", help="the whole window (png)")
    export.add_argument("--handout", action="store_true", help="the worked derivation (pdf)")
    export.add_argument("--scale", type=float, default=2.0, help="of a png, 0.25 to 8; default 2")
    practice.add_argument("--count", type=int, required=True, metavar="N", help="of problems")
    practice.add_argument("--seed", type=int, required=True, metavar="S", help="picks the problems")
    parser.set_defaults(notation=None, step=None, theme=None)
    if not words or words[0] not in (*_COMMANDS, "-h", "--help"):
        words = ["open", *words]
    return parser.parse_args(words)


def _add_source(command: argparse.ArgumentParser) -> None:
    add = command.add_argument_group("the points").add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a table, a .svmlab scene or a model")
    add("--example", metavar="NAME", help="see `svmgui examples`")
    add("--features", nargs="+", metavar="COLUMN", help="by name or number; default: all numeric")
    add("--label", metavar="COLUMN", help="the column of classes")
    add("--positive", metavar="VALUE", help="the class that is +1; alone, against the rest")
    add("--negative", metavar="VALUE", help="the class that is −1")
    add("--sheet", metavar="NAME", help="of a workbook or a .mat file")
    add("--encoding", metavar="NAME", help="of a text file, such as gbk; default: guessed")
    add("--header", type=int, metavar="LINE", help="the line of column names; 0 for none")
    add("--decimal", choices=("point", "comma"), help="settles what 1,234 means")
    add("--standardise", "--standardize", action="store_true", help="to mean 0 and deviation 1")
    add = command.add_argument_group("the problem").add_argument
    add("--C", type=float, metavar="NUMBER", help="a soft margin; without it, the margin is hard")
    add("--kernel", choices=KERNELS)
    for name, whole in ((p.name, p.whole) for p in PARAMETERS if p.name != "C"):
        add(f"--{name}", type=int if whole else float, metavar="NUMBER")
