"""The words after `--class-weight`."""

import re
from collections.abc import Sequence

from svmgui.document.classes import LEAST_WEIGHT, MOST_WEIGHT
from svmgui.document.document import BALANCED, ClassWeights
from svmgui.files.errors import FileError
from svmgui.text.language import tr
from svmgui.text.number_parser import Unreadable, parse_number


def protected(word: str) -> str:
    """argparse would take -1=5 for a flag, unless a space comes first."""
    return f" {word}" if re.match(r"-[\d.]+=", word) else word


def parse(words: Sequence[str], classes: Sequence[str]) -> ClassWeights:
    """`balanced`, or VALUE=WEIGHT for some of the classes. The others weigh 1."""
    from svmgui.files.table.cells import class_key, tidy
    from svmgui.files.table.names import unknown

    if list(words) == [BALANCED]:
        return BALANCED
    keys, given = [class_key(name) for name in classes], {}
    for word in words:
        name, _, written = map(tidy, word.rpartition("="))
        weight = _number(written)
        if not name or weight is None:
            raise FileError(
                tr("--class-weight takes `balanced` or VALUE=WEIGHT, not {word!r}", word=word)
            )
        if class_key(name) not in keys:
            raise unknown(name, classes, "--class-weight VALUE=WEIGHT")
        if class_key(name) in given:
            raise FileError(tr("--class-weight names the class {name!r} twice", name=name))
        if not LEAST_WEIGHT <= weight <= MOST_WEIGHT:
            raise FileError(
                tr(
                    "a class weight must be from {least:g} to {most:g}",
                    least=LEAST_WEIGHT,
                    most=MOST_WEIGHT,
                )
            )
        given[class_key(name)] = weight
    return tuple(given.get(key, 1.0) for key in keys)


def _number(written: str) -> float | None:
    try:
        return float(parse_number(written))
    except Unreadable:
        return None
