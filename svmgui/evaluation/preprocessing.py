"""All that is learned from a table's values before a classifier sees them."""

from dataclasses import dataclass

from svmgui.document.document import Document
from svmgui.document.scaling import Scaling
from svmgui.exact_math import Floats


@dataclass(frozen=True)
class Transform:
    """Fitted preprocessing, which turns raw rows into points."""

    scaling: Scaling | None

    def apply(self, raw: Floats) -> Floats:
        return self.scaling.apply(raw) if self.scaling else raw


@dataclass(frozen=True)
class Preprocessing:
    """Which steps are asked for. It holds nothing that was learned from any rows."""

    standardise: bool = False

    @classmethod
    def of(cls, document: Document) -> "Preprocessing":
        return cls(standardise=document.scaling is not None)

    def fit(self, features: tuple[str, ...], raw: Floats) -> Transform:
        return Transform(Scaling.fit(features, raw) if self.standardise else None)
