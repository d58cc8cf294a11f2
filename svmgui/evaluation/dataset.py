"""Labelled rows in the units of the user's own table."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from svmgui.document.document import Document
from svmgui.evaluation.preprocessing import Preprocessing, Transform
from svmgui.exact_math import Floats, Integers
from svmgui.text.number_format import parse


@dataclass(frozen=True, eq=False)
class Dataset:
    """Each dataset fits its own preprocessing, so a subset knows nothing of the other rows."""

    features: tuple[str, ...]
    classes: tuple[str, ...]
    raw: Floats  # NaN where a value is missing
    labels: Integers  # positions in `classes`
    ids: Integers  # of the document's points; −1 for a row of another file
    preprocessing: Preprocessing
    credit: str = ""  # of a bundled data set

    @classmethod
    def of(cls, document: Document) -> "Dataset":
        """Its classes are those of `class_order`."""
        order = class_order(document)
        position = np.zeros(len(document.classes), dtype=np.int64)
        position[order] = range(len(order))
        return cls(
            document.raw_features,
            tuple(document.classes[k] for k in order),
            document.given_points,
            position[document.class_index],
            document.ids,
            Preprocessing.of(document),
            document.credit,
        )

    def __len__(self) -> int:
        return len(self.labels)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Dataset)
            and (self.features, self.classes) == (other.features, other.classes)
            and self.preprocessing == other.preprocessing
            and np.array_equal(self.labels, other.labels)
            and np.array_equal(self.ids, other.ids)
            and np.array_equal(self.raw, other.raw, equal_nan=True)
        )

    def take(self, rows: Integers) -> "Dataset":
        return replace(self, raw=self.raw[rows], labels=self.labels[rows], ids=self.ids[rows])

    @property
    def class_sizes(self) -> Integers:
        return np.bincount(self.labels, minlength=len(self.classes))

    @cached_property
    def transform(self) -> Transform:
        return self.preprocessing.fit(self.features, self.raw)

    @cached_property
    def points(self) -> Floats:
        """What a classifier is trained on."""
        return self.transform.apply(self.raw)


def class_order(document: Document) -> list[int]:
    """The classes that have points, sorted as scikit-learn sorts them: numbers by value."""

    def key(index: int) -> tuple[bool, float, str]:
        value = parse(name := document.classes[index])
        return value is None, value or 0.0, name

    return sorted(np.flatnonzero(document.class_sizes).tolist(), key=key)
