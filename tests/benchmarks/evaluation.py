"""Time five-fold evaluation of all ten digits beside SVC: `python -m tests.benchmarks.evaluation`.

Times are processor times on one thread, and the medians of runs that take turns. Both sides
predict the training rows and the held-out rows of each fold.
"""

import statistics
from functools import partial

from sklearn.datasets import load_digits
from sklearn.model_selection import cross_validate
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from threadpoolctl import threadpool_limits

from solver import RBF, Linear
from svmgui.evaluation.evaluation import Request, evaluating
from svmgui.evaluation.splits import Splitting
from svmgui.models.work import finished
from tests.benchmarks.solver import milliseconds
from tests.evaluation.peers import FOLDS, document_of

RUNS = 3
ROWS = {
    "RBF, C = 10, gamma = 0.001": (False, 10.0, RBF(0.001)),
    "RBF, C = 1, gamma = 1/64, standardised": (True, 1.0, RBF(1 / 64)),
    "linear, C = 1": (False, 1.0, Linear()),
    "linear, C = 1, standardised": (True, 1.0, Linear()),
}


def evaluate(document):
    return finished(evaluating(Request.of(document, Splitting())))


def main():
    X, y = load_digits(return_X_y=True)
    print(f"{'':40}{'ours, ms':>10}{'SVC, ms':>10}{'ratio':>8}")
    for name, (standardise, C, kernel) in ROWS.items():
        svc = SVC(C=C, kernel="linear" if kernel.linear else "rbf", **vars(kernel))
        peer = make_pipeline(StandardScaler(), svc) if standardise else svc
        calls = (
            partial(evaluate, document_of(X, y, standardise, C, kernel=kernel)),
            partial(cross_validate, peer, X, y, cv=FOLDS, return_train_score=True),
        )
        runs = [[milliseconds(call)[0] for call in calls] for _ in range(RUNS)]
        ours, theirs = map(statistics.median, zip(*runs, strict=True))
        print(f"{name:40}{ours:10.0f}{theirs:10.0f}{ours / theirs:8.1f}")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
