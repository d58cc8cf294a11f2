"""The built-in examples."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from solver import Polynomial
from svmgui.document import edits
from svmgui.document.document import Document, plain_features
from svmgui.document.line import Line
from svmgui.exact_math import Point
from svmgui.examples.generators import GENERATORS
from svmgui.examples.tables import BREAST_CANCER, DIGITS, IRIS_TABLE, WINE
from svmgui.models import student_edits
from svmgui.text.language import tr, tr_noop

LESSONS, TEXTBOOKS, IRIS = tr_noop("From the lessons"), tr_noop("From textbooks"), tr_noop("Iris")
GENERATED, MEASURED = tr_noop("Generated"), tr_noop("More real data")

SPECIES = IRIS_TABLE.classes
SEPALS = (tr_noop("sepal length (cm)"), tr_noop("sepal width (cm)"))
PETALS = (tr_noop("petal length (cm)"), tr_noop("petal width (cm)"))
_UNLIKE_UNITS = (tr_noop("hue"), tr_noop("proline"))  # of wine


@dataclass(frozen=True)
class Example:
    name: str
    group: str
    title: Callable[[], str]
    document: Callable[[], Document]


def _points(signed: str, points: Sequence[Point], **settings: object) -> Document:
    """`signed` has a + or a - for each point."""
    labels = [1 if sign == "+" else -1 for sign in signed]
    empty = Document.empty(plain_features(len(points[0])))
    document = student_edits.begin(edits.add(empty, points, labels))
    return replace(document, **settings)  # type: ignore[arg-type]


def _listed(
    name: str, group: str, title: str, signed: str, points: Sequence[Point], **settings: object
) -> Example:
    return Example(name, group, partial(tr, title), partial(_points, signed, points, **settings))


def _line(theta1: str, theta2: str, x1: str, x2: str) -> Line:
    return Line((Fraction(theta1), Fraction(theta2)), (Fraction(x1), Fraction(x2)))


def iris(features: tuple[str, ...], negative: str, positive: str) -> Document:
    """Two species with a hard margin, and no other measurements."""
    document = IRIS_TABLE.document(features, (positive, negative))
    return replace(document, C=math.inf, unused=())


def _measured(name: str, title: str, document: Callable[[], Document]) -> Example:
    return Example(name, MEASURED, partial(tr, title), document)


def _iris_example(features: tuple[str, str], negative: str, positive: str) -> Example:
    part = "petals" if features == PETALS else "sepals"
    classic = (features, negative, positive) == (PETALS, "setosa", "versicolor")

    def title() -> str:
        names = {"first": tr(negative), "second": tr(positive)}
        if features == PETALS:
            return tr("Petals: {first} and {second}", **names)
        return tr("Sepals: {first} and {second}", **names)

    name = "iris" if classic else f"iris-{part}-{negative}-{positive}"
    return Example(name, IRIS, title, partial(iris, features, negative, positive))


# fmt: off
_ALL = (
    _listed("seven-points", LESSONS, tr_noop("Seven points"),
            "+++--+-", [(1, 2), (2, 3), (3, 3), (2, 1), (3, 2), (0.5, 3), (4.5, 1.5)],
            line=_line("-0.5", "1.5", "2", "2"), query=(1.5, 2.5), crossing=(3.5, 2.5),
            lambdas={0: Fraction(1, 2), 2: Fraction(1, 2), 4: Fraction(1)}),
    _listed("scale", LESSONS, tr_noop("One line at two scales"),
            "++--", [(2, 3), (3.5, 1.5), (0.5, 0.5), (-0.5, 1)],
            line=_line("4", "4", "2", "0.5"), query=(1, 2.5), crossing=(0, 2.5)),
    _listed("two-points", LESSONS, tr_noop("Two points"), "+-", [(3, 2), (1, 1)]),
    _listed("square", LESSONS, tr_noop("Four corners of a square"),
            "++--", [(1, 3), (3, 3), (1, 1), (3, 1)]),
    _listed("stacked", LESSONS, tr_noop("A support vector twice over"),
            "+++--", [(1, 2), (1, 2), (2, 3.5), (3, 1), (4, 1.5)]),
    _listed("number-line", LESSONS, tr_noop("One feature: a number line"),
            "---++", [(-1,), (0,), (1,), (3,), (4.5,)]),
    _listed("three-features", LESSONS, tr_noop("Three features: a plane in space"),
            "++++----", [(3, 1, 2), (1, 3, 2), (2, 2, 4), (4, 3, 3),
                         (1, 1, 0), (0, 0, 2), (0, 1, 0), (1, -1, 1)]),
    _listed("manning-15.1", TEXTBOOKS, tr_noop("After Manning, Raghavan and Schütze, Example 15.1"),
            "--+", [(1, 1), (2, 0), (2, 3)]),
    _listed("li-hang-7.1", TEXTBOOKS, tr_noop("After Li Hang, Example 7.1"),
            "++-", [(3, 3), (4, 3), (1, 1)]),
    _listed("li-hang-7.2", TEXTBOOKS, tr_noop("After Li Hang, Exercise 7.2"),
            "+++--", [(1, 2), (2, 3), (3, 3), (2, 1), (3, 2)]),
    _listed("lfd-example-8.2", TEXTBOOKS, tr_noop("After Learning From Data, Example 8.2"),
            "--++", [(0, 0), (2, 2), (2, 0), (3, 0)]),
    _listed("lfd-problem-8.2", TEXTBOOKS, tr_noop("After Learning From Data, Problem 8.2"),
            "--+", [(0, 0), (0, -1), (-2, 0)]),
    _listed("islr-9.3", TEXTBOOKS,
            tr_noop("After An Introduction to Statistical Learning, Exercise 9.3"),
            "++++---", [(3, 4), (2, 2), (4, 4), (1, 4), (2, 1), (4, 3), (4, 1)]),
    _listed("haykin-xor", TEXTBOOKS, tr_noop("After Haykin, the XOR problem"),
            "-++-", [(-1, -1), (-1, 1), (1, -1), (1, 1)], kernel=Polynomial(2, 1.0, 1.0)),
    _listed("mit-6.034", TEXTBOOKS, tr_noop("After MIT 6.034, a recitation example"),
            "++--", [(1, 3), (1, 1), (2, 2), (3, 2)]),
    *(Example(name, GENERATED, partial(tr, g.title), g.document) for name, g in GENERATORS.items()),
    *(_iris_example(features, *two)
      for features in (PETALS, SEPALS) for two in itertools.combinations(SPECIES, 2)),
    Example("iris-4", IRIS, partial(tr, tr_noop("All four features: versicolor and virginica")),
            lambda: replace(iris(SEPALS + PETALS, "versicolor", "virginica"), C=1.0)),
    Example("iris-species", IRIS, partial(tr, tr_noop("All three species: petals")),
            partial(IRIS_TABLE.document, PETALS)),
    Example("iris-all", IRIS, partial(tr, tr_noop("All three species: four features")),
            IRIS_TABLE.document),
    _listed("far-point", LESSONS, tr_noop("A point far from the boundary"),
            "++++-----", [(2, 4.5), (1, 2), (0.5, 2.5), (2, 3),
                          (3, 0), (3.5, 2), (4.5, 2.5), (4, 1.5), (3, 1.5)],
            C=10.0, query=(-1.0, 1.0)),
    _measured("wine", tr_noop("Wine: three cultivars"), partial(WINE.document, standardise=True)),
    _measured("wine-units", tr_noop("Wine: two features in unlike units"),
              partial(WINE.document, _UNLIKE_UNITS, WINE.classes[::2])),
    _measured("breast-cancer", tr_noop("Breast cancer: 30 features"),
              partial(BREAST_CANCER.document, standardise=True)),
    _measured("digits-3-8", tr_noop("Digits: 3 and 8"),
              partial(DIGITS.document, classes=("3", "8"))),
    _measured("digits", tr_noop("Digits: all ten"), DIGITS.document),
)
# fmt: on

EXAMPLES = {example.name: example for example in _ALL}
