"""What the scene file and the model file share: a format, a version, names and a kernel."""

import math
from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from solver import Kernel
from svmgui.document.document import MOST_CLASSES, Document, Strategy
from svmgui.document.filling import Filling
from svmgui.document.scaling import Scaling
from svmgui.files import limits
from svmgui.files.errors import FileError
from svmgui.files.kernel_support import unsupported
from svmgui.files.limits import LARGEST_VALUE
from svmgui.files.table.cells import tidy
from svmgui.kernels.registry import KERNELS, entry_of
from svmgui.text.language import tr

Value = Annotated[float, msgspec.Meta(ge=-LARGEST_VALUE, le=LARGEST_VALUE)]
Positive = Annotated[float, msgspec.Meta(gt=0, le=LARGEST_VALUE)]


class Classes(msgspec.Struct):
    positive: str
    negative: str


class ScalingEntry(msgspec.Struct):
    mean: tuple[Value, ...]
    scale: tuple[Positive, ...]


class _Header(msgspec.Struct):
    format: str = ""
    version: int = 0


class CommonFields(msgspec.Struct, kw_only=True, omit_defaults=True, tag_field="format"):
    version: Annotated[int, msgspec.Meta(ge=1)]
    features: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    classes: (
        Classes | Annotated[tuple[str, ...], msgspec.Meta(min_length=2, max_length=MOST_CLASSES)]
    )
    multiclass: Strategy | None = None  # given if the classes are a list
    kernel: dict[str, Any]  # its name, and its parameters
    C: Positive | None
    class_weights: tuple[Positive, ...] | Literal["balanced"] | None = None
    categories: dict[str, Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]] = {}
    means: tuple[Value, ...] | None = None  # that fill in a blank, for each feature
    scaling: ScalingEntry | None = None

    @property
    def class_names(self) -> tuple[str, ...]:
        classes = self.classes
        return (classes.positive, classes.negative) if isinstance(classes, Classes) else classes

    def named(self, rows: Sequence[Sequence[float]]) -> Document:
        """A document with the names and settings, having checked that those points suit them."""
        features, entry, scaling = tuple(map(tidy, self.features)), self.scaling, None
        if any(len(row) != len(features) for row in rows):
            raise damaged(tr("A point does not have one value for each feature."))
        if entry:
            if not len(entry.mean) == len(entry.scale) == len(features):
                raise damaged(tr("The scaling does not have one value for each feature."))
            scaling = Scaling(features, entry.mean, entry.scale)
        if self.means is not None and len(self.means) != len(features):
            raise damaged(tr("There is not one mean for each feature."))
        no_blanks = (frozenset[int](),) * len(features)
        weights = self.class_weights
        if isinstance(weights, tuple) and len(weights) != len(self.class_names):
            raise damaged(tr("There is not one weight for each class."))
        limits.check_shape(len(rows), 1)
        return Document.empty(
            scaling.names if scaling else features,
            classes=tuple(map(tidy, self.class_names)),
            strategy=self.multiclass or Strategy.OVO,
            class_weights=weights,
            C=self.C or math.inf,
            kernel=_kernel(self.kernel),
            scaling=scaling,
            categories={tidy(c): tuple(map(tidy, known)) for c, known in self.categories.items()},
            filling=Filling(features, self.means, no_blanks) if self.means else None,
        )


Kind = TypeVar("Kind", bound=msgspec.Struct)


def _kernel(stored: dict[str, Any]) -> Kernel:
    name = stored.get("name")
    if not isinstance(name, str) or name not in KERNELS:
        raise damaged(tr("“{word}” is not a known kernel.", word=name))
    try:
        return msgspec.convert(stored, KERNELS[name].kind)
    except msgspec.ValidationError as error:
        raise damaged(str(error)) from error


def common_fields(document: Document, format_name: str, version: int) -> dict[str, Any]:
    """The arguments of `CommonFields`. The kernel may need a later version than that one."""
    entry, scaling = entry_of(document.kernel), document.scaling
    if format_name not in entry.file_versions:
        raise unsupported(document.kernel)
    many = document.many_classes
    return {
        "version": max(version, entry.file_versions[format_name]),
        "features": document.raw_features,
        "classes": document.classes if many else Classes(*document.classes),
        "multiclass": document.strategy if many else None,
        "class_weights": document.class_weights,
        "kernel": entry.stored(document.kernel),
        "C": float(document.C) if document.soft else None,
        "categories": dict(document.categories),
        "means": document.means,
        "scaling": scaling and ScalingEntry(scaling.mean, scaling.scale),
    }


def check_classes(class_index: Sequence[float], count: int) -> None:
    """Each point must give the position of one of so many classes."""
    known = set(range(count))
    if wrong := next((n for n, index in enumerate(class_index, 1) if index not in known), 0):
        raise damaged(tr("Point {n} is in none of the classes.", n=wrong))


def checked(content: bytes, points: int) -> bytes:
    """The content of a file, unless it is past a limit and so could not be opened again."""
    limits.check_bytes(len(content), limits.MOST_OWN_BYTES)
    limits.check_shape(points, 1)
    return content


def format_of(text: str) -> str:
    return _parse(text, _Header).format


def unpack(text: str, kind: type[Kind], newest: int) -> Kind:
    """The version is read first, since a newer file need not fit today's fields."""
    header = _parse(text, _Header)
    if header.format != kind.__struct_config__.tag:
        raise FileError(tr("This JSON is not a Margin Lab scene or model."))
    if header.version > newest:
        raise FileError(
            tr("A newer Margin Lab wrote this file (version {n}). Please update.", n=header.version)
        )
    return _parse(text, kind)


def damaged(fault: str) -> FileError:
    return FileError(tr("The file is damaged: {fault}", fault=fault))


def _parse(text: str, kind: type[Kind]) -> Kind:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise damaged(str(error)) from error
