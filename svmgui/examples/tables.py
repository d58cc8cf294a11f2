"""The bundled tables of measurements, with their credits. They are in resources/data."""

import csv
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from svmgui.document import edits
from svmgui.document import features as feature_edits
from svmgui.document.document import Document
from svmgui.models import student_edits
from svmgui.paths import RESOURCES
from svmgui.text.language import tr_noop


@dataclass(frozen=True)
class Table:
    """A CSV file whose last column is the class."""

    name: str
    classes: tuple[str, ...]
    credit: str

    @property
    def path(self) -> Path:
        return RESOURCES / "data" / f"{self.name}.csv"

    @property
    def label(self) -> str:
        return _cells(self.path)[0][-1]

    def document(
        self, used: tuple[str, ...] = (), classes: tuple[str, ...] = (), standardise: bool = False
    ) -> Document:
        """With C = 1, and by default every feature and class. Unused features are kept."""
        (*measured, _), *rows = _cells(self.path)
        classes = classes or self.classes
        rows = [row for row in rows if row[-1] in classes]
        named = Document.empty(tuple(measured), classes=classes, credit=self.credit)
        points = [list(map(float, row[:-1])) for row in rows]
        whole = edits.add_to_classes(named, points, [classes.index(row[-1]) for row in rows])
        positions = [measured.index(name) for name in used or measured]
        chosen = feature_edits.with_used(feature_edits.of(whole), positions)
        return replace(student_edits.begin(feature_edits.apply(whole, chosen, standardise)), C=1.0)


@cache
def _cells(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


IRIS_TABLE = Table(
    "iris",
    (tr_noop("setosa"), tr_noop("versicolor"), tr_noop("virginica")),
    tr_noop("Iris data: measured by Edgar Anderson, published by R. A. Fisher (1936)"),
)
WINE = Table(
    "wine",
    (tr_noop("cultivar 1"), tr_noop("cultivar 2"), tr_noop("cultivar 3")),
    tr_noop("Wine data: M. Forina and others, PARVUS; from the UCI Machine Learning Repository"),
)
BREAST_CANCER = Table(
    "breast-cancer",
    (tr_noop("malignant"), tr_noop("benign")),
    tr_noop("Breast cancer data: W. H. Wolberg, W. N. Street and O. L. Mangasarian; from UCI"),
)
DIGITS = Table(
    "digits",
    tuple("0123456789"),
    tr_noop("Digits data: E. Alpaydin and C. Kaynak (1998); from UCI"),
)
TABLES = (IRIS_TABLE, WINE, BREAST_CANCER, DIGITS)

# Column names of the files, marked for translation. The examples mark those that they choose.
_COLUMNS = (
    tr_noop("alcohol"), tr_noop("malic acid"), tr_noop("ash"), tr_noop("alkalinity of ash"),
    tr_noop("magnesium"), tr_noop("total phenols"), tr_noop("flavanoids"),
    tr_noop("nonflavanoid phenols"), tr_noop("proanthocyanins"), tr_noop("colour intensity"),
    tr_noop("mean radius"), tr_noop("mean texture"), tr_noop("mean perimeter"),
    tr_noop("mean area"), tr_noop("mean smoothness"), tr_noop("mean compactness"),
    tr_noop("mean concavity"), tr_noop("mean concave points"), tr_noop("mean symmetry"),
    tr_noop("mean fractal dimension"), tr_noop("radius error"), tr_noop("texture error"),
    tr_noop("perimeter error"), tr_noop("area error"), tr_noop("smoothness error"),
    tr_noop("compactness error"), tr_noop("concavity error"), tr_noop("concave points error"),
    tr_noop("symmetry error"), tr_noop("fractal dimension error"), tr_noop("worst radius"),
    tr_noop("worst texture"), tr_noop("worst perimeter"), tr_noop("worst area"),
    tr_noop("worst smoothness"), tr_noop("worst compactness"), tr_noop("worst concavity"),
    tr_noop("worst concave points"), tr_noop("worst symmetry"), tr_noop("worst fractal dimension"),
)  # fmt: skip
