"""The model file: all that is needed to predict, as JSON. docs/files.md gives the format."""

from typing import Literal

import msgspec

from solver import RBF, Kernel, Polynomial
from svmgui.core.optimum import Optimum


class LinearEntry(msgspec.Struct, tag="linear", tag_field="name"):
    pass


class PolynomialEntry(msgspec.Struct, tag="poly", tag_field="name"):
    degree: int
    gamma: float
    coef0: float


class RBFEntry(msgspec.Struct, tag="rbf", tag_field="name"):
    gamma: float


KernelEntry = LinearEntry | PolynomialEntry | RBFEntry


class Classes(msgspec.Struct):
    positive: str
    negative: str


class SupportVector(msgspec.Struct):
    x: list[float]
    y: Literal[-1, 1]
    multiplier: float = msgspec.field(name="lambda")


class Model(msgspec.Struct, kw_only=True, tag="svmgui-model", tag_field="format"):
    version: Literal[1]
    features: list[str]
    classes: Classes
    kernel: KernelEntry
    C: float | None
    theta: list[float] | msgspec.UnsetType = msgspec.UNSET
    theta0: float
    support_vectors: list[SupportVector]


def kernel_entry(kernel: Kernel) -> KernelEntry:
    if isinstance(kernel, Polynomial):
        return PolynomialEntry(kernel.degree, float(kernel.gamma), float(kernel.coef0))
    return RBFEntry(float(kernel.gamma)) if isinstance(kernel, RBF) else LinearEntry()


def encode(optimum: Optimum) -> bytes:
    document = optimum.sample.document
    model = Model(
        version=1,
        features=list(document.features),
        classes=Classes(*document.classes),
        kernel=kernel_entry(document.kernel),
        C=document.C if document.soft else None,
        theta=msgspec.UNSET if optimum.theta is None else [float(v) for v in optimum.theta],
        theta0=float(optimum.theta0),
        support_vectors=[
            SupportVector(
                document.points[i].tolist(),
                1 if document.labels[i] > 0 else -1,
                float(optimum.lambdas[i]),
            )
            for i in optimum.support
        ],
    )
    return msgspec.json.format(msgspec.json.encode(model)) + b"\n"
