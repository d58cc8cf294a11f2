"""Edits to the features: which of them the model uses, and whether they are standardised."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from svmgui.document import edits
from svmgui.document.document import Document, UnusedFeature, plain_features
from svmgui.document.scaling import Scaling
from svmgui.exact_math import Flags, Floats


@dataclass(frozen=True, eq=False)
class Feature:
    name: str
    values: Floats  # for each point, in the data's own units; NaN where it has none
    used: bool = True


def of(document: Document) -> list[Feature]:
    """Every feature, used or not, in the order of the table that they came from."""
    features = list(map(Feature, document.raw_features, document.raw_points.T))
    for unused in sorted(document.unused, key=lambda feature: feature.position):
        features.insert(unused.position, Feature(unused.name, unused.values, used=False))
    return features


def with_new(features: Sequence[Feature]) -> list[Feature]:
    """One more feature, which is 0 at every point."""
    taken = {feature.name for feature in features}
    name = next(f"x{k}" for k in count(len(features) + 1) if f"x{k}" not in taken)
    return [*features, Feature(name, np.zeros(len(features[0].values)))]


def without(features: Sequence[Feature], position: int) -> list[Feature]:
    """One feature fewer. Features that are just x1, x2, … are numbered again."""
    kept = [feature for k, feature in enumerate(features) if k != position]
    if tuple(feature.name for feature in features) != plain_features(len(features)):
        return kept
    return [replace(f, name=name) for f, name in zip(kept, plain_features(len(kept)), strict=True)]


def with_used(features: Sequence[Feature], positions: Collection[int]) -> list[Feature]:
    return [replace(feature, used=k in positions) for k, feature in enumerate(features)]


def incomplete(features: Sequence[Feature]) -> Flags:
    """Which points have no value for one of the used features."""
    return np.asarray(np.isnan([f.values for f in features if f.used]).any(axis=0))


def apply(document: Document, features: Sequence[Feature], standardise: bool) -> Document:
    """The document with those features, of which at least one is used.

    Points that are `incomplete` are deleted. If the model then sees other coordinates, the
    student's line, λ and query point mean nothing, and are reset.
    """
    used = [feature for feature in features if feature.used]
    names, raw = tuple(f.name for f in used), np.column_stack([f.values for f in used])
    unused = tuple(UnusedFeature(f.name, k, f.values) for k, f in enumerate(features) if not f.used)
    same_settings = (names, standardise) == (document.raw_features, document.scaling is not None)
    if same_settings and np.array_equal(raw, document.raw_points):
        return replace(document, unused=unused)
    blank = Document.empty(names)
    changed = replace(
        document,
        points=raw,
        features=names,
        scaling=None,
        originals=None,
        unused=unused,
        line=blank.line,
        lambdas={},
        query=blank.query,
        crossing=blank.crossing,
    )
    changed = edits.delete(changed, set(document.ids[incomplete(features)].tolist()))
    return standardised(changed) if standardise and len(changed) else changed


def standardised(document: Document) -> Document:
    """The points of a document that is not yet standardised, at mean 0 and deviation 1."""
    raw = document.points
    scaling = Scaling.fit(document.features, raw)
    points = scaling.apply(raw)
    originals = None if np.array_equal(scaling.undo(points), raw) else raw
    return replace(
        document, points=points, features=scaling.names, scaling=scaling, originals=originals
    )
