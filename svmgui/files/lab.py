"""The .svmlab file: a whole scene, as JSON. docs/files.md gives the format."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated

import msgspec
import numpy as np

from svmgui.document import edits
from svmgui.document.document import Document, UnusedFeature
from svmgui.document.line import Line
from svmgui.exact_math import Number, Pair, Vector, typed_fraction
from svmgui.files import schema
from svmgui.files.opened import Opened
from svmgui.files.schema import Classes, CommonFields, Value
from svmgui.files.table.cells import tidy
from svmgui.kernels.registry import PARAMETERS
from svmgui.lesson.course import STEPS
from svmgui.lesson.steps import multiplier
from svmgui.lesson.steps.scaling import DECADES
from svmgui.models.task import EXACT_POINTS, BinaryTask
from svmgui.text.language import NOTATIONS, tr
from svmgui.view.view import Flag, Overlay, Tool, View

FORMAT = "svmgui-lab"
PLANAR, GENERAL = 1, 2  # versions: the first holds two features, and two classes of one weight
_REACH = 1e15  # well past the canvas's 10⁹, so that whatever was saved can be opened
_MOST_PAIRS = 1000  # of SMO's steps, which opening replays
_DIGITS = 100  # of a numerator or a denominator

# The names that files store. They never change, whatever the members come to be called.
_LATER_STEPS = {
    "by-hand",
    "scaling",
    "many-classes",
    "imbalance",
    "baselines",
    "multiplier",
    "smo",
    "two-points",
    "valid-kernels",
}  # that a reader of version 1 does not know
_FLAGS = {
    "answer": Flag.ANSWER,
    "mine": Flag.MINE,
    "only_support": Flag.ONLY_SUPPORT,
    "widest": Flag.WIDEST,
}
# A step that opens on the optimum stores this flag for it, and none for the student's own answer.
_OPTIMUM = "optimum"
_OVERLAYS = {
    "grid": Overlay.GRID,
    "sides": Overlay.SIDES,
    "band": Overlay.BAND,
    "boundary": Overlay.BOUNDARY,
    "planes": Overlay.PLANES,
    "width": Overlay.WIDTH,
    "theta": Overlay.THETA,
    "rings": Overlay.RINGS,
    "lambdas": Overlay.LAMBDAS,
    "marks": Overlay.MARKS,
    "slack": Overlay.SLACK,
    "numbers": Overlay.NUMBERS,
    "hulls": Overlay.HULLS,
    "legend": Overlay.LEGEND,
    "origin": Overlay.ORIGIN,
    "probe": Overlay.PROBE,
    "rivals": Overlay.RIVALS,
    "functional": Overlay.FUNCTIONAL,
    "feet": Overlay.FEET,
    "crossing": Overlay.CROSSING,
    "ghost": Overlay.GHOST,
    "links": Overlay.LINKS,
    "pick": Overlay.PICK,
    "bump": Overlay.BUMP,
    "held_out": Overlay.HELD_OUT,
    "replay": Overlay.REPLAY,
    "working": Overlay.WORKING,
    "pairs": Overlay.PAIRS,
    "scalings": Overlay.SCALINGS,
    "threshold": Overlay.THRESHOLD,
    "baselines": Overlay.BASELINES,
    "two_points": Overlay.TWO_POINTS,
    "smo": Overlay.SMO,
}
# A step with one of these works something out from the selected point.
_ABOUT_THE_SELECTION = {Overlay.GHOST, Overlay.PICK, Overlay.BUMP}

Coordinate = Annotated[float, msgspec.Meta(ge=-_REACH, le=_REACH)]
Place = tuple[Coordinate, Coordinate]
Index = Annotated[int, msgspec.Meta(ge=0)]
_WHOLE = rf"[0-9]{{1,{_DIGITS}}}"
Exact = Value | Annotated[str, msgspec.Meta(pattern=rf"^-?{_WHOLE}(/(?!0){_WHOLE})?$")]


class LineEntry(msgspec.Struct):
    normal: tuple[Exact, ...]
    anchor: tuple[Exact, ...]
    scale: Exact


class UnusedEntry(msgspec.Struct):
    name: str
    position: Index
    values: list[Value | None]


class ViewEntry(msgspec.Struct):
    """Its fields have the stored names, and `_view_entry` and `_view_settings` match them up."""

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
    pair: tuple[Index, Index] | msgspec.UnsetType = msgspec.UNSET
    camera: Place | msgspec.UnsetType = msgspec.UNSET
    focus: tuple[Index, Index | None] | msgspec.UnsetType = msgspec.UNSET
    lift_camera: Place | msgspec.UnsetType = msgspec.UNSET
    selection: tuple[Index, ...] | msgspec.UnsetType = msgspec.UNSET  # by position in `points`
    guess: tuple[tuple[Index, ...], tuple[Index, ...]] | msgspec.UnsetType = msgspec.UNSET
    frame: Index | msgspec.UnsetType = msgspec.UNSET
    fold: Index | msgspec.UnsetType = msgspec.UNSET
    bound: Exact | msgspec.UnsetType = msgspec.UNSET
    multiplier: Exact | msgspec.UnsetType = msgspec.UNSET
    smo_pairs: (
        Annotated[tuple[tuple[Index, Index], ...], msgspec.Meta(max_length=_MOST_PAIRS)]
        | msgspec.UnsetType
    ) = msgspec.UNSET
    decade: Annotated[int, msgspec.Meta(ge=-DECADES, le=DECADES)] | msgspec.UnsetType = (
        msgspec.UNSET
    )
    threshold: Value | msgspec.UnsetType = msgspec.UNSET
    probe: bool | msgspec.UnsetType = msgspec.UNSET


class Lab(CommonFields, kw_only=True, tag=FORMAT):
    credit: str = ""
    line: LineEntry
    lambdas: dict[Index, Exact]  # by position in `points`
    query: tuple[Coordinate, ...]
    crossing: tuple[Coordinate, ...]
    view: ViewEntry
    frame: tuple[Place, Place] | None = None
    points: list[
        list[Coordinate]
    ]  # the features, and then the label or, of many classes, its position
    unused: tuple[UnusedEntry, ...] = ()
    originals: list[list[Value]] | None = None
    filled: tuple[tuple[Index, Index], ...] = ()  # positions in `points` and in `features`


def encode(document: Document, view: View, frame: tuple[Pair, Pair] | None = None) -> bytes:
    """In the oldest version that can hold the scene."""
    line, ids = document.line, document.ids
    labels = (
        document.class_index if document.many_classes else BinaryTask(document).labels
    ).tolist()
    version = PLANAR if document.dimension == 2 and not document.unused else GENERAL
    version = GENERAL if _misread_by_version_1(view) or _has_fractions(document) else version
    version = GENERAL if document.many_classes or document.class_weights else version
    version = GENERAL if document.categories or document.filling else version
    originals = document.originals if version == GENERAL else None
    lab = Lab(
        **schema.common_fields(document, FORMAT, version),
        credit=document.credit,
        line=LineEntry(
            tuple(map(_written, line.normal)),
            tuple(map(_written, line.anchor)),
            _written(line.scale),
        ),
        lambdas={
            i: _written(document.lambdas[int(ids[i])]) for i in document.rows(document.lambdas)
        },
        query=document.query,
        crossing=document.crossing,
        view=_view_entry(view, document),
        frame=frame,
        points=[[*x, y] for x, y in zip(document.points.tolist(), labels, strict=True)],
        # NaN is written as null.
        unused=tuple(UnusedEntry(u.name, u.position, u.values.tolist()) for u in document.unused),
        originals=None if originals is None else originals.tolist(),
        filled=tuple((row, k) for row, k in np.argwhere(document.filled).tolist()),
    )
    content = msgspec.json.encode(lab, enc_hook=float) + b"\n"  # the hook is for numpy's floats
    return schema.checked(content, len(document))


def decode(text: str) -> Opened:
    lab = schema.unpack(text, Lab, GENERAL)
    points = [point[:-1] for point in lab.points]
    named = lab.named(points)
    _check(lab)
    line = Line(_vector(lab.line.normal), _vector(lab.line.anchor), Fraction(lab.line.scale))
    lambdas = {row: _number(value) for row, value in lab.lambdas.items()}
    if not any(line.theta):
        raise schema.damaged(tr("The line has no direction."))
    if any(row >= len(points) or value < 0 for row, value in lambdas.items()):
        raise schema.damaged(tr("A λ is negative, or belongs to no point."))
    add = edits.add if isinstance(lab.classes, Classes) else edits.add_to_classes
    document = replace(
        add(named, points, [point[-1] for point in lab.points]),
        credit=_credit(lab),
        unused=tuple(
            UnusedFeature(tidy(u.name), u.position, np.array(u.values, dtype=float))
            for u in lab.unused
        ),
        originals=np.array(lab.originals) if lab.originals and named.scaling else None,
        filling=named.filling and replace(named.filling, blanks=_blanks(lab)),
        line=line,
        lambdas=lambdas,
        query=lab.query,
        crossing=lab.crossing,
    )
    return Opened(document, _view_settings(lab.view, document), lab.frame)


def _misread_by_version_1(view: View) -> bool:
    """Its reader passes over the fields that it does not know, which must not change a result."""
    step = STEPS[view.step]
    drawn = {overlay for overlay in Overlay if view.overlays.get(overlay, overlay in step.overlays)}
    return bool(
        view.step in _LATER_STEPS
        or _OPTIMUM in _flag_names(view)
        or (view.fold and Overlay.HELD_OUT in step.overlays)
        or (view.frame is not None and step.animation)
        or (view.selection and drawn & _ABOUT_THE_SELECTION)
    )


def _has_fractions(document: Document) -> bool:
    """Version 1's reader takes 1/3 for its 16 digits, which can move a point off the margin."""
    if document.scaling or len(document) > EXACT_POINTS:
        return False
    settings = filter(None, (parameter.value(document) for parameter in PARAMETERS))
    return any(map(typed_fraction, [*settings, *document.points.flat]))


