"""Real data with many features: Wolberg, Street and Mangasarian's breast cancer measurements."""

from functools import cache

from sklearn.datasets import load_breast_cancer

from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.models import student_edits


@cache
def breast_cancer(standardised=True):
    """569 points with 30 features, and C = 1."""
    table = load_breast_cancer()
    points = (table.data - table.data.mean(0)) / table.data.std(0) if standardised else table.data
    names = tuple(map(str, table.feature_names))
    empty = Document.empty(names, classes=("benign", "malignant"), C=1.0)
    return student_edits.begin(edits.add(empty, points, 2 * table.target - 1))
