"""`svmgui open`."""

from argparse import ArgumentParser, Namespace
from functools import partial
from typing import Any

from svmgui.cli import arguments, source
from svmgui.environment import has_display
from svmgui.examples.catalogue import EXAMPLES
from svmgui.files.errors import FileError
from svmgui.files.opened import Opened
from svmgui.files.table.choice import Choice
from svmgui.files.table.grid import Workbook
from svmgui.lesson.course import STEPS
from svmgui.text import language
from svmgui.view.view import View

PURPOSE = "open the window; the default"


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_source(parser)
    arguments.add_language(parser)
    arguments.add_view(parser)


def preferred_view() -> dict[str, Any]:
    """Fields of the `View`: as the user last chose them, or else as the system has them."""
    from svmgui import app

    return {"language": app.system_language(), "theme": "system"} | app.preferences().choices()


def run(options: Namespace) -> None:
    from svmgui import app

    usual = preferred_view()
    language.set_language(options.lang or usual["language"], options.notation or View.notation)
    found, preview = source.read(options), None
    try:
        opened = source.with_options(found, options).for_window()
    except FileError as error:
        if not (
            isinstance(found, Workbook) and error.option and source.choice(options) == Choice()
        ):
            raise
        opened = source.with_options(Opened(EXAMPLES[STEPS[View.step].example].document()), options)
        preview = app.PendingTable(
            found, options.file, partial(source.with_options, options=options)
        )
    if not has_display():
        raise FileError("there is no display; `svmgui solve` and `svmgui export` need none")
    view = source.view_of(opened, options, **usual)
    app.run(opened, view, preview, recover=not (options.file or options.example or options.step))
