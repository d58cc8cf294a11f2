"""The exam method on the user's points: their working, unfolded a line at a time."""

from dataclasses import dataclass, replace
from functools import lru_cache

from svmgui.lesson import controls
from svmgui.lesson.controls import Button
from svmgui.lesson.scene import Animation, Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, point
from svmgui.lesson.working_values import line_values
from svmgui.text.language import tr, tr_noop
from svmgui.view.view import PLAIN, Overlay, View
from svmgui.working.method import MOST_ON_MARGIN, Working, work
from svmgui.working.notation import Line
from svmgui.working.problem import Guess, Role
from svmgui.working.script.whole import script

_MOST_CHOICES = 20  # points that each get a button
_MOST_ROUNDS_OPEN = 3


@dataclass(frozen=True)
class Place:
    """How far the working has been unfolded."""

    round: int | None  # None before the first round
    solved: bool  # whether that round has found its f
    judged: bool  # whether it has reached its verdict


def working_of(scene: Scene) -> Working | None:
    if not scene.optimum:
        return None
    if scene.view.guess is None:
        return work(scene.optimum)
    margin, at_C = map(scene.task.rows, scene.view.guess)
    if not scene.document.soft:
        margin, at_C = margin + at_C, []
    return work(scene.optimum, Guess.of(margin[:MOST_ON_MARGIN], at_C))


def place_of(scene: Scene, working: Working) -> Place:
    return _places(working, scene.view.fractions)[scene.frame]


@lru_cache(maxsize=8)
def _places(working: Working, fractions: bool) -> list[Place]:
    """One for each line. They are the same in every language."""
    lines, places = script(working, fractions), list[Place]()
    for k, line in enumerate(lines):
        if line.round is None:
            places.append(places[-1] if places else Place(None, False, False))
        else:
            places.append(Place(line.round, line.solved, lines[k + 1].round != line.round))
    return places


def _last_frame(scene: Scene) -> int:
    working = working_of(scene)
    return len(_places(working, scene.view.fractions)) - 1 if working and working.rounds else 0


def _values(scene: Scene) -> Values | None:
    if not (working := working_of(scene)):
        return None
    lines = script(working, scene.view.fractions)
    shown = lines[: scene.frame + 1] if working.rounds else lines
    guess = working.opening.guess
    rows = range(len(scene.task)) if working.rounds else range(0)
    choices = rows if len(rows) <= _MOST_CHOICES else sorted({*guess.rows, *scene.selected})
    return {
        "choices": [
            point(scene, row, role=guess.role(row).name.lower())
            for row in choices[: _MOST_CHOICES if rows else 0]
        ],
        "lines": line_values(scene.task, _folded(shown, len(working.rounds))),
        "more": len(shown) < len(lines),
    }


def _folded(lines: list[Line], rounds: int) -> list[Line]:
    """Of many rounds, those between the first and the latest keep only their guess and verdict."""
    if rounds <= _MOST_ROUNDS_OPEN:
        return lines
    latest, kept = max(line.round or 0 for line in lines), list[Line]()
    for k, line in enumerate(lines):
        if line.round in (None, 0, latest) or line.heading or lines[k - 1].heading:
            kept.append(line)
        elif lines[k + 1].round != line.round:
            kept += [Line(tr("Move the slider back to see this round in full.")), line]
    return kept


def _with_guess(scene: Scene, guess: Guess) -> View:
    if len(guess.margin) > MOST_ON_MARGIN:
        return scene.view
    margin, at_C = (frozenset(scene.task.ids[list(r)].tolist()) for r in (guess.margin, guess.at_C))
    return replace(scene.view, guess=(margin, at_C))


def _first_guess(scene: Scene) -> Guess:
    working = working_of(scene)
    return working.opening.guess if working else Guess()


def _clicked(scene: Scene, target: str) -> View:
    """`more` shows another line. A point's id gives that point its next role in the guess."""
    if target == "more":
        frame = scene.frame + 1
        return replace(scene.view, frame=frame if frame < scene.last_frame else None)
    guess, rows = _first_guess(scene), scene.task.rows([int(target)])
    after_margin = Role.AT_C if scene.document.soft else Role.OUTSIDE
    following = {Role.OUTSIDE: Role.MARGIN, Role.MARGIN: after_margin, Role.AT_C: Role.OUTSIDE}
    return _with_guess(scene, guess.moved(rows, following[guess.role(rows[0])]) if rows else guess)


def _selection_on_margin(scene: Scene) -> View:
    return _with_guess(
        scene, Guess.of((), _first_guess(scene).at_C).moved(scene.selected, Role.MARGIN)
    )


def _can_select(scene: Scene) -> object:
    return scene.last_frame and 0 < len(scene.selected) <= MOST_ON_MARGIN


_CONTROLS = (
    Button(
        tr_noop("One at a time"),
        lambda s: replace(s.view, frame=0),
        lambda s: s.last_frame and s.view.frame is None and not _can_select(s),
    ),
    Button(
        tr_noop("Show all"),
        lambda s: replace(s.view, frame=None),
        lambda s: s.view.frame is not None and not _can_select(s),
    ),
    Button(tr_noop("Guess the selected points"), _selection_on_margin, _can_select),
    Button(
        tr_noop("Put it at C"),
        lambda s: _with_guess(s, _first_guess(s).moved(s.selected, Role.AT_C)),
        lambda s: s.document.soft and _can_select(s),
    ),
    Button(
        tr_noop("Suggest a guess"), lambda s: replace(s.view, guess=None), lambda s: s.view.guess
    ),
    controls.frame_slider(tr_noop("shown"), lambda s: f"{s.frame + 1} / {s.last_frame + 1}"),
)

STEP = Step(
    id="by-hand",
    chapter=Chapter.PREDICTION,
    title=tr_noop("By hand"),
    values=_values,
    overlays=PLAIN | {Overlay.WORKING},
    controls=_CONTROLS,
    clicked=_clicked,
    example="li-hang-7.2",
    animation=Animation(_last_frame, seconds=60, stepped=True),
)
