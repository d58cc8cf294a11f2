"""Starts Margin Lab from a checkout; the same as the `svmgui` command."""

from svmgui.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
