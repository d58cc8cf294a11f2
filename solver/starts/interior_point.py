"""A first guess at a soft margin, from cvxopt's interior-point method.

Pivoting from λ = 0 takes several steps for each support vector. An interior-point method takes
about twenty in all, but never quite reaches a bound, so the pivoting finishes its work.

With aᵢ = λᵢ/Cᵢ, wᵢ = Cᵢ/C for the largest C, and VᵀV ≈ C·wᵢwⱼyᵢyⱼK(xᵢ, xⱼ), the dual is

    minimise ½ aᵀVᵀVa − wᵀa   subject to   Σwᵢyᵢaᵢ = 0  and  0 ≤ aᵢ ≤ 1.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from solver.arithmetic import FLOATS, Array
from solver.problem import Problem
from solver.starts.guess import Guess

HIGHEST_RANK = 200
STIFFEST = 1e7  # past this C·‖φ‖², a larger C hardly changes which λ are at their bounds
OPTIONS = {"show_progress": False, "maxiters": 60, "abstol": 1e-5, "reltol": 1e-8, "feastol": 1e-5}


def interior_guess(problem: Problem) -> Guess:
    """Every C must be finite."""
    C = problem.each_C
    largest = float(C.max())
    V, rest = _factor(problem, largest)
    size = (V * V).sum(axis=0).max() + rest.max()
    stiffness = min(largest, STIFFEST / size) if size else largest
    y = problem.y * (C / largest)
    try:
        shares, prices = _minimise(V * y * stiffness**0.5, rest * y * y * stiffness, y)
    except (ArithmeticError, ValueError):  # cvxopt met a singular system
        return Guess(np.zeros(len(problem.y)), [])
    shares[shares < prices[0]] = 0
    shares[1 - shares < prices[1]] = 1
    between = np.flatnonzero((shares > 0) & (shares < 1) & (C > 0))
    firmest = between[abs(shares[between] - 0.5).argsort()][: len(V) + 1]
    return Guess(shares * problem.y * C, firmest.tolist())


def _factor(problem: Problem, C: float) -> tuple[Array, Array]:
    """V with a column for each point, and a diagonal, such that K ≈ VᵀV + diag(rest)."""
    X, kernel = problem.X, problem.kernel
    if kernel._has_few_features(X.shape[1]):
        features = kernel.feature_map(X)
        return (features - features.mean(axis=0)).T, np.zeros(len(X))
    rest = kernel._diagonal(X, FLOATS)
    V = np.empty((HIGHEST_RANK, len(X)))
    enough = min(1e-4 / C, 1e-4 * rest.max())
    for rank in range(HIGHEST_RANK):  # Cholesky, taking the worst-explained point next
        row = int(rest.argmax())
        if rest[row] <= max(enough, 1e-13 * (V[0, row] ** 2 if rank else 0)):
            return V[:rank], np.maximum(rest, 0)
        V[rank] = (kernel(X[[row]], X)[0] - V[:rank, row] @ V[:rank]) / rest[row] ** 0.5
        rest = rest - V[rank] ** 2
    return V, np.maximum(rest, 0)


def _minimise(V: Array, rest: Array, y: Array) -> tuple[Array, Array]:
    """a, and the multipliers of its lower and upper bounds. `y` holds each wᵢyᵢ."""
    from cvxopt import matrix, solvers  # not needed until now, and slow to import

    size = len(y)

    def view(vector: Any) -> Array:
        return np.frombuffer(vector)

    def operator(forward: Callable[[Array], Any], back: Callable[[Array], Any]) -> Any:
        def apply(u: Any, v: Any, alpha: float = 1.0, beta: float = 0.0, trans: str = "N") -> None:
            result = view(v)
            result *= beta
            result += alpha * (forward if trans == "N" else back)(view(u))

        return apply

    def quadratic(a: Array) -> Any:
        return (V @ a) @ V + rest * a

    def newton_system(scaling: Any) -> Callable[[Any, Any, Any], None]:
        """Each step solves with a diagonal plus VᵀV, which Woodbury's identity makes small."""
        weights = view(scaling["di"])
        squares = weights * weights
        inverse = 1 / (squares[:size] + squares[size:] + rest)
        scaled = V * np.sqrt(inverse)
        core = np.linalg.inv(np.eye(len(V)) + scaled @ scaled.T)

        def divide(right: Array) -> Any:
            first = inverse * right
            return first - inverse * ((core @ (V @ first)) @ V)

        along_y = divide(y)

        def step(a: Any, balance: Any, z: Any) -> None:
            a, z = view(a), view(z)
            pull = squares * z
            free = divide(a - pull[:size] + pull[size:])
            balance[0] = (y @ free - balance[0]) / (y @ along_y)
            a[:] = free - balance[0] * along_y
            z[:] = weights * (np.concatenate([-a, a]) - z)

        return step

    answer = solvers.coneqp(
        P=operator(quadratic, quadratic),
        q=matrix(-abs(y)),
        G=operator(lambda a: np.concatenate([-a, a]), lambda z: z[size:] - z[:size]),
        h=matrix(np.repeat([0.0, 1.0], size)),
        A=operator(lambda a: y @ a, lambda multiplier: multiplier * y),
        b=matrix(0.0),
        kktsolver=newton_system,
        options=OPTIONS,
    )
    return view(answer["x"]).clip(0, 1), view(answer["z"]).reshape(2, size)
