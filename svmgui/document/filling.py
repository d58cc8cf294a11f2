"""Missing values, each filled in with the mean of its feature."""

from dataclasses import dataclass

import numpy as np

from svmgui.exact_math import Floats, Integers


@dataclass(frozen=True)
class Filling:
    features: tuple[str, ...]
    means: tuple[float, ...]  # in the data's own units
    blanks: tuple[frozenset[int], ...]  # for each feature, the ids of the points that lacked it

    @classmethod
    def fit(cls, features: tuple[str, ...], raw: Floats, ids: Integers) -> "Filling":
        blanks = tuple(frozenset(ids[blank].tolist()) for blank in np.isnan(raw).T)
        return cls(features, means(raw), blanks)


def means(raw: Floats) -> tuple[float, ...]:
    """Of the values that each column has, or 0 if it has none.

    A column that never varies gives its value exactly, or standardising would magnify the error.
    """
    present = (column[~np.isnan(column)] for column in raw.T)
    return tuple(float(np.clip(x.mean(), x.min(), x.max())) if len(x) else 0.0 for x in present)


def filled(raw: Floats, values: tuple[float, ...] | None) -> Floats:
    """With each NaN replaced by its column's value, if there are values."""
    return raw if values is None else np.where(np.isnan(raw), values, raw)
