"""The kinds of step that a solve is made of."""

from enum import Enum


class Stage(Enum):
    """What the solver will do next."""

    PIVOT = "pivot"  # one quick step
    INTERIOR = "interior"  # all of cvxopt's work
    DECIMAL = "decimal"  # one step in long decimals
    SMO = "smo"  # up to a few hundred steps of sequential minimal optimisation
    FACTOR = "factor"  # one Cholesky factorisation of part of the kernel matrix
