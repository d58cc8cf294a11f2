"""Time the solver beside its peers: `python -m tests.benchmarks.solver [edits] [cold] [many]`.

Times are processor times on one thread. The solver and its peer take turns, so that a change in the
machine's speed affects both alike.
"""

import itertools
import statistics
import sys
import time
import tracemalloc
from functools import partial

import cvxopt
import numpy as np
from sklearn.datasets import load_breast_cancer, load_digits, make_classification, make_moons
from sklearn.model_selection import GridSearchCV, StratifiedKFold, cross_val_predict
from sklearn.preprocessing import scale
from sklearn.svm import SVC, _libsvm
from threadpoolctl import threadpool_limits

from solver import RBF, Linear, PathSolver, solve

ROWS = [
    *(("linear", Linear(), 1.0, size) for size in (50, 200, 1_000, 20_000)),
    *(("rbf", RBF(1.0), 10.0, size) for size in (50, 200, 1_000, 5_000)),
]
GRID = {"C": [0.1, 1, 10, 100, 1000], "gamma": [0.0001, 0.001, 0.01, 0.1, 1]}
FOLDS = StratifiedKFold(5, shuffle=True, random_state=0)
EDITS = 400
LARGEST_DENSE = 1_000  # plain cvxopt factors an n × n matrix at every step


def milliseconds(call):
    began = time.process_time()
    result = call()
    return 1000 * (time.process_time() - began), result


def median_time(call):
    first, _ = milliseconds(call)
    return statistics.median(milliseconds(call)[0] for _ in range(3 if first > 200 else 15))


def warmed_up(call):
    first, _ = milliseconds(call)
    return first if first > 200 else milliseconds(call)[0]


def plain_cvxopt(points, labels, C, kernel):
    size, y = len(labels), labels.astype(float)
    identity = cvxopt.spmatrix(1.0, range(size), range(size))
    return cvxopt.solvers.qp(
        cvxopt.matrix(np.outer(y, y) * kernel(points, points)),
        cvxopt.matrix(-np.ones(size)),
        cvxopt.sparse([-identity, identity]),
        cvxopt.matrix(np.repeat([0.0, C], size)),
        cvxopt.matrix(y[None, :]),
        cvxopt.matrix(0.0),
        options={"show_progress": False},
    )


def edit_times(points, labels, C, kernel, count):
    """An edit moves a free support vector by 0.01."""
    rng, points = np.random.default_rng(0), points.copy()
    solution = solve(points, labels, C, kernel)
    for _ in range(count):
        free = np.flatnonzero((solution.lambdas > 0) & (solution.lambdas < C))
        angle = rng.uniform(0, 2 * np.pi)
        row = rng.choice(free if len(free) else solution.support)
        points[row] += 0.01 * np.array([np.cos(angle), np.sin(angle)])
        took, solution = milliseconds(lambda s=solution: solve(points, labels, C, kernel, start=s))
        yield took


