"""Practice, problem sheets, handouts and presenting."""

from svmgui.ui.classroom.controller import Classroom, handout_pdf

__all__ = ["Classroom", "handout_pdf"]