def _blanks(lab: Lab) -> tuple[frozenset[int], ...]:
    rows: list[set[int]] = [set() for _ in lab.features]
    for row, feature in lab.filled:
        rows[feature].add(row)
    return tuple(map(frozenset, rows))


def _check(lab: Lab) -> None:
    """What the types of the fields cannot say."""
    count, pair = len(lab.features), lab.view.pair
    if any(len(v) != count for v in (lab.line.normal, lab.line.anchor, lab.query, lab.crossing)):
        raise schema.damaged(tr("A point does not have one value for each feature."))
    if lab.originals and [len(row) for row in lab.originals] != [count] * len(lab.points):
        raise schema.damaged(tr("A point does not have one value for each feature."))
    if not isinstance(lab.classes, Classes):
        schema.check_classes([point[-1] for point in lab.points], len(lab.classes))
    elif wrong := next((n for n, point in enumerate(lab.points, 1) if abs(point[-1]) != 1), 0):
        raise schema.damaged(tr("The label of point {n} is not +1 or −1.", n=wrong))
    if lab.frame and not all(low < high for low, high in zip(*lab.frame, strict=True)):
        raise schema.damaged(tr("The frame has no area."))
    if pair and len(set(pair) & set(range(count))) != 2:
        raise schema.damaged(tr("The axes are not two of the features."))
    if any(not lab.means or row >= len(lab.points) or k >= count for row, k in lab.filled):
        raise schema.damaged(tr("A filled value has no point, feature or mean."))
    margin, at_C = lab.view.guess or ((), ())
    groups = (lab.view.selection or (), margin, at_C, *(lab.view.smo_pairs or ()))
    if any(row >= len(lab.points) for group in groups for row in group):
        raise schema.damaged(tr("The view refers to a point that is not there."))
    if not multiplier.allows(Fraction(lab.view.bound or 0), Fraction(lab.view.multiplier or 0)):
        raise schema.damaged(tr("A slider of the view is out of its range."))
    positions = {u.position for u in lab.unused} & set(range(count + len(lab.unused)))
    if len(positions) < len(lab.unused) or any(
        len(u.values) != len(lab.points) for u in lab.unused
    ):
        raise schema.damaged(tr("An unused feature does not fit the points."))