def measure(name, kernel, C, size):
    points, classes = make_moons(size, noise=0.2, random_state=0)
    problem = points, 2 * classes - 1, C, kernel
    settings = {"kernel": name, "C": C, "gamma": 1.0}
    editing, edits, svcs, colds = edit_times(*problem, EDITS), [], [], []
    rounds = 4 if size > LARGEST_DENSE else 20
    for _ in range(rounds):
        svcs.append(warmed_up(lambda: SVC(**settings).fit(points, classes)))
        colds.append(warmed_up(lambda: solve(*problem)))
        edits += itertools.islice(editing, EDITS // rounds)
    svc, cold = statistics.median(svcs), statistics.median(colds)
    libsvm = median_time(lambda: _libsvm.fit(points, classes.astype(float), **settings))
    dense = f"{median_time(lambda: plain_cvxopt(*problem)):.1f}" if size <= LARGEST_DENSE else "–"
    tracemalloc.start()
    list(edit_times(*problem, 5))
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    edit = statistics.median(edits)
    return (
        f"| {name} | {size:,} | {edit:.2f} | {max(edits):.1f} | {cold:.1f} | {svc:.1f} "
        f"| {libsvm:.2f} | {dense} | {svc / edit:,.1f} | {svc / cold:.2f} | {peak:.0f} |"
    )


def edits():
    """Two moons. The peers cannot start warm, so an edit costs them as much as a cold start."""
    yield (
        "| kernel | n | edit | worst edit | cold | SVC | LIBSVM | cvxopt "
        "| SVC ÷ edit | SVC ÷ cold | peak MB |"
    )
    yield "|---" * 11 + "|"
    yield from itertools.starmap(measure, ROWS)


def in_turns(ours, peer, rounds):
    """The median time of each, after one run to warm up."""
    times = [(milliseconds(ours)[0], milliseconds(peer)[0]) for _ in range(rounds + 1)]
    return np.median(times[1:], axis=0)


def cancer():
    points, classes = load_breast_cancer(return_X_y=True)
    return scale(points), classes


def cold():
    digits, values = load_digits(return_X_y=True)
    made = make_classification(5000, 20, n_informative=10, flip_y=0.05, random_state=2)
    yield "| problem | ours | SVC | SVC ÷ ours | aim |"
    yield "|---" * 5 + "|"
    for name, (points, classes), C, gamma, aim in [
        ("breast cancer, linear, C = 1", cancer(), 1, None, 0.25),
        ("breast cancer, C = 1, gamma = 1/30", cancer(), 1, 1 / 30, 0.5),
        ("breast cancer, C = 10, gamma = 1", cancer(), 10, 1, 0.25),
        ("digits, 0–4 against 5–9, C = 10, gamma = 0.001", (digits, values < 5), 10, 0.001, 0.4),
        ("`make_classification`, 5,000 × 20, C = 1, gamma = 0.05", made, 1, 0.05, 0.4),
        ("5,000 moons, C = 10, gamma = 1", make_moons(5000, noise=0.2, random_state=0), 10, 1, 1),
    ]:
        peer = SVC(C=C, gamma=gamma) if gamma else SVC(C=C, kernel="linear")
        ours, svc = in_turns(
            partial(solve, points, 2 * classes - 1, C, RBF(gamma) if gamma else Linear()),
            partial(peer.fit, points, classes),
            rounds=5 if len(points) > 1000 else 25,
        )
        yield f"| {name} | {ours:.1f} | {svc:.1f} | {svc / ours:.2f} | {aim} |"


def grid_accuracies(points, classes):
    """As `GridSearchCV` does, including the last fit to all the points."""
    labels, accuracies = 2 * classes - 1, np.zeros((len(GRID["C"]), len(GRID["gamma"])))
    for train, test in FOLDS.split(points, classes):
        for column, gamma in enumerate(GRID["gamma"]):
            along_C = PathSolver(points[train], labels[train], RBF(gamma))
            for row, C in enumerate(GRID["C"]):
                right = along_C.solve(C).predict(points[test]) == labels[test]
                accuracies[row, column] += right.mean() / FOLDS.n_splits
    row, column = np.unravel_index(accuracies.argmax(), accuracies.shape)
    solve(points, labels, GRID["C"][row], RBF(GRID["gamma"][column]))
    return accuracies


def one_against_one(points, classes, C, gamma):
    """Each point's class, by the votes of the models that did not see it."""
    votes = np.zeros((len(points), classes.max() + 1))
    for train, test in FOLDS.split(points, classes):
        for pair in itertools.combinations(range(votes.shape[1]), 2):
            rows = train[np.isin(classes[train], pair)]
            model = solve(points[rows], np.where(classes[rows] == pair[0], 1, -1), C, RBF(gamma))
            votes[test, np.where(model.predict(points[test]) > 0, *pair)] += 1
    return votes.argmax(axis=1)


def many():
    tuning, digits = cancer(), load_digits(return_X_y=True)
    yield "| task | ours | scikit-learn | ours ÷ theirs | aim | largest difference |"
    yield "|---" * 6 + "|"
    for name, ours, peer, aim in [
        (
            "5 × 5 grid, five folds, breast cancer",
            lambda: grid_accuracies(*tuning).ravel(),
            lambda: GridSearchCV(SVC(), GRID, cv=FOLDS).fit(*tuning).cv_results_["mean_test_score"],
            1.5,
        ),
        (
            "ten digits, one against one, five folds",
            lambda: np.mean(one_against_one(*digits, 1, 0.001) == digits[1]),
            lambda: np.mean(cross_val_predict(SVC(gamma=0.001), *digits, cv=FOLDS) == digits[1]),
            4,
        ),
    ]:
        (mine, theirs), gap = in_turns(ours, peer, 3), np.max(abs(ours() - peer()))
        yield f"| {name} | {mine:,.0f} | {theirs:,.0f} | {mine / theirs:.2f} | {aim} | {gap:.4f} |"


if __name__ == "__main__":
    _libsvm.set_verbosity_wrap(0)
    tables = {"edits": edits, "cold": cold, "many": many}
    with threadpool_limits(1):
        for name in sys.argv[1:] or tables:
            for line in tables[name]():
                print(line, flush=True)
            print()
