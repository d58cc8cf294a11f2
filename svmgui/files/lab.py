"""The .svmlab file: a whole scene, as JSON. docs/files.md gives the format."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any, Literal

import msgspec

from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.document.line import Line, Vector
from svmgui.exact_math import Number, Pair
from svmgui.files import schema
from svmgui.files.opened import Opened
from svmgui.files.schema import CommonFields, Value
from svmgui.lesson.course import STEPS
from svmgui.text.language import NOTATIONS, tr
from svmgui.view.view import Flag, Overlay, View

FORMAT, VERSION = "svmgui-lab", 1
_REACH = 1e15  # well past the canvas's 10⁹, so that whatever was saved can be opened
_DIGITS = 100  # of a numerator or a denominator
_LASTING = {Flag.ANSWER, Flag.WIDEST, Flag.MINE, Flag.ONLY_SUPPORT}

Coordinate = Annotated[float, msgspec.Meta(ge=-_REACH, le=_REACH)]
Place = tuple[Coordinate, Coordinate]
_WHOLE = rf"[0-9]{{1,{_DIGITS}}}"
Exact = Value | Annotated[str, msgspec.Meta(pattern=rf"^-?{_WHOLE}(/(?!0){_WHOLE})?$")]


class LineEntry(msgspec.Struct):
    normal: tuple[Exact, Exact]
    anchor: tuple[Exact, Exact]
    scale: Exact


class ViewEntry(msgspec.Struct):
    step: str = View.step
    notation: str = View.notation
    fractions: bool = View.fractions
    snap: bool = View.snap
    equal_axes: bool = View.equal_axes
    concealed: bool = View.concealed
    overlays: dict[str, bool] = {}
    flags: tuple[str, ...] = ()
    unfolded: Annotated[int, msgspec.Meta(ge=0, le=1000)] = View.unfolded
    noise: Annotated[float, msgspec.Meta(ge=0, le=1000)] = View.noise


class Lab(CommonFields, kw_only=True, tag=FORMAT):
    credit: str = ""
    line: LineEntry
    lambdas: dict[Annotated[int, msgspec.Meta(ge=0)], Exact]  # by position in `points`
    query: Place
    crossing: Place
    view: ViewEntry
    frame: tuple[Place, Place] | None = None
    points: list[tuple[Coordinate, Coordinate, Literal[-1, 1]]]


def encode(document: Document, view: View, frame: tuple[Pair, Pair] | None = None) -> bytes:
    line, ids = document.line, document.ids
    view_settings: dict[str, Any] = {
        name: getattr(view, name) for name in ViewEntry.__struct_fields__
    }
    view_settings |= {
        "overlays": {overlay.name.lower(): on for overlay, on in view.overlays.items()},
        "flags": tuple(sorted(view.flags & _LASTING)),
    }
    lab = Lab(
        **schema.common_fields(document, FORMAT, VERSION),
        credit=document.credit,
        line=LineEntry(
            _written_pair(line.normal), _written_pair(line.anchor), _written(line.scale)
        ),
        lambdas={
            i: _written(document.lambdas[int(ids[i])]) for i in document.rows(document.lambdas)
        },
        query=document.query,
        crossing=document.crossing,
        view=ViewEntry(**view_settings),
        frame=frame,
        points=list(zip(*document.points.T.tolist(), document.labels.tolist(), strict=True)),
    )
    return msgspec.json.encode(lab, enc_hook=float) + b"\n"  # the hook is for numpy's floats


def decode(text: str) -> Opened:
    lab = schema.unpack(text, Lab, VERSION)
    points = [point[:2] for point in lab.points]
    named = lab.named(points or [lab.query])
    line = Line(_pair(lab.line.normal), _pair(lab.line.anchor), Fraction(lab.line.scale))
    lambdas = {row: _number(value) for row, value in lab.lambdas.items()}
    if not any(line.theta):
        raise schema.damaged(tr("The line has no direction."))
    if any(row >= len(points) or value < 0 for row, value in lambdas.items()):
        raise schema.damaged(tr("A λ is negative, or belongs to no point."))
    if lab.frame and not all(low < high for low, high in zip(*lab.frame, strict=True)):
        raise schema.damaged(tr("The frame has no area."))
    document = replace(
        edits.add(named, points, [point[2] for point in lab.points]),
        credit=_credit(lab),
        line=line,
        lambdas=lambdas,
        query=lab.query,
        crossing=lab.crossing,
    )
    return Opened(document, _look(lab.view), lab.frame)


def _look(entry: ViewEntry) -> dict[str, object]:
    """Overlays and flags that this version does not know are passed over: they hold no data."""
    for value, known in ((entry.step, STEPS), (entry.notation, NOTATIONS)):
        if value not in known:
            raise schema.damaged(tr("“{word}” is not a known step or notation.", word=value))
    return msgspec.structs.asdict(entry) | {
        "overlays": {
            o: entry.overlays[name] for o in Overlay if (name := o.name.lower()) in entry.overlays
        },
        "flags": frozenset(flag for flag in _LASTING if flag in entry.flags),
    }


def _credit(lab: Lab) -> str:
    """A credit marks the names as ours to translate, which names with placeholders are not."""
    words = "".join([lab.credit, *lab.features, lab.classes.positive, lab.classes.negative])
    return "" if set(words) & set("{}") else lab.credit


def _written(value: Number) -> float | str:
    """A fraction as text, so that it stays exact."""
    if isinstance(value, Fraction) and max(abs(value.numerator), value.denominator) < 10**_DIGITS:
        return str(value)
    return float(value)


def _written_pair(vector: Vector) -> tuple[float | str, float | str]:
    return _written(vector[0]), _written(vector[1])


def _number(value: float | str) -> Number:
    return Fraction(value) if isinstance(value, str) else value


def _pair(values: tuple[float | str, float | str]) -> Vector:
    return _number(values[0]), _number(values[1])