def _flag_names(view: View) -> tuple[str, ...]:
    names = tuple(name for name, flag in _FLAGS.items() if flag in view.flags)
    if not STEPS[view.step].optimum_first:
        return names
    return (
        tuple(name for name in names if name != "mine") if "mine" in names else (*names, _OPTIMUM)
    )


def _flags(entry: ViewEntry) -> frozenset[Flag]:
    flags = frozenset(flag for name, flag in _FLAGS.items() if name in entry.flags)
    own = STEPS[entry.step].optimum_first and _OPTIMUM not in entry.flags
    return flags | {Flag.MINE} if own else flags


def _view_entry(view: View, document: Document) -> ViewEntry:
    dimension = document.dimension
    names = {overlay: name for name, overlay in _OVERLAYS.items()}
    margin, at_C = (tuple(document.rows(ids)) for ids in view.guess or ((), ()))
    row = {point: k for k, point in enumerate(document.ids.tolist())} if view.smo_pairs else {}
    pairs = tuple((row[i], row[k]) for i, k in view.smo_pairs if i in row and k in row)
    return ViewEntry(
        step=view.step,
        notation=view.notation,
        fractions=view.fractions,
        snap=view.snap,
        equal_axes=view.equal_axes,
        concealed=view.concealed,
        overlays={names[overlay]: on for overlay, on in view.overlays.items()},
        flags=_flag_names(view),
        unfolded=view.unfolded,
        noise=view.noise,
        pair=view.pair if view.pair and dimension > 2 else msgspec.UNSET,
        camera=view.camera if view.camera and dimension == 3 else msgspec.UNSET,
        focus=view.focus if view.focus and document.many_classes else msgspec.UNSET,
        lift_camera=view.lift_camera or msgspec.UNSET,
        selection=tuple(document.rows(view.selection)) or msgspec.UNSET,
        guess=(margin, at_C) if view.guess else msgspec.UNSET,
        frame=msgspec.UNSET if view.frame is None else view.frame,
        fold=view.fold or msgspec.UNSET,
        bound=msgspec.UNSET if view.bound == View.bound else _written(view.bound),
        multiplier=msgspec.UNSET
        if view.multiplier == View.multiplier
        else _written(view.multiplier),
        smo_pairs=pairs or msgspec.UNSET,
        decade=view.decade or msgspec.UNSET,
        threshold=view.threshold or msgspec.UNSET,
        probe=view.probing or msgspec.UNSET,
    )


