"""The kernels that the app offers. Menus, flags, sliders and exports all read this table."""

from dataclasses import replace

from solver import Kernel
from svmgui.document.document import Document
from svmgui.kernels import linear, parameter, polynomial, rbf, typed_entries
from svmgui.kernels.entry import KernelEntry
from svmgui.kernels.typed import TypedKernel

BUILT_IN = {entry.name: entry for entry in (linear.ENTRY, polynomial.ENTRY, rbf.ENTRY)}
KERNELS = BUILT_IN | {entry.name: entry for entry in (typed_entries.KERNEL, typed_entries.MAP)}
PARAMETERS = (parameter.C, *dict.fromkeys(p for e in KERNELS.values() for p in e.parameters))


def entry_of(kernel: Kernel) -> KernelEntry:
    """Raises `KeyError` for a kernel that is not in the table."""
    return {entry.kind: entry for entry in KERNELS.values()}[type(kernel)]


def with_named_or_typed(document: Document, text: str) -> Document:
    """Any text but the name of a built-in kernel is a formula. Raises `FormulaError`."""
    if text in BUILT_IN:
        return with_kernel(document, text)
    return replace(document, kernel=TypedKernel(text))


def with_kernel(document: Document, name: str) -> Document:
    """The document with that kind of kernel, at its default settings unless it has it already."""
    entry = KERNELS[name]
    if isinstance(document.kernel, entry.kind):
        return document
    return replace(document, kernel=entry.default(document.points))


def with_settings(document: Document, settings: str) -> Document:
    """`settings` is such as `C=10,gamma=0.3`. One that the kernel lacks is passed over."""
    by_name = {p.name: p for p in PARAMETERS}
    for name, value in (pair.split("=") for pair in settings.split(",")):
        if name == "C" or by_name[name].value(document) is not None:
            document = by_name[name].applied(document, float(value))
    return document
