"""The flags that several commands share."""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from svmgui.document.document import Strategy
from svmgui.kernels.parameter import SCALE
from svmgui.kernels.registry import BUILT_IN, PARAMETERS
from svmgui.lesson.course import STEPS
from svmgui.text.language import LANGUAGES, NOTATIONS
from svmgui.text.number_parser import Unreadable, parse_number


def number(text: str) -> float:
    """What `float` reads, or else a fraction or a root."""
    try:
        return float(parse_number(text))
    except Unreadable:
        return float(text)


def number_or_scale(word: str) -> float | str:
    return word if word == SCALE else number(word)


def add_source(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("the points").add_argument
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
    add = parser.add_argument_group("the problem").add_argument
    add("--C", type=number, metavar="NUMBER", help="a soft margin; without it, the margin is hard")
    add(
        "--class-weight",
        nargs="+",
        metavar="VALUE=WEIGHT",
        help="multiplies C in that class; or `balanced`",
    )
    add(
        "--multiclass",
        choices=[strategy.value for strategy in Strategy],
        help="one against one (the default), or one against the rest",
    )
    add("--kernel", help=f"{', '.join(BUILT_IN)}, or a formula such as '(1 + dot(x,z))^2'")
    add("--map", metavar="FORMULAS", help="a feature map, such as 'x1, x1*x2'")
    for name, whole in ((p.name, p.whole) for p in PARAMETERS if p.name != "C"):
        if name == "gamma":
            add("--gamma", type=number_or_scale, metavar="NUMBER", help="or `scale`, as in SVC")
        else:
            add(f"--{name}", type=int if whole else number, metavar="NUMBER")
    parser.add_argument("--decimals", action="store_true", help="show no fractions")


def add_language(parser: ArgumentParser, notation: bool = True) -> None:
    if notation:
        parser.add_argument("--notation", choices=NOTATIONS, help="θ, λ or w, α")
    parser.add_argument("--lang", choices=LANGUAGES)


def add_view(parser: ArgumentParser) -> None:
    parser.add_argument("--step", choices=STEPS, metavar="ID", help=", ".join(STEPS))
    parser.add_argument("--theme", choices=("light", "dark"))


def add_output(parser: ArgumentParser, endings: Sequence[str]) -> None:
    purpose = f"ending in {' '.join(endings)}"
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help=purpose)
