"""The entries of a typed kernel and of a typed feature map."""

from solver import Kernel
from svmgui.exact_math import Floats
from svmgui.kernels.entry import KernelEntry
from svmgui.kernels.typed import Typed, TypedKernel, TypedMap
from svmgui.text.formula.printing import NUMPY, TEXT, written
from svmgui.text.language import tr_noop

_VERSIONS = {"svmgui-lab": 2, "svmgui-model": 3}


class _TypedEntry(KernelEntry):
    def stored(self, kernel: Kernel) -> dict[str, object]:
        assert isinstance(kernel, Typed)
        return {"name": self.name, "formula": kernel.formula}

    def equation(self, kernel: Kernel) -> str:
        assert isinstance(kernel, Typed)
        return f"{kernel.symbol} = {kernel.written(TEXT)}"

    def python(self, kernel: Kernel) -> list[str]:
        assert isinstance(kernel, Typed)
        values = [written(node, NUMPY) for node in kernel.trees]
        if isinstance(kernel, TypedKernel):
            return [
                "x, z = A[:, None, :], B[None, :, :]",
                f"return np.zeros((len(A), len(B))) + ({values[0]})",
            ]
        return [
            "def phi(x):",
            f"    components = [{', '.join(values)}]",
            "    return np.column_stack([np.broadcast_to(c, len(x)) for c in components])",
            "return phi(A) @ phi(B).T",
        ]


def _first_map(points: Floats) -> TypedMap:
    return TypedMap("x, x^2" if points.shape[1] == 1 else "x1, x2, x1*x2")


KERNEL = _TypedEntry(
    "formula",
    tr_noop("Formula"),
    TypedKernel,
    default=lambda points: TypedKernel("(1 + dot(x,z))^2"),
    file_versions=_VERSIONS,
)
MAP = _TypedEntry(
    "map", tr_noop("Feature map"), TypedMap, default=_first_map, file_versions=_VERSIONS
)
