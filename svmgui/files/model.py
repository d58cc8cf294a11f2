"""The model file: all that is needed to predict, as JSON. docs/files.md gives the format."""

from dataclasses import replace
from typing import Annotated, Literal

import msgspec
import numpy as np

from svmgui.document import edits
from svmgui.files import schema
from svmgui.files.opened import Opened, with_first_guess
from svmgui.files.predictor import Predictor
from svmgui.files.schema import CommonFields, Value
from svmgui.models.optimum import Optimum
from svmgui.text.language import tr

FORMAT = "svmgui-model"
PLAIN, SCALED = 1, 2  # versions: a program that knows nothing of `scaling` must not accept it
NEWEST = 3  # which may hold a typed kernel


class SupportVector(msgspec.Struct):
    x: list[Value]
    y: Literal[-1, 1]
    multiplier: float = msgspec.field(name="lambda")


class Model(CommonFields, kw_only=True, tag=FORMAT):
    theta: list[float] | None = None
    theta0: float
    support_vectors: Annotated[list[SupportVector], msgspec.Meta(min_length=2)]


def encode(optimum: Optimum) -> bytes:
    document, predictor = optimum.task.document, Predictor.of(optimum)
    points = document.raw_points[optimum.support].tolist()
    model = Model(
        **schema.common_fields(document, FORMAT, SCALED if document.scaling else PLAIN),
        theta=None if predictor.theta is None else predictor.theta.tolist(),
        theta0=predictor.theta0,
        support_vectors=[
            SupportVector(x, 1 if weight > 0 else -1, abs(weight))
            for x, weight in zip(points, predictor.weights.tolist(), strict=True)
        ],
    )
    return schema.checked(msgspec.json.format(msgspec.json.encode(model)) + b"\n", len(points))


def decode(text: str) -> Opened:
    """The support vectors as a problem of their own, which has the same solution."""
    model = schema.unpack(text, Model, NEWEST)
    vectors = model.support_vectors
    named = model.named([vector.x for vector in vectors])
    points = np.array([vector.x for vector in vectors])
    notes = [
        tr("A model holds only its {n} support vectors, which are solved again.", n=len(points))
    ]
    if all(vector.multiplier == model.C for vector in vectors):
        warning = tr("Every λ is C, so θ₀ may differ from the file's {value}.", value=model.theta0)
        notes.append(warning)
    labels, scaling = [vector.y for vector in vectors], named.scaling
    document = edits.add(named, scaling.apply(points) if scaling else points, labels)
    return with_first_guess(replace(document, originals=points if scaling else None), tuple(notes))
