"""An activity is a mode of the window, such as practice, that shows documents of its own."""

from PySide6.QtWidgets import QWidget

from svmgui.view.view import View


class Activity:
    """What `Store.enter` needs to know of a mode.

    The user's own document, undo history and view are set aside until `Store.leave`, so whatever
    changes in between is temporary. The defaults leave the window working as usual.
    """

    locked = False  # if true, the points, C and the kernel cannot be edited
    page: QWidget | None = None  # shown in place of the lesson
    banner: QWidget | None = None  # shown above the lesson, while there is no page
    takes_examples = False  # if true, an example replaces its scene, and does not end it
    is_lecture = False  # if true, Save and the window's title are the lecture's
    table_rows = 0  # that the table makes room for

    def constrain(self, view: View) -> View:
        """The view to show when `view` is asked for."""
        return view

    def click(self, row: int | None) -> bool:
        """Handle a left click on a point, or on none. False leaves it to the current tool."""
        return False
