"""The flags that several commands share."""

from argparse import ArgumentParser, _ArgumentGroup
from collections.abc import Sequence
from pathlib import Path

from svmgui.document.document import Strategy
from svmgui.files.table.choice import DROP, MEAN
from svmgui.kernels.parameter import SCALE
from svmgui.kernels.registry import BUILT_IN, PARAMETERS
from svmgui.lesson.course import STEPS
from svmgui.text.language import LANGUAGES, NOTATIONS, tr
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
    points = parser.add_argument_group(tr("the points"))
    add = points.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help=tr("a table, scene, model or lecture"))
    add("--example", metavar="NAME", help=tr("see `svmgui examples`"))
    add(
        "--features",
        nargs="+",
        metavar="COLUMN",
        help=tr("by name or number; default: all numeric"),
    )
    add("--label", metavar="COLUMN", help=tr("the column of classes"))
    add("--positive", metavar="VALUE", help=tr("the class that is +1; alone, against the rest"))
    add("--negative", metavar="VALUE", help=tr("the class that is −1"))
    add_reading(points)
    add("--one-hot", action="store_true", help=tr("use columns of words, as 0 or 1 for each word"))
    add(
        "--missing",
        choices=(DROP, MEAN),
        default=DROP,
        help=tr("drop a row with a blank (the default), or fill it in"),
    )
    add("--standardise", "--standardize", action="store_true", help=tr("to mean 0 and deviation 1"))
    add = parser.add_argument_group(tr("the problem")).add_argument
    add(
        "--C",
        type=number,
        metavar="NUMBER",
        help=tr("a soft margin; without it, the margin is hard"),
    )
    add(
        "--class-weight",
        nargs="+",
        metavar="VALUE=WEIGHT",
        help=tr("multiplies C in that class; or `balanced`"),
    )
    add(
        "--multiclass",
        choices=[strategy.value for strategy in Strategy],
        help=tr("one against one (the default), or one against the rest"),
    )
    add(
        "--kernel",
        help=tr("{names}, or a formula such as '(1 + dot(x,z))^2'", names=", ".join(BUILT_IN)),
    )
    add("--map", metavar="FORMULAS", help=tr("a feature map, such as 'x1, x1*x2'"))
    for name, whole in ((p.name, p.whole) for p in PARAMETERS if p.name != "C"):
        if name == "gamma":
            add("--gamma", type=number_or_scale, metavar="NUMBER", help=tr("or `scale`, as in SVC"))
        else:
            add(f"--{name}", type=int if whole else number, metavar="NUMBER")
    parser.add_argument("--decimals", action="store_true", help=tr("show no fractions"))


def add_reading(group: _ArgumentGroup) -> None:
    """How the cells of a table are read."""
    add = group.add_argument
    add("--sheet", metavar="NAME", help=tr("of a workbook or a .mat file"))
    add("--encoding", metavar="NAME", help=tr("of a text file, such as gbk; default: guessed"))
    add("--header", type=int, metavar="LINE", help=tr("the line of column names; 0 for none"))
    add("--decimal", choices=("point", "comma"), help=tr("settles what 1,234 means"))


def add_language(parser: ArgumentParser, notation: bool = True) -> None:
    if notation:
        parser.add_argument("--notation", choices=NOTATIONS, help=tr("θ, λ or w, α"))
    parser.add_argument("--lang", choices=LANGUAGES)


def add_view(parser: ArgumentParser) -> None:
    parser.add_argument("--step", choices=STEPS, metavar="ID", help=", ".join(STEPS))
    parser.add_argument("--theme", choices=("light", "dark"))


def add_output(parser: ArgumentParser, endings: Sequence[str]) -> None:
    purpose = tr("ending in {endings}", endings=" ".join(endings))
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help=purpose)
