"""The `svmgui` command. Qt is imported only by the commands that draw."""

from svmgui.cli.dispatch import main

__all__ = ["main"]
