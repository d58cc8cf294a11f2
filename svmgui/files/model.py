"""The model file: all that is needed to predict, as JSON. docs/files.md gives the format."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from svmgui.document import categories, edits
from svmgui.document.document import Document
from svmgui.files import schema
from svmgui.files.opened import Opened, with_first_guess
from svmgui.files.predictor import Predictor
from svmgui.files.schema import CommonFields, Value
from svmgui.models.multiclass import AnyOptimum, MulticlassOptimum
from svmgui.models.optimum import Optimum
from svmgui.text.language import tr

FORMAT = "svmgui-model"
PLAIN, SCALED = 1, 2  # versions: a program that knows nothing of `scaling` must not accept it
NEWEST = 3  # which may hold a typed kernel, many classes, class weights, categories and means


class SupportVector(msgspec.Struct):
    x: list[Value]
    y: Literal[-1, 1]
    multiplier: float = msgspec.field(name="lambda")


class Model(CommonFields, kw_only=True, tag=FORMAT):
    theta: list[float] | None = None
    theta0: float
    support_vectors: Annotated[list[SupportVector], msgspec.Meta(min_length=2)]


class SharedVector(msgspec.Struct):
    x: list[Value]
    class_index: int = msgspec.field(name="class")


class Problem(msgspec.Struct, kw_only=True, omit_defaults=True):
    positive: int
    negative: int | None  # None is all the rest
    theta: list[float] | None = None
    theta0: float
    support: list[int]  # positions in the model's `support_vectors`
    multipliers: list[float] = msgspec.field(name="lambda")


class MulticlassModel(CommonFields, kw_only=True, tag=FORMAT):
    problems: list[Problem]
    support_vectors: Annotated[list[SharedVector], msgspec.Meta(min_length=2)]


class _Kind(msgspec.Struct, tag=FORMAT, tag_field="format"):
    multiclass: str | None = None


def encode(optimum: AnyOptimum) -> bytes:
    model = _multiclass(optimum) if isinstance(optimum, MulticlassOptimum) else _binary(optimum)
    content = msgspec.json.format(msgspec.json.encode(model)) + b"\n"
    return schema.checked(content, len(optimum.support))


def _common_fields(document: Document, classes: Sequence[int]) -> dict[str, Any]:
    """Weights are written as numbers, since the support vectors alone would balance otherwise."""
    version = SCALED if document.scaling else PLAIN
    version = NEWEST if document.many_classes or document.weighted else version
    known = categories.among(document.raw_features, document.categories)
    version = NEWEST if known or document.filling else version
    weights = tuple(float(document.weights[k]) for k in classes) if document.weighted else None
    own = {"class_weights": weights, "categories": known}
    return schema.common_fields(document, FORMAT, version) | own


def _binary(optimum: Optimum) -> Model:
    predictor, points = Predictor.of(optimum), optimum.task.raw_points[optimum.support].tolist()
    return Model(
        **_common_fields(optimum.document, (0, 1)),
        theta=None if predictor.theta is None else predictor.theta.tolist(),
        theta0=predictor.theta0,
        support_vectors=[
            SupportVector(x, 1 if weight > 0 else -1, abs(weight))
            for x, weight in zip(points, predictor.weights.tolist(), strict=True)
        ],
    )


def _multiclass(optimum: MulticlassOptimum) -> MulticlassModel:
    document, voting, predictor = optimum.document, optimum.voting, Predictor.of(optimum)
    points = document.raw_points[optimum.support].tolist()
    classes = np.searchsorted(voting.classes, document.class_index[optimum.support]).tolist()
    problems = [
        Problem(
            positive=positive,
            negative=negative,
            theta=None if predictor.theta is None else predictor.theta[:, k].tolist(),
            theta0=float(predictor.theta0[k]),
            support=np.flatnonzero(weights).tolist(),
            multipliers=np.abs(weights[weights != 0]).tolist(),
        )
        for k, ((positive, negative), weights) in enumerate(
            zip(voting.rule.pairs, predictor.weights.T, strict=True)
        )
    ]
    fields = _common_fields(document, voting.classes)
    fields["classes"] = optimum.class_names
    return MulticlassModel(
        **fields,
        problems=problems,
        support_vectors=list(map(SharedVector, points, classes)),
    )


def unpack(text: str) -> Model | MulticlassModel:
    if schema.unpack(text, _Kind, NEWEST).multiclass:
        return schema.unpack(text, MulticlassModel, NEWEST)
    return schema.unpack(text, Model, NEWEST)


def decode(text: str) -> Opened:
    """The support vectors as a problem of their own, which has the same solution."""
    model = unpack(text)
    if isinstance(model, MulticlassModel):
        return _decode_multiclass(model)
    vectors = model.support_vectors
    document = _document(model, [v.x for v in vectors], [int(v.y < 0) for v in vectors])
    notes = [_solved_again(document)]
    if np.array_equal([v.multiplier for v in vectors], document.class_C[document.class_index]):
        warning = tr("Every λ is C, so θ₀ may differ from the file's {value}.", value=model.theta0)
        notes.append(warning)
    return replace(with_first_guess(document, tuple(notes)), from_model=True)


def _decode_multiclass(model: MulticlassModel) -> Opened:
    vectors = model.support_vectors
    document = _document(model, [v.x for v in vectors], [v.class_index for v in vectors])
    notes, bounds = [_solved_again(document)], set(document.class_C.tolist())
    if any(bounds.issuperset(problem.multipliers) for problem in model.problems):
        notes.append(tr("In some problem every λ is C, so its θ₀ may differ from the file's."))
    return replace(with_first_guess(document, tuple(notes)), from_model=True)


def _document(model: CommonFields, rows: list[list[float]], class_index: list[int]) -> Document:
    named, points = model.named(rows), np.array(rows)
    schema.check_classes(class_index, len(named.classes))
    scaling = named.scaling
    document = edits.add_to_classes(
        named, scaling.apply(points) if scaling else points, class_index
    )
    return replace(document, originals=points if scaling else None)


def _solved_again(document: Document) -> str:
    return tr(
        "A model holds only its {n} support vectors, which are solved again.", n=len(document)
    )
