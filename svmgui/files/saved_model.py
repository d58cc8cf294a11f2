"""A model file as a classifier. Its own θ and λ are used, and nothing is solved again."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from solver import OneAgainstOne, OneAgainstRest
from svmgui.document.categories import Categories
from svmgui.document.document import Document
from svmgui.exact_math import Floats
from svmgui.files import decoding, lab, model, opening, schema
from svmgui.files.errors import FileError
from svmgui.files.model import Model, MulticlassModel, Problem
from svmgui.files.predictor import Predictor
from svmgui.models.multiclass import AnyOptimum
from svmgui.text.language import tr


@dataclass(frozen=True, eq=False)
class SavedModel:
    features: tuple[str, ...]
    categories: Categories
    means: tuple[float, ...] | None
    classes: tuple[str, ...]
    rule: OneAgainstOne | OneAgainstRest  # of two classes, one problem
    predictor: Predictor  # with a column for each problem

    @classmethod
    def of(cls, optimum: AnyOptimum) -> "SavedModel":
        """By way of its file, so that a model predicts the same before and after it is saved."""
        return decode(model.encode(optimum).decode())


def read(path: Path) -> SavedModel:
    text, _ = decoding.guess(opening.content_of(path)) or ("", "")
    if not text.lstrip().startswith("{") or schema.format_of(text) == lab.FORMAT:
        raise FileError(tr("This is not a model. Export one as JSON, and give that file."))
    return decode(text)


def decode(text: str) -> SavedModel:
    stored = model.unpack(text)
    rows = [vector.x for vector in stored.support_vectors]
    named = stored.named(rows)
    problems, weights = _problems(stored, named)
    thetas = [problem.theta for problem in problems]
    if named.linear and any(len(theta or ()) != named.dimension for theta in thetas):
        raise schema.damaged(tr("θ does not have one value for each feature."))
    vectors, scaling = np.array(rows), None if named.linear else named.scaling
    predictor = Predictor(
        named.kernel,
        scaling.apply(vectors) if scaling else vectors,
        weights,
        np.array([problem.theta0 for problem in problems]),
        np.array(thetas).T if named.linear else None,
        scaling,
    )
    features, rule = named.raw_features, named.multiclass
    return SavedModel(features, named.categories, named.means, named.classes, rule, predictor)


def _problems(stored: Model | MulticlassModel, named: Document) -> tuple[list[Problem], Floats]:
    """The problems, and each vector's λy in each."""
    if isinstance(stored, Model):
        only = Problem(
            positive=0,
            negative=1,
            theta=stored.theta,
            theta0=stored.theta0,
            support=list(range(len(stored.support_vectors))),
            multipliers=[vector.multiplier for vector in stored.support_vectors],
        )
        problems, class_index = [only], [int(vector.y < 0) for vector in stored.support_vectors]
    else:
        problems, class_index = stored.problems, [v.class_index for v in stored.support_vectors]
    schema.check_classes(class_index, len(named.classes))
    pairs, places = named.multiclass.pairs, set(range(len(class_index)))
    if not named.many_classes:  # one against the rest, if the other classes had no points
        problems = problems[:1]
        in_order = [problem.positive for problem in problems] == [0]
    else:
        in_order = [(problem.positive, problem.negative) for problem in problems] == pairs
    if not in_order or any(
        len(p.support) != len(p.multipliers) or not places.issuperset(p.support) for p in problems
    ):
        raise schema.damaged(tr("The problems do not fit the classes and the support vectors."))
    weights, classes = np.zeros((len(class_index), len(problems))), np.array(class_index)
    for k, problem in enumerate(problems):
        labels = np.where(classes[problem.support] == problem.positive, 1, -1)
        weights[problem.support, k] = labels * problem.multipliers
    return problems, weights
