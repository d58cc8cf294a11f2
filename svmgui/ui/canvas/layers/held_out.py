"""One fold of the cross-validation: its points, and the model that never saw them."""

import numpy as np

from svmgui.core.language import tr
from svmgui.core.palette import BAD, INK, MINE
from svmgui.core.studies import Trials
from svmgui.lesson import research
from svmgui.ui.canvas.field import Field
from svmgui.ui.canvas.labels import Beside
from svmgui.ui.canvas.layers.lines import captioned
from svmgui.ui.canvas.layers.regions import tint_sides
from svmgui.ui.canvas.pencil import Stroke, Text
from svmgui.ui.canvas.sketch import MOST_LABELLED, Sketch


def held_out(sketch: Sketch) -> None:
    trials = sketch.scene.found(research.TRIALS)
    if not isinstance(trials, Trials):
        return
    fold = trials.folds[sketch.scene.view.fold % len(trials.folds)]
    if fold.solution and fold.solution.norm_squared:
        field = Field.of(fold.solution, sketch.viewport)
        tint_sides(sketch.pencil, field)
        captioned(sketch, field.curves(0), Stroke(INK, 2), tr("trained without the ringed points"))
    ringed = np.intersect1d(fold.held_out, sketch.rows)
    sketch.pencil.circles(sketch.pixels[ringed], 1.9 * sketch.radius, Stroke(MINE, 2))
    for row in np.intersect1d(fold.wrong, sketch.rows)[: 2 * MOST_LABELLED]:
        text = Text(tr("test error"), BAD, 13, True) if row in ringed else Text("✗", BAD, 13)
        clearance = (2.1 if row in ringed else 1.0) * sketch.radius
        sketch.labels.add(Beside(text, sketch.pixels[row], clearance), int(row not in ringed))
