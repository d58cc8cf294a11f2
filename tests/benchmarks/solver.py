"""Time the solver beside its peers: `python -m tests.benchmarks.solver`.

Two moons with noise 0.2, on one BLAS thread. An edit moves a free support vector by 0.01. The peers
cannot start warm, so their time is the same for an edit as from cold.
"""

import itertools
import statistics
import time
import tracemalloc

import cvxopt
import numpy as np
from sklearn.datasets import make_moons
from sklearn.svm import SVC, _libsvm
from threadpoolctl import threadpool_limits

from solver import RBF, Linear, solve

ROWS = [
    *(("linear", Linear(), 1.0, size) for size in (50, 200, 1_000, 20_000)),
    *(("rbf", RBF(1.0), 10.0, size) for size in (50, 200, 1_000, 5_000)),
]
EDITS = 400
LARGEST_DENSE = 1_000  # plain cvxopt factors an n × n matrix at every step


def milliseconds(call):
    began = time.perf_counter()
    result = call()
    return 1000 * (time.perf_counter() - began), result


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
    for _ in range(rounds):  # in turns, so that a change in the machine's speed affects all alike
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


if __name__ == "__main__":
    _libsvm.set_verbosity_wrap(0)
    print(
        "| kernel | n | edit | worst edit | cold | SVC | LIBSVM | cvxopt "
        "| SVC ÷ edit | SVC ÷ cold | peak MB |"
    )
    print("|---" * 11 + "|")
    with threadpool_limits(1):
        for row in ROWS:
            print(measure(*row), flush=True)
