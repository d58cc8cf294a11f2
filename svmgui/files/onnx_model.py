"""A model in ONNX: float64 `x` in, `score` and `label` out.

It is built from plain operators, since ONNX's own `SVMClassifier` computes in float32.
"""

import json

import numpy as np
from numpy.typing import ArrayLike

from svmgui.document import categories
from svmgui.files.errors import FileError
from svmgui.files.kernel_support import unsupported
from svmgui.files.predictor import Predictor
from svmgui.kernels.registry import entry_of
from svmgui.models.multiclass import AnyOptimum, MulticlassOptimum, Voting
from svmgui.text.language import tr

OPSET, IR_VERSION = 17, 8


class _Graph:
    """Each operand is the name of an earlier result, or a constant."""

    def __init__(self) -> None:
        self.nodes: list[tuple[str, list[str], str, dict[str, int]]] = []
        self.constants: dict[str, np.ndarray] = {}

    def __call__(self, operator: str, *operands: ArrayLike, out: str = "", **settings: int) -> str:
        out = out or f"{operator.lower()}{len(self.nodes)}"
        self.nodes.append((operator, [self._named(v) for v in operands], out, settings))
        return out

    def _named(self, operand: ArrayLike) -> str:
        if isinstance(operand, str):
            return operand
        name = f"constant{len(self.constants)}"
        self.constants[name] = np.asarray(operand)
        return name


def encode(optimum: AnyOptimum) -> bytes:
    from onnx import TensorProto, helper, numpy_helper  # not at start-up, as it is slow to import

    document = optimum.document
    if categories.among(document.raw_features, document.categories):
        raise FileError(
            tr("The ONNX model takes numbers only, and not words. Export to JSON or Python.")
        )
    do = _graph(Predictor.of(optimum).checked(optimum), document.means)
    names, shape = dict(zip(("positive", "negative"), document.classes, strict=False)), []
    if isinstance(optimum, MulticlassOptimum):
        _choose_class(do, optimum.voting)
        classes = json.dumps(optimum.class_names, ensure_ascii=False)
        names, shape = {"classes": classes, "multiclass": document.strategy}, [len(optimum.optima)]
    else:
        do("Where", do("Greater", "score", 0.0), np.int64(1), np.int64(-1), out="label")
    tensor = helper.make_tensor_value_info
    graph = helper.make_graph(
        [
            helper.make_node(op, ins, [out], None, None, None, None, **kw)
            for op, ins, out, kw in do.nodes
        ],
        "svm",
        [tensor("x", TensorProto.DOUBLE, ["n", len(document.features)])],
        [
            tensor("score", TensorProto.DOUBLE, ["n", *shape]),
            tensor("label", TensorProto.INT64, ["n"]),
        ],
        [numpy_helper.from_array(value, name) for name, value in do.constants.items()],
    )
    model = helper.make_model(
        graph,
        producer_name="Margin Lab",
        ir_version=IR_VERSION,
        opset_imports=[helper.make_opsetid("", OPSET)],
    )
    features = json.dumps(document.raw_features, ensure_ascii=False)
    helper.set_model_props(model, {"features": features, **names})
    return bytes(model.SerializeToString())


def _graph(predictor: Predictor, means: tuple[float, ...] | None) -> _Graph:
    """As far as the score. If there are means, they take the place of NaN."""
    do, x, kernel = _Graph(), "x", predictor.kernel
    if means:
        x = do("Where", do("IsNaN", x), means, x)
    if scaling := predictor.scaling:
        x = do("Div", do("Sub", x, scaling.mean), scaling.scale)
    if predictor.theta is None:
        add_kernel = entry_of(kernel).onnx
        if add_kernel is None:
            raise unsupported(kernel)
        x = add_kernel(do, kernel, x, predictor.vectors)
    weights = predictor.weights if predictor.theta is None else predictor.theta
    do("Add", do("MatMul", x, weights), predictor.theta0, out="score")
    return do


def _choose_class(do: _Graph, voting: Voting) -> None:
    """`label` is the position of the winning class. ArgMax gives a tie to the first."""
    votes = "score"
    if voting.counts_votes:
        first, second = np.eye(len(voting.classes))[np.array(voting.rule.pairs).T]
        wins = do("Where", do("Greater", "score", 0.0), 1.0, 0.0)
        votes = do("Add", do("MatMul", wins, first - second), second.sum(axis=0))
    do("ArgMax", votes, out="label", axis=1, keepdims=0)
