"""The question that ends each chapter. Each states its own setting, whatever the scene's is."""

from typing import NamedTuple

from svmgui.lesson.step import Chapter
from svmgui.text.language import tr_noop


class Choice(NamedTuple):
    text: str
    reason: str  # why it is right, or the mistake that leads to it
    right: bool = False


class Question(NamedTuple):
    text: str
    choices: tuple[Choice, ...]


QUESTIONS = {
    Chapter.MARGINS: Question(
        tr_noop(
            "The planes are f = +1 and f = −1, and θ = (3, 4). How wide is the band between them?"
        ),
        (
            Choice(
                "1/5",
                tr_noop(
                    "That is the margin 1/‖θ‖, from the boundary to one plane. The band has two "
                    "such halves."
                ),
            ),
            Choice("2/5", tr_noop("‖θ‖ = 5, and the width is 2/‖θ‖."), right=True),
            Choice(
                "2/25",
                tr_noop("That divides by ‖θ‖² = 25. A distance needs the length ‖θ‖ itself."),
            ),
            Choice(
                "10",
                tr_noop(
                    "That multiplies by ‖θ‖. With a longer θ the score changes faster, so the "
                    "planes are closer."
                ),
            ),
        ),
    ),
    Chapter.PRIMAL: Question(
        tr_noop(
            "Under a hard margin, a point has y·f(x) = 3 at the optimum. What is its constraint?"
        ),
        (
            Choice(
                tr_noop("Violated"),
                tr_noop("The constraint asks for at least 1, not for exactly 1."),
            ),
            Choice(
                tr_noop("Active"),
                tr_noop(
                    "An active constraint holds with equality: y·f(x) = 1, on the edge of the band."
                ),
            ),
            Choice(
                tr_noop("Inactive"),
                tr_noop(
                    "3 > 1 leaves room to spare, so the point could move a little and change "
                    "nothing."
                ),
                right=True,
            ),
        ),
    ),
    Chapter.LAGRANGIAN: Question(
        tr_noop(
            "Three points have the labels +1, +1 and −1. At the optimum λ₁ = 1 and λ₂ = 2. "
            "What is λ₃?"
        ),
        (
            Choice("−3", tr_noop("No λ is negative. The sign belongs to y.")),
            Choice("0", tr_noop("Then Σλᵢyᵢ would be 3. Stationarity in θ₀ needs it to be 0.")),
            Choice(
                "3/2",
                tr_noop(
                    "That is the mean of the other two. It is the totals of the two classes that "
                    "must be equal."
                ),
            ),
            Choice("3", tr_noop("Σλᵢyᵢ = 1 + 2 − λ₃ must be 0."), right=True),
        ),
    ),
    Chapter.DUAL: Question(
        tr_noop(
            "The only points are (0, 0) and (2, 0), one of each class. With a hard margin, "
            "what is the λ of each?"
        ),
        (
            Choice(
                "1/4",
                tr_noop(
                    "That is the best λ for λ − 2λ². Both points count in the sum of the λ, which "
                    "makes it 2λ − 2λ²."
                ),
            ),
            Choice(
                "1/2",
                tr_noop("The dual is 2λ − 2λ², and its derivative 2 − 4λ is zero there."),
                right=True,
            ),
            Choice(
                "1",
                tr_noop(
                    "That is 2 over the distance. The dual has the square of the distance, which is"
                    " 4."
                ),
            ),
            Choice(
                "2", tr_noop("That is the width of the band. The wider the band, the smaller λ is.")
            ),
        ),
    ),
    Chapter.KKT: Question(
        tr_noop(
            "Under a hard margin, a point lies exactly on the margin at the optimum. What "
            "follows for its λ?"
        ),
        (
            Choice(
                tr_noop("It is positive"),
                tr_noop(
                    "λ > 0 puts a point on the margin, but not the other way round: a point can "
                    "touch the band without holding it."
                ),
            ),
            Choice(
                tr_noop("It is zero"),
                tr_noop("It is a point outside the margin whose λ must be zero."),
            ),
            Choice(
                tr_noop("It may be zero or positive"),
                tr_noop(
                    "In λ·(y·f(x) − 1) = 0 the bracket is already zero, so this condition leaves λ "
                    "free."
                ),
                right=True,
            ),
        ),
    ),
    Chapter.PREDICTION: Question(
        tr_noop(
            "The support vectors are (2, 0) with y = +1 and (0, 0) with y = −1. Each has λ "
            "= 1/2, and θ₀ = −1. What is f at (3, 5)?"
        ),
        (
            Choice(
                "−4",
                tr_noop(
                    "The labels are the wrong way round: the term of (2, 0) is added, as its y is "
                    "+1."
                ),
            ),
            Choice(
                "2",
                tr_noop(
                    "The inner products are 6 and 0, so f = ½·6 − ½·0 − 1, and the prediction is "
                    "+1."
                ),
                right=True,
            ),
            Choice(
                "3", tr_noop("That is the sum over the support vectors. θ₀ is still to be added.")
            ),
            Choice("5", tr_noop("Each inner product must be multiplied by its λ.")),
        ),
    ),
    Chapter.BEYOND: Question(
        tr_noop(
            "Under a soft margin with C = 2, a point has y·f(x) = 1/2 at the optimum. What "
            "is its λ?"
        ),
        (
            Choice(
                "0",
                tr_noop(
                    "It is on the right side of the boundary, but inside the margin. λ = 0 needs "
                    "y·f(x) ≥ 1."
                ),
            ),
            Choice(
                "1/2",
                tr_noop(
                    "That is its slack ξ. A λ strictly between 0 and C belongs to a point exactly "
                    "on the margin."
                ),
            ),
            Choice(
                "1",
                tr_noop(
                    "That is C·ξ, which the point adds to the objective. Its λ does not depend on "
                    "how far inside it is."
                ),
            ),
            Choice("2", tr_noop("Every point with slack has λ = C."), right=True),
        ),
    ),
    Chapter.IN_PRACTICE: Question(
        tr_noop(
            "Of 100 people, 5 are ill. A model calls everyone healthy. What is its recall "
            "for the ill?"
        ),
        (
            Choice(
                "0%",
                tr_noop("It finds none of the 5, although it is right about 95 people in 100."),
                right=True,
            ),
            Choice(
                "5%",
                tr_noop(
                    "That is the share of people who are ill. Recall is the share of the ill who "
                    "are found."
                ),
            ),
            Choice(
                "50%",
                tr_noop(
                    "That is the balanced accuracy, which is the mean of the two classes' recalls."
                ),
            ),
            Choice("95%", tr_noop("That is the accuracy, which here counts only the healthy.")),
        ),
    ),
}
