"""The linear kernel."""

from solver import Linear
from svmgui.kernels.entry import FIRST_VERSIONS, KernelEntry
from svmgui.text.language import tr_noop

ENTRY = KernelEntry(
    "linear",
    tr_noop("Linear"),
    Linear,
    default=lambda points: Linear(),
    formula="xᵀz",
    file_versions=FIRST_VERSIONS,
    numpy="A @ B.T",
    sklearn="linear",
    libsvm="linear",
)
