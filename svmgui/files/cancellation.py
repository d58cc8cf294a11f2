"""Ending a reading that the user has given up, so that its thread does not slow the window."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

Item = TypeVar("Item")

_cancelled: ContextVar[Event | None] = ContextVar("cancelled", default=None)


def run(task: Callable[[], Item], cancelled: Event) -> Item:
    """Once the event is set, the task raises `CancelledError` at its next `checked` item."""
    token = _cancelled.set(cancelled)
    try:
        return task()
    finally:
        _cancelled.reset(token)


def checked(items: Iterable[Item]) -> Iterator[Item]:
    """The items of a long loop."""
    cancelled = _cancelled.get()
    for item in items:
        if cancelled and cancelled.is_set():
            raise CancelledError
        yield item
