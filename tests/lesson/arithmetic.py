"""Doing the sums that a block of a lesson writes out, as a suspicious student would."""

import itertools
import math
import re

import numpy as np

_NUMBER = r"\d+(?:\.\d+)?"
_ROUNDING = 2e-3  # a few numbers of four digits, multiplied together


def _python(text):
    text = text.replace("−", "-").replace("⋅", "*")
    text = re.sub(r"×10\^(-?\d+)", r"e\1", text).replace("^", "**")
    text = re.sub(rf"√({_NUMBER}(?:e-?\d+)?)", r"√(\1)", text)
    text = re.sub(r"(?<=[\d)])(?=[(√])", "*", text)
    return re.sub(r"\(([^(),]+(?:,[^(),]+)+)\)", r"vector([\1])", text).replace("√", "sqrt")


def _value(code):
    return eval(code, {"vector": np.array, "sqrt": math.sqrt})


def _is_arithmetic(text):
    balanced = text.count("(") == text.count(")")
    return balanced and re.fullmatch(r"[−+(√\d][\d.,+−\-⋅×/^√()]*(?<=[\d)])", text)


def equations(text):
    """Each "a = b" or "a ≈ b" that has only numbers on both sides, and whether it is true.

    Of shortened vectors, the components that are shown are compared.
    """
    for line in text.splitlines():
        pieces = re.split("([=≈])", "".join(line.split()).replace(",⋮", ""))
        sides = itertools.pairwise(piece.rpartition(":")[2] for piece in pieces[::2])
        for (left, right), sign in zip(sides, pieces[1::2], strict=True):
            if _is_arithmetic(left) and _is_arithmetic(right):
                codes = [_python(left), _python(right)]
                size = sum(np.abs(_value(re.sub("(?<!e)-", "+", code))) for code in codes)
                error = np.abs(_value(codes[0]) - _value(codes[1]))
                allowed = size * (1e-12 if sign == "=" else _ROUNDING)
                yield left + sign + right, bool(np.all(error <= allowed))
