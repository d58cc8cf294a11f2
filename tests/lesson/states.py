"""The states that every step must read well in, and scenes of them that need no window."""

from dataclasses import replace
from functools import cache

import numpy as np

from solver import RBF, Polynomial
from solver.arithmetic import finished
from svmgui.document import classes, edits
from svmgui.document.document import Document, Strategy
from svmgui.examples.catalogue import EXAMPLES
from svmgui.kernels.typed import TypedKernel, TypedMap
from svmgui.lesson.blocks import Part, request
from svmgui.lesson.course import STEPS
from svmgui.lesson.scene import Scene
from svmgui.lesson.typst_render import typeset
from svmgui.models import student_edits
from svmgui.models.analysis import Analysis, Outcome, analyse
from svmgui.models.multiclass import analyse_all
from svmgui.view.view import View
from tests.data import breast_cancer
from tests.student import NUMBERS, squashed

NARROWEST_CARD = 408


def example(name):
    return EXAMPLES[name].document()


def points(signs, places, **settings):
    labels = [1 if sign == "+" else -1 for sign in signs]
    return _document(places, labels, **settings)


def _document(places, labels, **settings):
    empty = Document.empty(tuple(f"x{k + 1}" for k in range(len(places[0]))))
    return replace(student_edits.begin(edits.add(empty, places, labels)), **settings)


def clouds(count, apart, dimension=2, **settings):
    """Two classes with coordinates of 16 digits, as a table of measurements may have."""
    labels = np.repeat([1, -1], count // 2)
    noise = np.random.default_rng(1).normal(size=(count, dimension))
    shift = np.outer(labels, np.resize((apart, 2 / 3), dimension))
    return _document(noise + shift, labels, **settings)


def between(**settings):
    """One feature, with class −1 between the points of class +1."""
    return points("++--+", [(1,), (2,), (4,), (5,), (6,)], **settings)


def intruded(**settings):
    """Seven points, and one of class −1 inside the other's hull."""
    return replace(edits.add(example("seven-points"), (1.5, 2.5), -1), **settings)


def weighted(**settings):
    """The intruded points, with a C three times as large for class −1."""
    return intruded(C=0.5, class_weights=(1.0, 3.0), **settings)


def _rescaled(document, by):
    return student_edits.begin(replace(document, points=document.points * by))


def _without_answer(outcome):
    solved = analysis("seven points")
    return Analysis(solved.task, outcome, start=solved.start)


STATES = {
    "seven points": lambda: example("seven-points"),
    "none": Document,
    "one class": lambda: points("+", [(1, 2)]),
    "two points": lambda: example("two-points"),
    "500 points": lambda: clouds(500, 4),
    "500, soft": lambda: clouds(500, 1, C=1.0),
    "inseparable": intruded,
    "soft": lambda: intruded(C=1.0),
    "θ = 0": lambda: points("++--", [(0, 0), (1, 1), (0, 1), (1, 0)], C=1.0),
    "polynomial": lambda: replace(example("seven-points"), kernel=Polynomial(3, 1.0, 1.0)),
    "RBF, soft": lambda: intruded(C=10.0, kernel=RBF(0.5)),
    "tiny units": lambda: _rescaled(example("seven-points"), 1.234567e-5),
    "concealed": lambda: analysis("seven points").concealed(),
    "pending": lambda: _without_answer(Outcome.PENDING),
}
OTHER_DIMENSIONS = {
    "1 feature": lambda: example("number-line"),
    "1 feature, inseparable": between,
    "1 feature, polynomial": lambda: between(kernel=Polynomial(2, 1.0, 1.0)),
    "1 feature, RBF, soft": lambda: between(kernel=RBF(0.5), C=1.0),
    "3 features": lambda: example("three-features"),
    "3 features, polynomial": lambda: replace(
        example("three-features"), kernel=Polynomial(2, 1, 1)
    ),
    "4 features, soft": lambda: example("iris-4"),
    "4 features, tiny units": lambda: _rescaled(clouds(12, 3, dimension=4), 1.234567e-5),
    "1 feature, a map with a root": lambda: between(kernel=TypedMap("1, √2x, x²")),
    "a map, undefined at the probe": lambda: intruded(
        kernel=TypedMap("sqrt(x1 + 1), 1/(x2 + 2)"), C=1.0, query=(-3.0, 0.0)
    ),
    "3 features, a formula": lambda: replace(
        example("three-features"), kernel=TypedKernel("exp(-‖x−z‖/2) + min(1, 2)·(xᵀz)²")
    ),
    "no kernel": lambda: intruded(kernel=TypedKernel("tanh(dot(x,z)/4)")),
    "a missing feature": lambda: intruded(kernel=TypedMap("x1, x3")),
    "30 features, soft": breast_cancer,
    "30 features, RBF": lambda: replace(breast_cancer(), kernel=RBF(0.03), C=np.inf),
    "30 features, polynomial, soft": lambda: clouds(12, 1, 30, kernel=Polynomial(3, 0.1, 1), C=0.1),
    "500 features": lambda: clouds(12, 1, dimension=500),
}
CLASSES = {
    "weighted": lambda: intruded(C=1.0, class_weights=(0.5, 3.0)),
    "3 classes": lambda: several(3),
    "3 classes, one empty, hard": lambda: classes.add(intruded()),
    "7 classes against the rest, balanced": lambda: several(
        7, strategy=Strategy.OVR, class_weights="balanced"
    ),
}


def several(count, **settings):
    """Classes of unequal sizes and long names, whose rows are mixed."""
    index = np.arange(4 * count + 2)[::-1] % count
    places = np.random.default_rng(2).normal(size=(len(index), 2)) + np.outer(index, (1, 0.5))
    names = tuple(f"{k} is a *class* with a $long name" for k in range(count))
    empty = Document(classes=names, C=1.0, **settings)
    return student_edits.begin(edits.add_to_classes(empty, places.round(1), index))


def _analysed(document):
    return analyse_all(document) if document.many_classes else analyse(document)


@cache
def analysis(state):
    made = (STATES | OTHER_DIMENSIONS | CLASSES)[state]()
    return _analysed(made) if isinstance(made, Document) else made


@cache
def _task_result(task, of, view):
    """With many points, a task is left as it is while the student waits for it."""
    given = task.given(Scene(of, View(**dict(view)), STEPS["overview"]))
    if given is None:
        return {}
    return {task: finished(task.work(*given)) if len(of.document) < 100 else None}


def scene(source, step, language="en", **view):
    """`source` is the name of a state, or a document."""
    of = analysis(source) if isinstance(source, str) else _analysed(source)
    if of.document.many_classes:
        bare = Scene.of(of, View(step=step, language=language, **view), STEPS[step])
        tasks = STEPS[step].background_tasks if bare.optimum else ()
        given = {task: arguments for task in tasks if (arguments := task.given(bare))}
        return replace(bare, task_results={t: finished(t.work(*a)) for t, a in given.items()})
    task_results = {}
    for task in STEPS[step].background_tasks if of.optimum else ():
        task_results |= _task_result(task, of, tuple(view.items()))
    return Scene(of, View(step=step, language=language, **view), STEPS[step], task_results)


def block(scene, part=Part.LIVE):
    return typeset(request(scene, part, NARROWEST_CARD))


def reads(source, step, part=None, **view):
    """What a block says, without spaces; by default, all those under "With your points"."""
    here = scene(source, step, **view)
    return "".join(squashed(block(here, each).text) for each in ([part] if part else NUMBERS))
