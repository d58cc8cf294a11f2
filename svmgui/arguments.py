"""The command line's grammar, and the document that it describes."""

import argparse
import math
from dataclasses import fields, replace
from pathlib import Path
from typing import NoReturn

from solver import RBF, Linear, Polynomial
from svmgui.core import examples
from svmgui.core.document import Document
from svmgui.core.language import LANGUAGES, NOTATIONS
from svmgui.core.parameters import PARAMETERS, default_kernel
from svmgui.lesson.steps import STEPS

_KERNELS = {"linear": Linear, "poly": Polynomial, "rbf": RBF}


class BadInput(Exception):
    """Something on the command line cannot be used. The message says what."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(message)


def parse(words: list[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="svmgui",
        description="Margin Lab: learn support vector machines. With no command, opens the window.",
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    window, solve, export, listing = (
        commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        for name, purpose in (
            ("open", "open the window; the default"),
            ("solve", "print the worked result, or the model file"),
            ("export", "write the figure, the window or the model to a file"),
            ("examples", "list the built-in examples"),
        )
    )
    for command in (window, solve, export):
        _add_source(command)
        command.add_argument("--notation", choices=NOTATIONS, default="theta", help="θ, λ or w, α")
        command.add_argument("--decimals", action="store_true", help="show no fractions")
    for command in (window, solve, export, listing):
        command.add_argument("--lang", choices=LANGUAGES)
    for command in (window, export):
        command.add_argument("--step", choices=STEPS, metavar="ID", help=", ".join(STEPS))
    solve.add_argument("--json", action="store_true", help="print the model file")
    export.add_argument("-o", "--output", type=Path, required=True, help=".png .svg .pdf or .json")
    export.add_argument("--window", action="store_true", help="the whole window (png)")
    export.add_argument("--scale", type=float, default=2.0, help="of a png, 0.25 to 8; default 2")
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["open", *words]
    return parser.parse_args(words)


def _add_source(command: argparse.ArgumentParser) -> None:
    add = command.add_argument_group("the problem").add_argument
    add("--example", metavar="NAME", help="see `svmgui examples`")
    add("--features", nargs="+", metavar="NAME", help="two of Iris's four measurements")
    add("--positive", metavar="VALUE", help="the class that is +1")
    add("--negative", metavar="VALUE", help="the class that is −1")
    add("--C", type=float, metavar="NUMBER", help="a soft margin; without it, the margin is hard")
    add("--kernel", choices=_KERNELS)
    add("--gamma", type=float, metavar="G")
    add("--degree", type=int, metavar="D")
    add("--coef0", type=float, metavar="R")


def document(options: argparse.Namespace, default_example: str) -> Document:
    name = options.example or default_example
    if name not in examples.EXAMPLES:
        raise BadInput(f"no example is called {name!r}; `svmgui examples` lists them")
    chosen = examples.EXAMPLES[name].document()
    if options.features or options.positive or options.negative:
        if examples.EXAMPLES[name].group != examples.IRIS:
            raise BadInput("--features, --positive and --negative choose from the Iris examples")
        chosen = _from_iris(chosen, options)
    if options.kernel and not isinstance(chosen.kernel, _KERNELS[options.kernel]):
        chosen = replace(chosen, kernel=default_kernel(_KERNELS[options.kernel], chosen))
    for parameter in PARAMETERS:
        value = getattr(options, parameter.name)
        if value is None or (parameter.name == "C" and value == math.inf):
            continue
        if parameter.name not in ("C", *(field.name for field in fields(chosen.kernel))):
            raise BadInput(f"--{parameter.name} does not apply to this kernel; see --kernel")
        if not parameter.allows(value):
            raise BadInput(
                f"--{parameter.name} must be from {parameter.least:g} to {parameter.most:g}"
            )
        chosen = parameter.applied(chosen, value)
    return chosen


def _from_iris(base: Document, options: argparse.Namespace) -> Document:
    known = examples.SEPALS + examples.PETALS
    features = [_one_of(known, word, "--features") for word in options.features or base.features]
    if len(set(features)) != 2 or len(features) != 2:
        raise BadInput("--features takes two different measurements")
    positive = options.positive and _one_of(examples.SPECIES, options.positive, "--positive")
    negative = options.negative and _one_of(examples.SPECIES, options.negative, "--negative")
    positive = positive or next(name for name in base.classes if name != negative)
    negative = negative or next(name for name in base.classes[::-1] if name != positive)
    if positive == negative:
        raise BadInput("--positive and --negative name the same class")
    return examples.iris((features[0], features[1]), negative, positive)


def _one_of(names: tuple[str, ...], word: str, flag: str) -> str:
    """`petal_length`, `Petal.Length` and `petal length (cm)` are the same name."""

    def key(name: str) -> str:
        return "".join(filter(str.isalpha, name.casefold())).removesuffix("cm")

    for name in names:
        if key(name) == key(word):
            return name
    raise BadInput(f"{flag}: {word!r} is not one of: {', '.join(names)}")
