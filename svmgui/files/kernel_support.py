"""The refusal of a format that cannot hold a kernel."""

from solver import Kernel
from svmgui.files.errors import FileError
from svmgui.kernels.registry import entry_of
from svmgui.text.language import tr


def unsupported(kernel: Kernel) -> FileError:
    title = tr(entry_of(kernel).title)
    return FileError(tr("This format cannot hold the {kernel} kernel.", kernel=title))
