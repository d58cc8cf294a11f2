"""One-hot encoding: a column of words is a feature of 0 or 1 for each of its categories."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

Categories = Mapping[str, tuple[str, ...]]  # of each column of words, by its name


class Source(NamedTuple):
    """Where in the user's table a feature comes from."""

    column: str
    category: str | None = None  # None for a column of numbers


def feature_name(column: str, category: str) -> str:
    return f"{column}={category}"


def sources(features: Sequence[str], categories: Categories) -> list[Source]:
    encoded = {
        feature_name(column, category): Source(column, category)
        for column, known in categories.items()
        for category in known
    }
    return [encoded.get(feature, Source(feature)) for feature in features]


def columns(features: Sequence[str], categories: Categories) -> list[str]:
    """The columns that those features need, each once."""
    return list(dict.fromkeys(source.column for source in sources(features, categories)))


def among(features: Sequence[str], categories: Categories) -> Categories:
    """Of just the columns that give one of those features."""
    given = {s.column for s in sources(features, categories) if s.category is not None}
    return {column: known for column, known in categories.items() if column in given}
