"""What the flags or the preview say about a table."""

from collections.abc import Sequence
from dataclasses import dataclass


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
