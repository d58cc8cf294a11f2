"""Margin Lab. `figure` and `show` are public; every module of this package is internal."""

from svmgui.notebook import figure, show

__all__ = ["figure", "show"]
