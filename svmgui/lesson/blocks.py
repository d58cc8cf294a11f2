"""The blocks of a lesson page, each as the JSON from which Typst sets it."""

import json
from enum import StrEnum, auto
from fractions import Fraction

import numpy as np

from svmgui.document.document import Strategy
from svmgui.lesson.course import STEPS
from svmgui.lesson.scene import Scene
from svmgui.lesson.values import Values, outline, shown_features
from svmgui.models import messages
from svmgui.text.number_format import Numeral, coordinate
from svmgui.view import palette
from svmgui.view.view import Flag

PLOT_HEIGHT = 240  # where nothing limits it


class Part(StrEnum):
    TITLE = auto()
    IDEA = auto()
    WORDS = auto()  # the idea without its formula,
    FORMULA = auto()  # and that formula, for a page on which a plot comes between them
    DERIVATION = auto()
    RESULT = auto()
    PLOT = auto()
    LIVE = auto()
    DETAILS = auto()
    QUESTION = auto()
    ASKED = auto()

    @property
    def live(self) -> bool:
        """Whether it shows the student's numbers."""
        return self in (Part.RESULT, Part.PLOT, Part.LIVE, Part.DETAILS)


def colours() -> dict[str, str]:
    """The theme's, under the names that resources/lessons/kit/setting.typ reads."""
    return {name.lower(): colour for name, colour in palette.by_name().items()}


def request(scene: Scene, part: Part, width: int, height: int = PLOT_HEIGHT) -> str:
    """Equal requests give equal blocks, so a request holds only what its part depends on.

    A plot is no taller than `height`. Any other block is as tall as it needs to be.
    """
    document, view = scene.document, scene.view
    data: Values = {
        "step": scene.step.id,
        "part": part,
        "width": width,
        "language": view.language,
        "notation": view.notation,
        "soft": document.soft,
        "kernel": not document.linear,
        "dimension": document.dimension,
        "features": [k + 1 for k in shown_features(document.dimension)],
        "colours": colours(),
    }
    if document.weighted:
        data["weighted"] = True
    if document.many_classes:
        data |= _many_classes(scene)
    if part is Part.DERIVATION:
        data["unfolded"] = view.unfolded
    elif part is Part.QUESTION:
        data["revealed"] = Flag.ANSWER in view.flags
    elif part.live:
        data |= _live(scene, part)
    if part is Part.PLOT:
        data["height"] = height
    return json.dumps(_plain(data, scene))


def _many_classes(scene: Scene) -> Values:
    """The two sides take the colours and the shapes that their classes have on the canvas."""
    sides = {"positive": 1, "negative": -1}
    classes = {side: scene.task.classes(label) for side, label in sides.items()}
    return {
        "combined": scene.combined is not None,
        "against-rest": scene.document.strategy is Strategy.OVR,
        "colours": colours() | {side: palette.shade(scene.colour(y)) for side, y in sides.items()},
        "shapes": {
            side: outline(own[0]) if len(own) == 1 else None for side, own in classes.items()
        },
    }


def _live(scene: Scene, part: Part) -> Values:
    step = STEPS[scene.step.id]
    optional = {Part.RESULT: step.result, Part.PLOT: step.plot, Part.DETAILS: step.details}
    source = optional.get(part, step.values)
    if source is None:
        return {"values": None}
    values = source(scene)
    focused = scene.multiclass and not scene.combined
    analysis, document = scene.analysis, scene.document
    if values is not None:
        values |= {"count": len(scene.task), "C": coordinate(document.C) if document.soft else None}
    return {
        "values": values,
        "outcome": analysis.outcome.value,
        "trouble": scene.trouble,
        "sides": [messages.side_title(scene.task, y) for y in (1, -1)] if focused else None,
        "prices": messages.class_prices(scene.task) if document.weighted else None,
    }


def _plain(value: object, scene: Scene) -> object:
    """Every quantity becomes a numeral; plain ints are counts and stay as they are."""
    if isinstance(value, Fraction | float):
        value = scene.numeral(value)
    if isinstance(value, Numeral):
        return vars(value)
    if isinstance(value, dict):
        return {key: _plain(item, scene) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item, scene) for item in value]
    return value.item() if isinstance(value, np.generic) else value
