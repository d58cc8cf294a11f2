"""What the flags or the preview say about a table."""

from collections.abc import Sequence
from dataclasses import dataclass

DROP, MEAN = "drop", "mean"  # what becomes of a row with a blank, or of the blank


@dataclass(frozen=True)
class Choice:
    """What the user has said. Whatever is left out is the obvious choice, or a question."""

    sheet: str | None = None
    header: int | None = None  # its line; 0 for none
    decimal: str | None = None
    features: Sequence[str] | None = None
    label: str | None = None
    positive: str | None = None
    negative: str | None = None
    standardise: bool = False
    one_hot: bool = False  # whether columns of words are among the obvious features
    missing: str = DROP
