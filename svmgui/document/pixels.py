"""Features that are the pixels of an image, which their names `pixel_ROW_COLUMN` tell."""

import re
from dataclasses import dataclass

import numpy as np

from svmgui.document.document import Document
from svmgui.exact_math import Floats

_NAME = re.compile(r"pixel_([0-9]{1,2})_([0-9]{1,2})")  # as in scikit-learn's digits
_MOST_PIXELS = 256  # each is drawn as a square of its own


@dataclass(frozen=True)
class Pixels:
    shape: tuple[int, int]
    places: tuple[tuple[int, int], ...]  # the row and column of each feature that the model uses

    @classmethod
    def of(cls, document: Document) -> "Pixels | None":
        """None unless each used feature is a different pixel. Unused pixels count for the shape."""
        used = [_place(name) for name in document.raw_features]
        places = tuple(place for place in used if place)
        if len(set(places)) < len(used):
            return None
        unused = [place for feature in document.unused if (place := _place(feature.name))]
        height, width = (max(along) + 1 for along in zip(*places, *unused, strict=True))
        return cls((height, width), places) if height * width <= _MOST_PIXELS else None

    def image(self, vector: Floats) -> Floats:
        """A value for each used feature, laid out. NaN where the model has no feature."""
        image = np.full(self.shape, np.nan)
        image[tuple(zip(*self.places, strict=True))] = vector
        return image


def _place(name: str) -> tuple[int, int] | None:
    found = _NAME.fullmatch(name)
    return (int(found[1]), int(found[2])) if found else None