def _view_settings(entry: ViewEntry, document: Document) -> dict[str, object]:
    """Overlays and flags that this version does not know are passed over: they hold no data."""
    for value, known in ((entry.step, STEPS), (entry.notation, NOTATIONS)):
        if value not in known:
            raise schema.damaged(tr("“{word}” is not a known step or notation.", word=value))

    def ids(rows: tuple[int, ...]) -> frozenset[int]:
        return frozenset(document.ids[list(rows)].tolist())

    overlays = entry.overlays
    return {
        "step": entry.step,
        "notation": entry.notation,
        "fractions": entry.fractions,
        "snap": entry.snap,
        "equal_axes": entry.equal_axes,
        "concealed": entry.concealed,
        "overlays": {_OVERLAYS[name]: on for name, on in overlays.items() if name in _OVERLAYS},
        "flags": _flags(entry),
        "unfolded": entry.unfolded,
        "noise": entry.noise,
        "pair": entry.pair or None,
        "camera": entry.camera or None,
        "focus": entry.focus or None,
        "lift_camera": entry.lift_camera or None,
        "selection": ids(entry.selection or ()),
        "guess": tuple(map(ids, entry.guess)) if entry.guess else None,
        "frame": None if entry.frame is msgspec.UNSET else entry.frame,
        "fold": entry.fold or 0,
        "bound": View.bound if entry.bound is msgspec.UNSET else Fraction(entry.bound),
        "multiplier": View.multiplier
        if entry.multiplier is msgspec.UNSET
        else Fraction(entry.multiplier),
        "smo_pairs": tuple(tuple(document.ids[list(p)].tolist()) for p in entry.smo_pairs or ()),
        "decade": entry.decade or 0,
        "threshold": entry.threshold or 0.0,
        **({"tool": Tool.PROBE} if entry.probe else {}),
    }


def _credit(lab: Lab) -> str:
    """A credit marks the names as ours to translate, which names with placeholders are not."""
    names = [*lab.features, *(u.name for u in lab.unused)]
    words = "".join([lab.credit, *names, *lab.class_names])
    return "" if set(words) & set("{}") else lab.credit


def _written(value: Number) -> float | str:
    """A fraction as text, so that it stays exact."""
    if isinstance(value, Fraction) and max(abs(value.numerator), value.denominator) < 10**_DIGITS:
        return str(value)
    return float(value)


def _number(value: float | str) -> Number:
    return Fraction(value) if isinstance(value, str) else value


def _vector(values: tuple[float | str, ...]) -> Vector:
    return tuple(map(_number, values))
