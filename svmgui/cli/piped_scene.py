"""The process behind `svmgui.show`: a window on the scene that arrives on standard input.

The scene belongs to no file, so Save asks for a name. Its view is the user's own.
"""

import sys

from svmgui import app
from svmgui.cli.commands.open import preferred_view
from svmgui.files import lab
from svmgui.files.opened import Opened
from svmgui.view.view import View

if __name__ == "__main__":
    piped = lab.decode(sys.stdin.buffer.read().decode())
    view = View(equal_axes=piped.view_settings["equal_axes"], **preferred_view())
    app.run(Opened(piped.document), view, None, recover=False)
