"""Edits to the features: which the model uses, and whether they are filled and standardised."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from svmgui.document import categories, edits
from svmgui.document.document import Document, UnusedFeature, plain_features
from svmgui.document.filling import Filling, filled
from svmgui.document.scaling import Scaling
from svmgui.exact_math import Flags, Floats


@dataclass(frozen=True, eq=False)
class Feature:
    name: str
    values: Floats  # for each point, in the data's own units; NaN where it has none
    used: bool = True


def of(document: Document) -> list[Feature]:
    """Every feature, used or not, in the order of the table that they came from."""
    features = list(map(Feature, document.raw_features, document.given_points.T))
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


def with_gaps(features: Sequence[Feature], fill: bool = False) -> list[int]:
    """The used features that some points lack. Filling mends any that has a value to go by."""
    lacking = np.all if fill else np.any
    used = ((k, f.values) for k, f in enumerate(features) if f.used and len(f.values))
    return [k for k, values in used if lacking(np.isnan(values))]


def incomplete(features: Sequence[Feature], fill: bool = False) -> Flags:
    """Which points have no value for one of the features `with_gaps`."""
    lacking = np.zeros(len(features[0].values), dtype=bool)
    for k in with_gaps(features, fill):
        lacking |= np.isnan(features[k].values)
    return lacking


def apply(
    document: Document, features: Sequence[Feature], standardise: bool, fill: bool | None = None
) -> Document:
    """The document with those features, of which at least one is used.

    Blanks are filled if `fill` says so or, without it, if they were before. Points that are
    `incomplete` are deleted. If the model then sees other coordinates, the student's line, λ and
    query point mean nothing, and are reset.
    """
    used = [feature for feature in features if feature.used]
    names, raw = tuple(f.name for f in used), np.column_stack([f.values for f in used])
    unused = tuple(UnusedFeature(f.name, k, f.values) for k, f in enumerate(features) if not f.used)
    known = categories.among([feature.name for feature in features], document.categories)
    before = document.raw_features, document.scaling is not None, document.filling is not None
    fill = document.filling is not None if fill is None else fill
    if (names, standardise, fill) == before and np.array_equal(
        raw, document.given_points, equal_nan=True
    ):
        return replace(document, unused=unused, categories=known)
    blank = Document.empty(names)
    changed = replace(
        document,
        points=raw,
        features=names,
        scaling=None,
        originals=None,
        unused=unused,
        categories=known,
        filling=None,
        line=blank.line,
        lambdas={},
        query=blank.query,
        crossing=blank.crossing,
    )
    changed = edits.delete(changed, set(document.ids[incomplete(features, fill)].tolist()))
    changed = with_blanks_filled(changed) if fill and len(changed) else changed
    return standardised(changed) if standardise and len(changed) else changed


def with_blanks_filled(document: Document) -> Document:
    """Each NaN of a document that is not yet standardised becomes the mean of its feature."""
    filling = Filling.fit(document.features, document.points, document.ids)
    return replace(document, points=filled(document.points, filling.means), filling=filling)


def standardised(document: Document) -> Document:
    """The points of a document that is not yet standardised, at mean 0 and deviation 1."""
    raw = document.points
    scaling = Scaling.fit(document.features, raw)
    if (means := document.means) and np.allclose(scaling.apply(np.array(means)), 0):
        scaling = replace(scaling, mean=means)  # so that a filled value is 0, and not 10⁻¹⁶
    points = scaling.apply(raw)
    originals = None if np.array_equal(scaling.undo(points), raw) else raw
    return replace(
        document, points=points, features=scaling.names, scaling=scaling, originals=originals
    )
