"""What opening a file gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from svmgui.document.document import LARGEST_COORDINATE, Document
from svmgui.exact_math import Pair
from svmgui.files.errors import FileError
from svmgui.geometry.projection import suits_one_scale
from svmgui.models import student_edits
from svmgui.text.language import tr


@dataclass(frozen=True)
class Opened:
    document: Document
    view_settings: Mapping[str, Any] = field(default_factory=dict)  # fields of the `View`
    frame: tuple[Pair, Pair] | None = None  # the corners of what is in sight
    path: Path | None = None  # the .svmlab file that Save writes
    notes: tuple[str, ...] = ()  # what the reader left out or assumed
    from_model: bool = False  # whether the points are only a model's support vectors

    def for_window(self) -> "Opened":
        """The same, if the canvas can show it."""
        if self.path is None and np.abs(self.document.points).max(initial=0) > LARGEST_COORDINATE:
            reason = tr("The picture takes values up to 10⁹. Standardise the features.")
            raise FileError(reason, "--standardise")
        return self


def with_first_guess(document: Document, notes: tuple[str, ...]) -> Opened:
    """Points that come with no scene: they get a first guess at the student's line."""
    begun = student_edits.begin(document)
    return Opened(begun, {"equal_axes": suits_one_scale(begun.points)}, notes=notes)
