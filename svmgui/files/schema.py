"""What the scene file and the model file share: a format, a version, names and a kernel."""

import math
from collections.abc import Sequence
from typing import Annotated, Any, TypeVar

import msgspec

from solver import RBF, InvalidProblem, Kernel, Linear, Polynomial
from solver.problem import most_points
from svmgui.document.document import Document
from svmgui.document.scaling import Scaling
from svmgui.files.errors import FileError
from svmgui.files.limits import LARGEST_VALUE
from svmgui.files.table.cells import tidy
from svmgui.text.language import tr

Value = Annotated[float, msgspec.Meta(ge=-LARGEST_VALUE, le=LARGEST_VALUE)]
Positive = Annotated[float, msgspec.Meta(gt=0, le=LARGEST_VALUE)]


class LinearEntry(msgspec.Struct, tag="linear", tag_field="name"):
    pass


class PolynomialEntry(msgspec.Struct, tag="poly", tag_field="name"):
    degree: int
    gamma: float
    coef0: float


class RBFEntry(msgspec.Struct, tag="rbf", tag_field="name"):
    gamma: float


KernelEntry = LinearEntry | PolynomialEntry | RBFEntry
_KERNELS: dict[type[KernelEntry], type[Kernel]] = {
    LinearEntry: Linear,
    PolynomialEntry: Polynomial,
    RBFEntry: RBF,
}


class Classes(msgspec.Struct):
    positive: str
    negative: str


class ScalingEntry(msgspec.Struct):
    mean: tuple[Value, ...]
    scale: tuple[Positive, ...]


class _Stamp(msgspec.Struct):
    format: str = ""
    version: int = 0


class CommonFields(msgspec.Struct, kw_only=True, omit_defaults=True, tag_field="format"):
    version: Annotated[int, msgspec.Meta(ge=1)]
    features: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    classes: Classes
    kernel: KernelEntry
    C: Positive | None
    scaling: ScalingEntry | None = None

    def named(self, rows: Sequence[Sequence[float]]) -> Document:
        """A document with the names and settings, having checked that those points suit them."""
        features, entry, scaling = tuple(map(tidy, self.features)), self.scaling, None
        if any(len(row) != len(features) for row in rows):
            raise damaged(tr("A point does not have one value for each feature."))
        if entry:
            if not len(entry.mean) == len(entry.scale) == len(features):
                raise damaged(tr("The scaling does not have one value for each feature."))
            scaling = Scaling(features, entry.mean, entry.scale)
        try:
            kernel = _KERNELS[type(self.kernel)](*msgspec.structs.astuple(self.kernel))
        except InvalidProblem as error:
            raise damaged(str(error)) from error
        if len(rows) > (most := most_points(kernel)):
            raise FileError(tr("There are more than this kernel's limit of {n:,} points.", n=most))
        return Document(
            features=scaling.names if scaling else features,
            classes=(tidy(self.classes.positive), tidy(self.classes.negative)),
            C=self.C or math.inf,
            kernel=kernel,
            scaling=scaling,
        )


Kind = TypeVar("Kind", bound=msgspec.Struct)


def heading(document: Document, version: int) -> dict[str, Any]:
    """The fields of an `CommonFields`."""
    kernel, scaling = document.kernel, document.scaling
    entry: KernelEntry = LinearEntry()
    if isinstance(kernel, Polynomial):
        entry = PolynomialEntry(kernel.degree, float(kernel.gamma), float(kernel.coef0))
    elif isinstance(kernel, RBF):
        entry = RBFEntry(float(kernel.gamma))
    return {
        "version": version,
        "features": document.raw_features,
        "classes": Classes(*document.classes),
        "kernel": entry,
        "C": float(document.C) if document.soft else None,
        "scaling": scaling and ScalingEntry(scaling.mean, scaling.scale),
    }


def format_of(text: str) -> str:
    return _parse(text, _Stamp).format


def unpack(text: str, kind: type[Kind], newest: int) -> Kind:
    """The version is read first, since a newer file need not fit today's fields."""
    stamp = _parse(text, _Stamp)
    if stamp.format != kind.__struct_config__.tag:
        raise FileError(tr("This JSON is not a Margin Lab scene or model."))
    if stamp.version > newest:
        raise FileError(
            tr("A newer Margin Lab wrote this file (version {n}). Please update.", n=stamp.version)
        )
    return _parse(text, kind)


def damaged(fault: str) -> FileError:
    return FileError(tr("The file is damaged: {fault}", fault=fault))


def _parse(text: str, kind: type[Kind]) -> Kind:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise damaged(str(error)) from error
