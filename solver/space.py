"""What the pivoting needs to know about the points φ(xᵢ), however they are represented.

Throughout, βᵢ = λᵢyᵢ (`signed` in the code), so that θ = Σβᵢφ(xᵢ).
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

from solver.arithmetic import Arithmetic, Array, Number, Rows


class Direction(NamedTuple):
    """A way to change β that keeps Σβᵢ = 0."""

    rows: list[int]
    rates: Array  # the change in β of each row, per unit step
    turn: Array | None = None  # the change in θ, where θ is written out
    curvature: Number = 0  # ‖change in θ‖², and exactly 0 if that is only rounding error


class Space(ABC):
    """Holds θ, and the free points: those held on their margin planes while their λ adapt.

    The free points are affinely independent: none is a mixture of the others.
    """

    arithmetic: Arithmetic
    free: list[int]
    scores: Array  # θᵀφ(xᵢ), up to a constant that θ₀ absorbs

    @abstractmethod
    def admit_all(self, rows: list[int]) -> bool:
        """Make these the first free points, if they are plainly independent."""

    @abstractmethod
    def admit(self, row: int, direction: Direction | None) -> None:
        """Free a point, given `towards(row)`; the first free point needs no direction."""

    @abstractmethod
    def release(self, row: int) -> None: ...

    @abstractmethod
    def towards(self, row: int, caution: int = 1) -> Direction:
        """Raise this point's β by 1 while the free points' scores keep level with each other.

        A curvature counts only if it is `caution` times its rounding error.
        """

    @abstractmethod
    def levelling(self, gaps: Array) -> Direction:
        """Raise the free points' scores by `gaps`, give or take a constant."""

    @abstractmethod
    def mixtures(self, rows: Rows) -> tuple[Array, Array]:
        """The free points' mixture nearest each point, as a column, and if it is that point."""

    @abstractmethod
    def move(self, direction: Direction, step: Number, signed: Array) -> None:
        """Follow a step that has brought β to `signed`."""

    @abstractmethod
    def refresh(self, signed: Array) -> None:
        """Make the scores those of this β, without the error that steps pile up."""

    def is_fresh(self, signed: Array) -> bool:
        """Whether `refresh` is known to change nothing beyond its own rounding error."""
        return False

    @abstractmethod
    def rounding(self) -> Number:
        """A bound on the rounding error in a score."""

    @abstractmethod
    def doubts(self, tolerance: Number) -> Array:
        """How far each free point's λ could move without any score telling."""

    @abstractmethod
    def norm_squared(self, signed: Array) -> Number:
        """‖θ‖²"""

    @abstractmethod
    def flatten(self) -> None:
        """Set θ to exactly 0."""

    @abstractmethod
    def stationarity(self, signed: Array) -> Number:
        """How far θ is from Σβᵢφ(xᵢ), worked out anew. Raises `NotConverged` if it is too far."""
