"""One column of a table, as numbers, as words or as classes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from svmgui.exact_math import Floats
from svmgui.files.cancellation import checked
from svmgui.files.limits import MOST_LABELS
from svmgui.files.table.cells import class_key, is_missing, is_number, is_word, readings
from svmgui.files.table.expressions import is_unreduced
from svmgui.files.table.grid import Role
from svmgui.text.number_format import parse, typable

_SAMPLE = 300  # cells


@dataclass(frozen=True, eq=False)
class Column:
    name: str  # unlike any other in its table
    heading: str  # as the file has it, which may be blank
    cells: Sequence[str]
    role: Role | None = None
    named_classes: frozenset[str] = frozenset()  # by the user, which makes even NA a class

    @cached_property
    def readings(self) -> Floats:
        """n × 2: each cell's value with a decimal point, and with a decimal comma."""
        cached = lru_cache(maxsize=1024)(readings)  # a label is slow, and recurs
        pairs = map(cached, checked(self.cells))
        return np.fromiter(chain.from_iterable(pairs), float).reshape(-1, 2)

    @cached_property
    def readable(self) -> NDArray[np.bool_]:
        return np.asarray(~np.isnan(self.readings).all(axis=1))

    @cached_property
    def numeric(self) -> bool:
        """Whether it is mostly numbers. A column of dates or of blood pressures is not."""
        task = [cell for cell in self.cells[:_SAMPLE] if not is_missing(cell)]
        pairs = all("/" in cell for cell in task) and any(map(is_unreduced, task))
        return bool(2 * self.readable.sum() > len(self.cells)) and not pairs

    @cached_property
    def blank(self) -> NDArray[np.bool_]:
        blanks = {cell for cell in set(self.cells) if is_missing(cell)}
        return np.array([cell in blanks for cell in self.cells])

    @cached_property
    def of_words(self) -> bool:
        """Whether most of what it holds is words."""
        if self.numeric:
            return False
        filled = [self.cells[row] for row in np.flatnonzero(~self.blank).tolist()]
        sample = filled[:: 1 + len(filled) // _SAMPLE]
        return 2 * sum(map(is_word, sample)) > len(sample)

    @cached_property
    def whole(self) -> bool:
        """Whether none of its numbers has a fractional part."""
        fractional = np.mod(self.readings[self.readable], 1) != 0  # true also for NaN
        return not fractional.all(axis=1).any()

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each cell's class, named as it is most often written. Empty if there are too many."""
        counts = Counter(self.cells)
        if len(counts) > 10 * MOST_LABELS:
            return {}
        names: dict[object, str] = {}
        kept = {word.casefold() for word in self.named_classes} | _classes_like_missing(counts)
        written = (c for c, _ in counts.most_common() if not is_missing(c) or c.casefold() in kept)
        plain = {cell: _signed(cell, counts) for cell in written}
        spellings = {c: names.setdefault(class_key(p), _short(p)) for c, p in plain.items()}
        return spellings if len(names) <= MOST_LABELS else {}

    def classes(self, rows: Sequence[int] | None = None) -> list[str]:
        """In order, so that the last is the one to call +1."""
        cells = set(self.cells) if rows is None else {self.cells[row] for row in rows}
        return sorted({self.spellings[c] for c in cells if c in self.spellings}, key=class_key)


def _classes_like_missing(counts: Counter[str]) -> set[str]:
    """NA is a class if it is the only second class, or is a common code among others such as EU."""
    others = {cell: n for cell, n in counts.items() if not is_missing(cell)}
    if not others or any(map(is_number, others)):
        return set()
    if len(set(map(class_key, others))) == 1:
        return {"na", "null"}
    codes = all(len(cell) == 2 and cell.isascii() and cell.isupper() for cell in others)
    return {"na"} if codes and counts["NA"] > max(1, min(others.values()) // 2) else set()


def _signed(cell: str, counts: Counter[str]) -> str:
    """Beside a class 1, the class (1) or 1- is −1, as accounting formats write it."""
    size = cell[1:-1] if cell.startswith("(") and cell.endswith(")") else cell.removesuffix("-")
    return f"-{size}" if size != cell and size in counts and is_number(size) else cell


def _short(cell: str) -> str:
    """numpy writes the class 1 as 1.000000000000000000e+00."""
    return typable(value) if "." in cell and (value := parse(cell)) is not None else cell
