"""The last answer, in grey, while the next is on its way. It is never exported."""

from svmgui.geometry.score_function import ScoreFunction
from svmgui.text.language import tr
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.layers.lines import level_set
from svmgui.ui.canvas.painter import DASHED, Stroke
from svmgui.view.palette import FAINT


def outdated(context: PaintContext) -> None:
    old = context.scene.analysis.outdated
    if old and context.on_screen and not context.scene.student_model:
        score = ScoreFunction.of(old)
        for level in (1, -1):
            level_set(context, score, level, Stroke(FAINT, 1.3, DASHED))
        level_set(context, score, 0, Stroke(FAINT, 2), tr("old boundary"))
