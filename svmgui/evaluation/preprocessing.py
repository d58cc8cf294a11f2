"""All that is learned from a table's values before a classifier sees them."""

from dataclasses import dataclass, field

import numpy as np

from svmgui.document import categories as one_hot
from svmgui.document import filling
from svmgui.document.categories import Categories
from svmgui.document.document import Document
from svmgui.document.scaling import Scaling
from svmgui.exact_math import Flags, Floats


@dataclass(frozen=True, eq=False)
class Transform:
    """Fitted preprocessing, which turns raw rows into points.

    A feature that the training rows know nothing of, being a category that they lack or a column
    that is blank in all of them, is 0 in every row. That equals leaving it out, and keeps the
    other features at the places that a typed formula names.
    """

    known: Flags
    means: tuple[float, ...] | None = None
    scaling: Scaling | None = None

    def apply(self, raw: Floats) -> Floats:
        values = filling.filled(raw, self.means)
        values = values if self.known.all() else np.where(self.known, values, 0.0)
        return self.scaling.apply(values) if self.scaling else values


@dataclass(frozen=True)
class Preprocessing:
    """Which steps are asked for. It holds nothing that a model learns from any rows."""

    standardise: bool = False
    fill: bool = False
    categories: Categories = field(default_factory=dict)  # that raw rows have a 0 or 1 for

    @classmethod
    def of(cls, document: Document) -> "Preprocessing":
        categories = one_hot.among(document.raw_features, document.categories)
        return cls(document.scaling is not None, document.filling is not None, categories)

    def fit(self, features: tuple[str, ...], raw: Floats) -> Transform:
        numeric = np.array([s.category is None for s in one_hot.sources(features, self.categories)])
        known = (~np.isnan(raw) & (numeric | (raw != 0))).any(axis=0)
        means = filling.means(raw) if self.fill else None
        scaling = Scaling.fit(features, filling.filled(raw, means)) if self.standardise else None
        return Transform(known, means, scaling)
