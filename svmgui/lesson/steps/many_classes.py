"""Three or more classes, as several two-class problems that decide together."""

import math
from dataclasses import replace

import numpy as np

from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values, combined_counts, outline, place
from svmgui.models import messages
from svmgui.models.multiclass import MulticlassOptimum
from svmgui.text.language import tr_noop
from svmgui.text.number_format import Style, numeral
from svmgui.view import palette
from svmgui.view.view import EVERYTHING, Overlay, View

MOST_PROBLEMS = 6
MOST_RANKED = 5  # classes


def _values(scene: Scene) -> Values | None:
    query = scene.document.query
    if not scene.multiclass:
        if not scene.optimum:
            return None
        score = scene.optimum.score(query)
        return {"query": place(query), "score": None if math.isnan(score) else score}
    if not (whole := scene.multiclass.optimum):
        return {"trouble": messages.combined_trouble(scene.multiclass)}
    return {"query": place(query), **combined_counts(whole), **_decision(whole)}


def _decision(optimum: MulticlassOptimum) -> Values:
    """How the problems decide on the query point. Of many, the leading classes' are shown."""
    voting, exact = optimum.voting, optimum.scores_at(optimum.document.query)
    scores = np.array(exact, dtype=float)
    if np.isnan(scores).any():  # a typed kernel has no value there
        return {"winner": None}
    votes = voting.rule.votes(scores)
    ranked = np.argsort(-votes, kind="stable").tolist()

    def named(index: int) -> Values:
        return {
            "name": messages.class_title(optimum.document, index),
            "colour": palette.shade(palette.CLASSES[index]),
            "outline": outline(index),
        }

    def problem(k: int) -> Values:
        positive, negative = voting.pairs[k]
        return {
            "positive": named(positive),
            "negative": None if negative is None else named(negative),
            "target": f"view:{positive},{'' if negative is None else negative}",
            "score": numeral(exact[k], Style.DECIMALS),
        }

    def standing(k: int) -> list[int]:
        return sorted(
            (ranked.index(c) for c in voting.rule.pairs[k] if c is not None), reverse=True
        )

    shown = sorted(sorted(range(len(scores)), key=standing)[:MOST_PROBLEMS])
    return {
        "rows": [problem(k) for k in shown],
        "votes": [
            named(voting.classes[c]) | {"count": int(votes[c])}
            for c in (ranked[:MOST_RANKED] if voting.counts_votes else ())
        ],
        "winner": named(voting.classes[ranked[0]]),
        "tied": int(voting.leaders(scores).sum()),
    }


def _focused(scene: Scene, target: str) -> View:
    positive, negative = target.split(",")
    return replace(scene.view, focus=(int(positive), int(negative) if negative else None))


STEP = Step(
    id="many-classes",
    chapter=Chapter.IN_PRACTICE,
    title=tr_noop("Many classes"),
    values=_values,
    overlays=EVERYTHING - {Overlay.WIDTH, Overlay.THETA} | {Overlay.PROBE, Overlay.PAIRS},
    example="iris-species",
    clicked=_focused,
    all_classes=True,
)
