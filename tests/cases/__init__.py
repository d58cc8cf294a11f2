"""Problems with known answers: awkward ones, and worked examples from textbooks."""

import json
import math
from pathlib import Path

from solver import RBF, Linear, Polynomial


def load(name):
    return json.loads(Path(__file__).with_name(f"{name}.json").read_text(encoding="utf-8"))


def problem_of(case):
    spec = case["kernel"]
    kernel = {
        "linear": Linear,
        "poly": lambda: Polynomial(spec["degree"], spec["gamma"], spec["coef0"]),
        "rbf": lambda: RBF(spec["gamma"]),
    }[spec["name"]]()
    return case["points"], case["labels"], case["C"] or math.inf, kernel
