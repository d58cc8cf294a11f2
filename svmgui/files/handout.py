"""A scene on paper: its figure, its table, the lecture with its numbers, and its working."""

import json
from dataclasses import replace

from svmgui.lesson import blocks, typst_render
from svmgui.lesson.course import STEPS
from svmgui.lesson.scene import Scene, Subject
from svmgui.lesson.values import Values, choose, kernel_values, nearest_first, point, shown_features
from svmgui.lesson.working_values import whole_working
from svmgui.models import student_edits
from svmgui.models.messages import feature_names
from svmgui.text.number_format import coordinate
from svmgui.view.view import Overlay, View

MOST_ROWS = 30
_STEPS = ("primal", "lagrangian", "stationarity", "dual", "kkt", "intercept", "prediction")


def subject(scene: Scene) -> Scene:
    """What a handout is about: the optimum, whatever the step on screen makes of it.

    Of many classes it is that of the problem in focus, or else of the first.
    """
    seen = scene.view
    view = View(
        language=seen.language,
        notation=seen.notation,
        fractions=seen.fractions,
        equal_axes=seen.equal_axes,
        pair=seen.pair,
        camera=seen.camera,
        overlays={Overlay.PROBE: True, **seen.overlays},
    )
    if not scene.multiclass:
        return Scene(scene.analysis, view, STEPS[view.step])
    focus = (scene.multiclass.needed[0] if scene.combined else scene.analysis).task.pair
    return Scene.of(scene.multiclass, replace(view, focus=focus), STEPS[view.step])


def pdf(scene: Scene, figure: bytes, lecture: bool = True) -> bytes:
    """`scene` comes from `subject`, and `figure` is its picture as SVG.

    Without the `lecture`, only the working by hand follows the figure and the table.
    """
    document, at_best = scene.document, _at_the_optimum(scene)
    steps = [_step(replace(at_best, step=STEPS[name])) for name in _STEPS if lecture]
    names = feature_names(document)
    request = json.loads(blocks.request(scene, blocks.Part.LIVE, width=0)) | {
        "trouble": scene.trouble,
        "printed": True,
        "figure": figure.decode(),
        "count": len(scene.task),
        "C": coordinate(document.C) if document.soft else None,
        "similarity": kernel_values(document.kernel),
        "axes": [names[k] for k in shown_features(document.dimension)],
        "rows": _rows(scene),
        "steps": steps,
        "working": scene.optimum and whole_working(scene.optimum, scene.view.fractions),
    }
    return typst_render.pdf("print/handout.typ", request, system_fonts=True)


def _at_the_optimum(scene: Scene) -> Scene:
    """Some steps work with the student's line and λ, so the optimum's take their place."""
    analysis = scene.analysis
    if not scene.optimum:
        return scene
    line, lambdas = (
        student_edits.adopt_line(analysis).line,
        student_edits.adopt_lambdas(analysis).lambdas,
    )
    document = replace(scene.document, line=line, lambdas=lambdas)
    return replace(scene, analysis=analysis.of(document))


def _step(scene: Scene) -> Values:
    """With no solution to put in, a step keeps its formulas and has no numbers."""
    optimum = scene.optimum
    true = optimum and (optimum.norm_squared or scene.step.subject is Subject.OPTIMUM)
    live = json.loads(blocks.request(scene, blocks.Part.LIVE, width=0)) if true else {}
    step = STEPS[scene.step.id]
    return {"name": step.id, "values": live.get("values"), "plotted": step.plot is step.values}


def _rows(scene: Scene) -> list[Values]:
    """Of a long table, the points nearest to the boundary."""
    optimum = scene.optimum
    if not optimum:
        return [point(scene, row) for row in range(min(len(scene.task), MOST_ROWS))]
    return [
        point(
            scene,
            row,
            margin=scene.numeral(optimum.margins[row]),
            weight=scene.numeral(optimum.lambdas[row]),
            status=scene.status(row),
        )
        for row in choose(scene, nearest_first(optimum), MOST_ROWS)
    ]
