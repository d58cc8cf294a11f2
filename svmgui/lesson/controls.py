"""The buttons and sliders that several steps offer, described without widgets."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction

from svmgui.document.document import Document
from svmgui.exact_math import Number, round_step
from svmgui.lesson.scene import Scene
from svmgui.lesson.values import in_turn
from svmgui.models import student_edits
from svmgui.text.language import notate, tr, tr_noop
from svmgui.text.number_format import Style, numeral, subscript
from svmgui.text.number_parser import Unreadable, parse_number
from svmgui.view.palette import ACCENT
from svmgui.view.view import Flag, View

MOST_SLIDERS = 8
TICKS = 100
_LARGEST_LAMBDA = 1e20
_SCALES = tuple(Fraction(n, 20) for n in (*range(1, 20), *range(20, 81, 2)))


@dataclass(frozen=True)
class Button:
    text: str
    edit: Callable[[Scene], Document | View]
    offered: Callable[[Scene], object] = lambda scene: True


@dataclass(frozen=True)
class Toggle:
    text: str
    flag: Flag
    offered: Callable[[Scene], object] = lambda scene: True


@dataclass(frozen=True)
class Slider:
    """One slider as it stands in a scene."""

    name: str
    reading: str
    position: int
    last: int  # the positions are 0 to this
    moved: Callable[[Scene, int], Document | View]
    colour: str = ACCENT
    point: int | None = None  # the id of the point that it belongs to
    typed: Callable[[Scene, str], Document] | None = None  # raises `Unreadable`


@dataclass(frozen=True)
class Sliders:
    of: Callable[[Scene], list[Slider]]


Control = Button | Toggle | Sliders


def label(control: Button | Toggle, scene: Scene) -> str:
    """Its translated text, with {hyperplane} called what it is for this number of features."""
    return tr(control.text, hyperplane=scene.hyperplane)


def _scale_slider(scene: Scene) -> list[Slider]:
    scale = scene.document.line.scale
    return [
        Slider(
            tr("scale a"),
            str(numeral(scale, Style.MIXED)),
            min(range(len(_SCALES)), key=lambda k: abs(_SCALES[k] - scale)),
            len(_SCALES) - 1,
            lambda now, position: student_edits.rescale(now.document, _SCALES[position]),
        )
    ]


def slider_rows(scene: Scene) -> list[int]:
    """The points that get a λ slider: all of a few; else the selected and those that matter."""
    if len(scene.task) <= MOST_SLIDERS:
        return list(range(len(scene.task)))
    touched = in_turn(scene, scene.task.rows(scene.document.lambdas))
    support = in_turn(scene, scene.optimum.support) if scene.optimum else []
    few = len(support) <= MOST_SLIDERS  # then the optimum can be reached, and they come first
    ranked = [*support, *touched] if few else [*touched, *support]
    return sorted(list(dict.fromkeys([*scene.selected, *ranked]))[:MOST_SLIDERS])


def _lambda_sliders(scene: Scene, balanced: bool) -> list[Slider]:
    if not scene.student_model or not len(scene.task):
        return []
    document, optimum, lambdas = scene.document, scene.optimum, scene.student_model.lambdas
    spread = student_edits.spread(document) or 1.0
    largest = float(optimum.solution.lambdas.max()) if optimum else 20 / spread**2
    task, reach = scene.task, round_step(2 * largest)

    def slider(row: int) -> Slider:
        tick = min(reach, task.C_of(row)) / TICKS

        def given(now: Scene, value: Number) -> Document:
            changed = student_edits.set_lambda(now.document, task.document_rows[row], value)
            return student_edits.rebalance(changed, row, task.pair) if balanced else changed

        def moved(now: Scene, position: int) -> Document:
            value: Number = position * tick
            best = optimum.lambdas[row] if optimum else 0
            if best and position and abs(best - value) <= tick:
                value = best  # so that 2/3 can be reached
            return given(now, value)

        return Slider(
            notate(f"λ{subscript(task.number(row))}"),
            scene.numeral(lambdas[row]).hedged,
            min(round(lambdas[row] / tick), TICKS),
            TICKS,
            moved,
            scene.colour(task.labels[row]),
            int(task.ids[row]),
            lambda now, text: given(now, _typed_lambda(text)),
        )

    return [slider(row) for row in slider_rows(scene)]


def _typed_lambda(text: str) -> Number:
    value = parse_number(text.lstrip("≈ "))
    if value < 0:
        raise Unreadable(tr("No λ is negative. The sign belongs to y."))
    if value and not 1 / _LARGEST_LAMBDA <= value <= _LARGEST_LAMBDA:
        raise Unreadable(tr("“{text}” is too large or too small for a λ.", text=text))
    return value


def frame_slider(name: str, reading: Callable[[Scene], str]) -> Sliders:
    def moved(scene: Scene, position: int) -> View:
        frame = None if position == scene.last_frame else position
        return replace(scene.view, frame=frame, flags=scene.view.flags - {Flag.PLAYING})

    return Sliders(
        lambda s: [Slider(tr(name), reading(s), s.frame, s.last_frame, moved)] * bool(s.last_frame)
    )


def _can_compare(scene: Scene) -> object:
    return scene.student_model and scene.optimum


SCALE = Sliders(_scale_slider)
# Under a hard margin these steps normalise the line, which leaves the scale nothing to do.
SOFT_SCALE = Sliders(lambda s: _scale_slider(s) if s.student_model and s.document.soft else [])
LAMBDAS = Sliders(lambda scene: _lambda_sliders(scene, balanced=False))
BALANCED_LAMBDAS = Sliders(lambda scene: _lambda_sliders(scene, balanced=True))

RESET_LINE = Button(
    tr_noop("Reset your {hyperplane}"),
    lambda scene: replace(
        scene.document, line=student_edits.begin(scene.document, scene.task.pair).line
    ),
    lambda scene: scene.student_line,
)
BEST_LINE = Button(
    tr_noop("Use the best {hyperplane}"),
    lambda scene: student_edits.adopt_line(scene.analysis),
    lambda scene: scene.student_line and scene.optimum and scene.optimum.norm_squared,
)
BEST_LAMBDAS = Button(
    tr_noop("Use the best λ"),
    lambda scene: student_edits.adopt_lambdas(scene.analysis),
    _can_compare,
)

PLAY = Toggle(tr_noop("Play / pause"), Flag.PLAYING, lambda scene: scene.last_frame)
EVALUATE = Toggle(tr_noop("Evaluate the model"), Flag.EVALUATE, lambda scene: not scene.view.locked)
