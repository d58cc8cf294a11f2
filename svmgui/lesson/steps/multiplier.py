"""A first Lagrange multiplier, on min x² with x ≥ b. It does not depend on the points."""

from dataclasses import replace
from fractions import Fraction

from svmgui.lesson.controls import Slider, Sliders
from svmgui.lesson.scene import Scene
from svmgui.lesson.step import Chapter, Step
from svmgui.lesson.values import Values
from svmgui.text.language import notate, tr_noop
from svmgui.text.number_format import Numeral, Style, numeral
from svmgui.view.view import MARGIN_BAND

# steps/multiplier.typ draws its axes to fit these ranges.
_TICK = Fraction(1, 10)
_LOWEST_BOUND, _HIGHEST_BOUND, _HIGHEST_LAMBDA = -1, 2, 5


def allows(bound: Fraction, price: Fraction) -> bool:
    return _LOWEST_BOUND <= bound <= _HIGHEST_BOUND and 0 <= price <= _HIGHEST_LAMBDA


def _decimal(value: Fraction) -> Numeral:
    return numeral(value, Style.DECIMALS)


def _values(scene: Scene) -> Values:
    bound, price = scene.view.bound, scene.view.multiplier
    best = max(bound, Fraction(0))
    least = price * bound - price**2 / 4
    numbers = {
        "bound": bound,
        "price": price,
        "lowest-at": price / 2,
        "least": least,
        "best-x": best,
        "optimum": best**2,
        "short": best**2 - least,
    }
    return {name: _decimal(value) for name, value in numbers.items()}


def _sliders(scene: Scene) -> list[Slider]:
    view = scene.view
    return [
        Slider(
            notate("λ"),
            str(_decimal(view.multiplier)),
            int(view.multiplier / _TICK),
            int(_HIGHEST_LAMBDA / _TICK),
            lambda now, position: replace(now.view, multiplier=position * _TICK),
        ),
        Slider(
            "c" if view.notation == "w" else "b",  # there, b is the intercept
            str(_decimal(view.bound)),
            int((view.bound - _LOWEST_BOUND) / _TICK),
            int((_HIGHEST_BOUND - _LOWEST_BOUND) / _TICK),
            lambda now, position: replace(now.view, bound=_LOWEST_BOUND + position * _TICK),
        ),
    ]


STEP = Step(
    id="multiplier",
    chapter=Chapter.LAGRANGIAN,
    title=tr_noop("One multiplier"),
    values=_values,
    plot=_values,
    overlays=MARGIN_BAND,
    controls=(Sliders(_sliders),),
    heading=tr_noop("WITH ONE VARIABLE"),
)
