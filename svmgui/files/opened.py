"""What opening a file gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from svmgui.document import edits
from svmgui.document.document import LARGEST_COORDINATE, Document
from svmgui.exact_math import Pair
from svmgui.files.errors import FileError
from svmgui.models import student_edits
from svmgui.text.language import tr

# One range over the other, at which a shared scale leaves a sliver. The canvas is wider than tall.
_TOO_WIDE, _TOO_TALL = 10, 4


@dataclass(frozen=True)
class Opened:
    document: Document
    view_settings: Mapping[str, Any] = field(default_factory=dict)  # fields of the `View`
    frame: tuple[Pair, Pair] | None = None  # the corners of what is in sight
    path: Path | None = None  # the .svmlab file that Save writes
    notes: tuple[str, ...] = ()  # what the reader left out or assumed

    def for_window(self) -> "Opened":
        """The same, if the canvas can show it."""
        if (count := len(self.document.features)) != 2:
            raise FileError(
                tr("The picture takes two features, not {n}.", n=count), "--features A B"
            )
        if self.path is None and np.abs(self.document.points).max(initial=0) > LARGEST_COORDINATE:
            reason = tr("The picture takes values up to 10⁹. Standardise the features.")
            raise FileError(reason, "--standardise")
        return self


def fresh(named: Document, points: ArrayLike, labels: ArrayLike, notes: tuple[str, ...]) -> Opened:
    """A document with only names and settings, given its points and a first guess at the rest."""
    points, labels = np.array(points, dtype=float), np.array(labels, dtype=np.int64)
    if len(named.features) != 2:
        ids = np.arange(len(labels))
        return Opened(replace(named, points=points, labels=labels, ids=ids), notes=notes)
    width, height = np.ptp(points, axis=0).tolist()
    view_settings = {
        "equal_axes": not (0 < _TOO_WIDE * height < width or 0 < _TOO_TALL * width < height)
    }
    return Opened(student_edits.begin(edits.add(named, points, labels)), view_settings, notes=notes)
