"""What every part of the script is written with."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from svmgui.exact_math import Number
from svmgui.text.language import tr
from svmgui.text.number_format import Style
from svmgui.working.method import Working
from svmgui.working.problem import Problem
from svmgui.working.rounds import Round
from svmgui.working.script.algebra import Algebra, is_brief

MOST_FEATURES = 4  # of a vector that is written out
MOST_TERMS = 8  # of a sum that is written out


@dataclass(frozen=True, eq=False)
class Writer:
    working: Working
    fractions: bool  # whether the reader wants them

    @property
    def problem(self) -> Problem:
        return self.working.problem

    @cached_property
    def found(self) -> Algebra:
        """For what is worked out: fractions, if the answer is worth reading in them."""
        optimum = self.working.optimum
        answer = [*optimum.lambdas[optimum.support], optimum.theta0]
        brief = self.fractions and all(map(is_brief, answer))
        return Algebra(Style.FRACTIONS if brief else Style.DECIMALS, self.problem.task.number)

    @cached_property
    def given(self) -> Algebra:
        """For the data and their products: a coordinate such as 1.9 stays a decimal."""
        decimal = self.found.style is Style.FRACTIONS and any(
            isinstance(v, Fraction) and v.denominator % 5 == 0 for v in self.problem.x.flat
        )
        return Algebra(Style.MIXED, self.problem.task.number) if decimal else self.found

    @property
    def writes_theta(self) -> bool:
        document = self.problem.task.document
        return document.linear and document.dimension <= MOST_FEATURES

    def theta(self, found: Round) -> list[Number]:
        problem = self.problem
        return [
            problem.sum(value * problem.y[i] * feature[i] for i, value in found.lambdas.items())
            for feature in problem.x.T.tolist()
        ]

    def pull(self, found: Round, row: int, *more: tuple[Number, str]) -> str:
        """A point's score without θ₀, as the sum that gives it."""
        problem = self.problem
        if self.writes_theta:
            pairs = zip(self.theta(found), problem.x[row].tolist(), strict=True)
        else:
            support = [i for i, value in found.lambdas.items() if value]
            weights = (found.lambdas[i] * problem.y[i] for i in support)
            pairs = zip(weights, (problem.gram(i)[row] for i in support), strict=True)
        terms = [(factor, self.given.factor(value)) for factor, value in pairs]
        shown = terms if len(terms) <= MOST_TERMS else [(found.pulls[row], "")]
        return self.found.sum([*shown, *more], products=True)

    def point(self, row: int) -> str:
        return tr("point {n}:", n=self.problem.task.number(row))
