"""Typst sets the problems and the handout, with the lessons' kit. Values reach it as JSON."""

import json
import threading
from fractions import Fraction

from svmgui.lesson.blocks import colours
from svmgui.lesson.typeset import compiler
from svmgui.lesson.values import Values
from svmgui.text.number_format import Numeral, numeral
from svmgui.view import palette

_PRINTING = threading.Lock()  # a compiler serves one thread, and a cancelled PDF may still have it
with palette.using("light"):  # once, as the theme must not change under the window's thread
    _PAPER_COLOURS = colours()


def pdf(source: str, request: Values, system_fonts: bool = False) -> bytes:
    """`source` is a file of resources/lessons. Paper is white, whatever the theme."""
    inputs = _inputs(request, _PAPER_COLOURS)
    with _PRINTING:
        printer = compiler(source, system_fonts=system_fonts)
        output = printer.compile(format="pdf", sys_inputs=inputs)
    assert isinstance(output, bytes)
    return output


def svg(source: str, request: Values) -> tuple[bytes, str]:
    """One page, and the same in plain words."""
    output = compiler(source).compile(format="svg", sys_inputs=_inputs(request, colours()))
    assert isinstance(output, bytes), "a block is one page"
    return output, json.loads(compiler(source).query("<said>", field="value", one=True))


def _inputs(request: Values, theme: dict[str, str]) -> dict[str, str]:
    whole = {"soft": False, "kernel": False} | request | {"colours": theme}
    return {"request": json.dumps(whole, default=_written)}


def _written(value: Fraction | Numeral) -> Values:
    return vars(numeral(value) if isinstance(value, Fraction) else value)
