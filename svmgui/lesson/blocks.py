"""The blocks of a lesson page, each as the JSON from which Typst sets it."""

import json
from enum import StrEnum, auto
from fractions import Fraction

import numpy as np

from svmgui.lesson.course import STEPS
from svmgui.lesson.scene import Scene
from svmgui.lesson.values import Values, shown_features
from svmgui.models import messages
from svmgui.text.number_format import Numeral, coordinate
from svmgui.view import palette
from svmgui.view.view import Flag


class Part(StrEnum):
    IDEA = auto()
    DERIVATION = auto()
    LIVE = auto()
    DETAILS = auto()
    QUESTION = auto()
    ASKED = auto()

    @property
    def live(self) -> bool:
        """Whether it shows the student's numbers."""
        return self in (Part.LIVE, Part.DETAILS)


def colours() -> dict[str, str]:
    """The theme's, under the names that resources/lessons/kit/setting.typ reads."""
    return {name.lower(): colour for name, colour in palette.by_name().items()}


def request(scene: Scene, part: Part, width: int) -> str:
    """Equal requests give equal blocks, so a request holds only what its part depends on."""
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
    if part is Part.DERIVATION:
        data["unfolded"] = view.unfolded
    elif part is Part.QUESTION:
        data["revealed"] = Flag.ANSWER in view.flags
    elif part.live:
        data |= _live(scene, part)
    return json.dumps(_plain(data, scene))


def _live(scene: Scene, part: Part) -> Values:
    step = STEPS[scene.step.id]
    source = step.values if part is Part.LIVE else step.details
    values = source(scene) if source and not scene.obstacle else None
    analysis, document = scene.analysis, scene.document
    if values is not None:
        values |= {"count": len(scene.task), "C": coordinate(document.C) if document.soft else None}
    trouble = [messages.headline(analysis), messages.reason(analysis), messages.advice(analysis)]
    return {
        "values": values,
        "obstacle": scene.obstacle,
        "outcome": analysis.outcome.value,
        "trouble": None if scene.optimum else trouble,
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
