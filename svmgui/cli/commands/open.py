"""`svmgui open`."""

import gc
from argparse import ArgumentParser, Namespace
from functools import partial
from typing import Any

from solver import InvalidProblem
from svmgui.cli import arguments, source
from svmgui.environment import has_display
from svmgui.examples.catalogue import EXAMPLES
from svmgui.files.errors import FileError
from svmgui.files.lecture.document import Lecture
from svmgui.files.opened import Opened
from svmgui.files.table.choice import Choice
from svmgui.files.table.grid import Workbook
from svmgui.lesson.course import STEPS
from svmgui.text import language
from svmgui.text.language import tr, tr_noop
from svmgui.view.view import View

PURPOSE = tr_noop("open the window; the default")


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_source(parser)
    arguments.add_language(parser)
    arguments.add_view(parser)
    purpose = tr("report a bad FILE in a dialog as well; for shortcuts, which have no terminal")
    parser.add_argument("--error-dialog", action="store_true", help=purpose)


def preferred_view() -> dict[str, Any]:
    """Fields of the `View`: as the user last chose them, or else as the system has them."""
    from svmgui import app

    return {"language": app.system_language(), "theme": "system"} | app.preferences().choices()


def run(options: Namespace) -> None:
    gc.disable()  # until the window is up: starting makes many objects, and little garbage
    from svmgui import app

    try:
        _open(options)
    except (FileError, InvalidProblem) as error:
        if options.error_dialog and options.file and has_display():
            app.report_unreadable(options.file, str(error))
        raise
    finally:
        gc.enable()


def _open(options: Namespace) -> None:
    from svmgui import app

    usual = preferred_view()
    language.set_language(options.lang or usual["language"], options.notation or View.notation)
    found, preview = source.read_any(options), None
    lecture = found if isinstance(found, Lecture) else None
    usual_example = EXAMPLES[STEPS[View.step].example]
    if isinstance(found, Lecture):
        found = Opened(usual_example.document())
    try:
        opened = source.with_options(found, options).for_window()
    except FileError as error:
        if not (
            isinstance(found, Workbook) and error.option and source.choice(options) == Choice()
        ):
            raise
        opened = source.with_options(Opened(usual_example.document()), options)
        preview = app.PendingTable(
            found, options.file, partial(source.with_options, options=options)
        )
    if not has_display():
        raise FileError(tr("there is no display; `svmgui solve` and `svmgui export` need none"))
    resuming = not (options.file or options.example or options.step)
    if resuming:
        usual["step"] = app.preferences().last_step()
    app.run(opened, source.view_of(opened, options, **usual), preview, resuming, lecture)
