"""Data for the lessons' small charts, whose coordinates are whole thousandths."""

from svmgui.exact_math import Floats

MOST_DRAWN = 24  # curves or dots on a chart


def thousandths(values: Floats, low: float, high: float) -> list[int]:
    return [round(1000 * (value - low) / ((high - low) or 1)) for value in values.tolist()]


def evenly(rows: list[int], most: int) -> list[int]:
    return rows[:: -(-len(rows) // most) or 1]
