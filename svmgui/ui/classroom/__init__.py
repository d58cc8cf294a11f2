"""Practice, problem sheets, handouts and presenting."""

from svmgui.ui.classroom.controller import Classroom

__all__ = ["Classroom"]
