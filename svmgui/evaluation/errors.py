"""The one way in which an evaluation fails."""

from collections.abc import Callable, Mapping

from svmgui.models.work import Result, Work
from svmgui.text.language import tr


class CannotEvaluate(Exception):
    """`text` is translated only when it is shown, as the worker process knows no language."""

    def __init__(self, text: str, values: Mapping[str, object] | None = None) -> None:
        super().__init__(text, values)
        self.text, self.values = text, values or {}

    def __str__(self) -> str:
        return tr(self.text, **self.values)


class FitFailed(CannotEvaluate):
    """The rows and the settings are well formed, and the solver has no answer for them."""


class NoHardMargin(FitFailed):
    """Two classes overlap in the training rows."""


def or_error(
    work: Callable[..., Work[Result]], *arguments: object
) -> Work[Result | CannotEvaluate]:
    """That work, with its failure as a result, which the worker process can send back."""
    try:
        return (yield from work(*arguments))
    except CannotEvaluate as error:
        return error
