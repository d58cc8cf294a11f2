"""The start of a round: the guess, its reason, and the inner products that it needs."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from svmgui.exact_math import magnitude
from svmgui.kernels.typed import TypedMap
from svmgui.models import mapping
from svmgui.text.language import tr, tr_noop
from svmgui.working.guessing import Opening, Reason
from svmgui.working.notation import Line
from svmgui.working.problem import Guess
from svmgui.working.script.algebra import chain
from svmgui.working.script.writer import Writer

MOST_TABULATED = 8  # points

_REASONS = {
    Reason.CORNERS: tr_noop("The classes come closest at points {lone} and {facing}."),
    Reason.EDGE: tr_noop(
        "The classes come closest where point {lone} faces the edge between "
        "points {facing} and {second}."
    ),
    Reason.EQUALLY_NEAR: tr_noop(
        "The classes come equally close in several places, as facing edges or by symmetry. "
        "Take every point there."
    ),
    Reason.FACING: tr_noop(
        "The boundary must pass wherever the classes meet. So, for each point, take its nearest "
        "neighbour in the other class."
    ),
    Reason.EVERY_POINT: tr_noop(
        "With so few points and so rich a kernel, each point is a corner of its class's hull in "
        "the feature space. So start with them all."
    ),
    Reason.BAND: tr_noop(
        "Sketch a few bands with each edge on a point, and keep the one that best trades width "
        "against slack. Points on its edges are on the margin, and points past them are at $C$."
    ),
    Reason.ONE_PLACE: tr_noop("No distance tells these points apart, so start with them all."),
    Reason.OWN: tr_noop("This is your own guess."),
    Reason.SOLVER: tr_noop(
        "There are too many support vectors to pick out by eye, so this guess is the solver's."
    ),
}


def reason(writer: Writer, opening: Opening) -> Line:
    numbers = map(writer.problem.task.number, opening.bridge)
    ends = dict(zip(("lone", "facing", "second"), numbers, strict=False))
    return Line(tr(_REASONS[opening.reason], **ends), rows=tuple(opening.guess.rows))


def statement(writer: Writer, guess: Guess) -> Iterator[Line]:
    sentences = [
        tr("Guess on the margin: {points}.", points=writer.found.points(guess.margin) or tr("none"))
    ]
    if guess.at_C:
        sentences.append(tr("With $λ = C$: {points}.", points=writer.found.points(guess.at_C)))
    if len(guess.rows) < len(writer.problem):
        sentences.append(tr("Every other point has $λ = 0$."))
    yield Line(" ".join(sentences), rows=tuple(guess.rows))


def gram(writer: Writer, rows: Sequence[int]) -> Iterator[Line]:
    number = writer.problem.task.number
    problem, given = writer.problem, writer.given
    if problem.task.document.linear:
        yield Line(tr("Tabulate the inner product $Kᵢₖ$ of points $i$ and $k$."))
    else:
        yield from _images(writer, rows)
        yield Line(tr("The Gram matrix: $Kᵢₖ$ is the kernel's value for points $i$ and $k$."))
    if len(rows) > MOST_TABULATED:
        yield Line(tr("For {n} points the table is too large to show.", n=len(rows)))
        return
    if writer.writes_theta and len(rows) > 1:
        i, k = max(combinations(rows, 2), key=lambda ik: magnitude(problem.gram(ik[0])[ik[1]]))
        a, b = (problem.x[row].tolist() for row in (i, k))
        products = " + ".join(
            f"{given.factor(p)}·{given.factor(q)}" for p, q in zip(a, b, strict=True)
        )
        worked = chain("Kᵢₖ", products, given.number(problem.gram(i)[k]))
        yield Line(f"$i = {number(i)}, k = {number(k)}$:", (worked,), rows=(i, k))
    body = [(str(number(i)), *(given.number(problem.gram(i)[k]) for k in rows)) for i in rows]
    yield Line(table=(("Kᵢₖ", *(str(number(k)) for k in rows)), *body), rows=tuple(rows))


def _images(writer: Writer, rows: Sequence[int]) -> Iterator[Line]:
    task = writer.problem.task
    if isinstance(task.document.kernel, TypedMap) and len(rows) <= MOST_TABULATED:
        yield Line(tr("Map each point by $φ$. The kernel is the inner product of the results."))
        for row, image in zip(rows, mapping.images(task, rows, writer.given.style), strict=True):
            yield Line(writer.point(row), (f"φ {mapping.stated(image)}",), rows=(row,))
