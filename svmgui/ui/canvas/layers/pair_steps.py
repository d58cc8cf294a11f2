"""The steps that work on two λ at a time: the pair, and the boundary that the λ give."""

from svmgui.lesson.steps.smo import next_step, run_of
from svmgui.lesson.steps.two_points import pair_answer
from svmgui.models.smo import PairStep
from svmgui.text.language import notate, tr
from svmgui.text.number_format import subscript
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.layers.lines import level_set
from svmgui.ui.canvas.layers.replay import classifier, rings
from svmgui.ui.canvas.painter import DOTTED, Stroke, Text, tint
from svmgui.view.palette import ACCENT, INK, MUTED


def pair_alone(context: PaintContext) -> None:
    if answer := pair_answer(context.scene):
        classifier(context, answer.score, INK, tr("these two alone"))
        if not answer.whole:
            _optimum(context)
        _pair(context, answer.step, ["x⁺", "x⁻"])


def smo_so_far(context: PaintContext) -> None:
    scene = context.scene
    if not (run := run_of(scene)):
        return
    step = next_step(scene)
    name = tr("after step {k}", k=run.steps) if step else tr("the optimum")
    classifier(context, run.score, INK, name)
    rings(context, run.reached.lambdas > 0)
    if step:
        _optimum(context)
        _pair(context, step, [notate(f"λ{subscript(scene.task.number(r))}") for r in step.rows])


def _optimum(context: PaintContext) -> None:
    if optimum := context.scene.optimum:
        level_set(context, optimum.score_function, 0, Stroke(MUTED, 2, DOTTED), tr("the optimum"))


def _pair(context: PaintContext, step: PairStep, names: list[str]) -> None:
    ends, radius = context.pixels[list(step.rows)], 3 * context.radius
    context.painter.line(ends, Stroke(ACCENT, 1.6))
    context.labels.avoid_line(ends)
    for at, other, name in zip(ends, ends[::-1], names, strict=True):
        context.painter.circles(at, radius, fill=tint(ACCENT, 0.22))
        away = at - other if (at != other).any() else (0.7, -0.7)
        context.labels.add(Beside(Text(name, ACCENT, 16, bold=True), at, radius, away), rank=0)
