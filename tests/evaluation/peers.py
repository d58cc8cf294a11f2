"""Documents of scikit-learn's data sets, and its own way to evaluate them."""

import numpy as np
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from svmgui.document import edits, features
from svmgui.document.document import Document, plain_features

FOLDS = StratifiedKFold(5, shuffle=True, random_state=0)


def document_of(X, y, standardise=False, C=1.0, **settings):
    names = tuple(map(str, range(y.max() + 1)))
    empty = Document.empty(plain_features(X.shape[1]), classes=names, C=C, **settings)
    document = edits.add_to_classes(empty, X, y)
    return features.standardised(document) if standardise else document


def svc(standardise=False, kernel="linear", **settings):
    model = SVC(kernel=kernel, tol=1e-5, **settings)
    return make_pipeline(StandardScaler() if standardise else "passthrough", model)


def confusion(model, X, y, folds=FOLDS):
    return confusion_matrix(y, cross_val_predict(model, X, y, cv=folds)).tolist()


def imbalanced(shift=1.0):
    """570 rows against 30, which mostly lie among them."""
    X = np.random.default_rng(0).normal(size=(600, 2))
    X[570:] += shift
    return X.round(3), (np.arange(600) >= 570).astype(int)


def with_an_outlier():
    """The classes differ in the first feature, whose scale one far row decides."""
    y = np.arange(60) % 2
    X = np.random.default_rng(1).normal(size=(60, 2))
    X[:, 0] += 4 * y
    X[1, 0] = 1e4
    return X, y
