"""A first guess from the picture alone: from distances between the points, never from a solver.

A *bridge* is the shortest way from one point to a point or a segment of the other class. Distances
come from the Gram matrix, so under a kernel they are those of its feature space.
"""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from svmgui.exact_math import Floats, Integers
from svmgui.working.problem import TOLERANCE, Guess, Problem

_FEW = 5  # points, whose equations are quickly solved all together
_MOST_DIRECTIONS = 200  # of the bands that are compared under a soft margin
_DEEPEST = 6  # points of a class that such a band may reach


class Reason(Enum):
    CORNERS = auto()  # two points are the closest approach of the classes
    EDGE = auto()  # a point and a segment are
    EQUALLY_NEAR = auto()  # several bridges are equally short
    FACING = auto()  # each is the nearest of its class to some point of the other
    EVERY_POINT = auto()  # each is a corner of its hull in the kernel's space
    BAND = auto()  # the cheapest of some bands that rest on the points
    ONE_PLACE = auto()  # nothing tells the points apart
    OWN = auto()  # the user's
    SOLVER = auto()  # the picture is too crowded to read


@dataclass(frozen=True)
class Opening:
    guess: Guess
    reason: Reason
    bridge: tuple[int, ...] = ()  # the lone point, and then what it faces


@dataclass(frozen=True)
class _Bridges:
    """From `lone` to (1 − share)·`first` + share·`second`. A pair has `first` = `second`."""

    lone: Integers
    first: Integers
    second: Integers
    share: Floats
    squares: Floats  # of the lengths

    def rows(self, k: int) -> tuple[int, ...]:
        return tuple(dict.fromkeys(int(ends[k]) for ends in (self.lone, self.first, self.second)))


def first_guess(problem: Problem) -> Opening:
    bridges = _bridges(problem)
    if not len(bridges.lone):
        return Opening(Guess.of(range(len(problem))), Reason.ONE_PLACE)
    if problem.soft:
        return _cheapest_band(problem, bridges)
    if problem.task.document.linear:
        return _closest_approach(bridges)
    if _all_are_corners(problem):
        return Opening(Guess.of(range(len(problem))), Reason.EVERY_POINT)
    return _facing(problem)


def _closest_approach(bridges: _Bridges) -> Opening:
    """In a plane this is the gap between the convex hulls, and the guess is right."""
    shortest = np.flatnonzero(bridges.squares <= bridges.squares.min() * (1 + TOLERANCE)).tolist()
    bridge = min(map(bridges.rows, shortest), key=len)
    bridge = tuple(sorted(bridge)) if len(bridge) == 2 else bridge
    rows = {row for k in shortest for row in bridges.rows(k)}
    reason = Reason.CORNERS if len(bridge) == 2 else Reason.EDGE
    return Opening(
        Guess.of(rows), Reason.EQUALLY_NEAR if len(rows) > len(bridge) else reason, bridge
    )


def _facing(problem: Problem) -> Opening:
    """A curved boundary passes between the classes wherever they meet."""
    points, y = problem.task.points, problem.task.labels
    squares = ((points[:, None] - points) ** 2).sum(axis=2)
    squares[y[:, None] == y] = np.inf
    nearest = squares <= squares.min(axis=1, keepdims=True) * (1 + TOLERANCE)
    return Opening(Guess.of(np.flatnonzero(nearest.any(axis=0))), Reason.FACING)


def _all_are_corners(problem: Problem) -> bool:
    """Whether the points are few, and none is a mixture of the others in the kernel's space."""
    K = problem.rough_gram
    centred = K - K.mean(axis=0) - K.mean(axis=1, keepdims=True) + K.mean()
    return len(K) <= _FEW and bool(np.linalg.matrix_rank(centred, hermitian=True) == len(K) - 1)


def _cheapest_band(problem: Problem, bridges: _Bridges) -> Opening:
    """Lay bands across the shortest bridges, with an edge on a point of each class."""
    K, y, C = problem.rough_gram, problem.task.labels, np.array(problem.C, dtype=float)
    kept = bridges.squares.argsort(kind="stable")[:_MOST_DIRECTIONS]
    lone, share, squares = bridges.lone[kept], bridges.share[kept, None], bridges.squares[kept]
    along = K[lone] - (1 - share) * K[bridges.first[kept]] - share * K[bridges.second[kept]]
    along *= y[lone, None] / np.sqrt(squares[:, None])  # each point's place, toward class +1
    plus = np.sort(along[:, y > 0])[:, :_DEEPEST, None, None]
    minus = -np.sort(-along[:, y < 0])[:, None, :_DEEPEST, None]
    widths = np.maximum(plus - minus, TOLERANCE * np.sqrt(squares.max()))
    margins = y * (2 * along[:, None, None] - plus - minus) / widths
    costs = 2 / widths[..., 0] ** 2 + np.maximum(0, 1 - margins) @ C
    best = margins[np.unravel_index(costs.argmin(), costs.shape)]
    on_edge = np.isclose(best, 1, rtol=TOLERANCE, atol=0)
    inside = ~on_edge & (best < 1)
    return Opening(Guess.of(np.flatnonzero(on_edge), np.flatnonzero(inside)), Reason.BAND)


def _bridges(problem: Problem) -> _Bridges:
    K, y = problem.rough_gram, problem.task.labels
    apart = K.diagonal()[:, None] - 2 * K + K.diagonal()
    ends = np.flatnonzero(y > 0), np.flatnonzero(y < 0)
    triples = []
    for own, others in (ends, ends[::-1]):
        first, second = (others[k] for k in np.triu_indices(len(others)))
        triples.append(
            [own.repeat(len(first)), np.tile(first, len(own)), np.tile(second, len(own))]
        )
    lone, first, second = np.concatenate(triples, axis=1)
    edge, near = apart[first, second], apart[lone, first]
    share = np.divide(
        near + edge - apart[lone, second], 2 * edge, out=np.zeros(len(edge)), where=edge > 0
    )
    squares = near - share**2 * edge
    between = (first == second) | ((share > TOLERANCE) & (share < 1 - TOLERANCE))
    kept = between & (squares > TOLERANCE * apart.max())
    return _Bridges(lone[kept], first[kept], second[kept], share[kept], squares[kept])
