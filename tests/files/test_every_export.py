"""Every kernel in every format: it is refused by name, or its reader gives the solver's scores."""

import csv
import io
import json
from dataclasses import dataclass, replace

import numpy as np
import onnx
import onnxruntime
import pytest
from sklearn.datasets import load_svmlight_file
from sklearn.metrics import pairwise_kernels
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from solver import Kernel
from svmgui.cli.source import model_of
from svmgui.document import edits, features
from svmgui.document.document import Document, plain_features
from svmgui.files import exports, lab
from svmgui.files.errors import FileError
from svmgui.kernels.entry import KernelEntry
from svmgui.kernels.registry import BUILT_IN, KERNELS
from svmgui.view.view import View

_random = np.random.default_rng(6)
X, PROBES = (_random.normal([5, -2, 0, 1], [2, 1, 3, 1], (n, 4)).round(2) for n in (40, 60))
Y = np.where(X[:, 0] + X[:, 1] * X[:, 2] / 3 + _random.normal(size=40) > 5, 1, -1)


@dataclass(frozen=True)
class Laplacian(Kernel):
    def matrix(self, X, Z):
        return np.exp(-abs(X[:, None] - Z).sum(axis=2))


UNKNOWN = KernelEntry("laplacian", "Laplacian", Laplacian, lambda _: Laplacian(), "exp(−‖x − z‖₁)")

TYPED = {  # the formulas that the two typed kernels start with
    "(1 + dot(x,z))^2": lambda x, z: (1 + x @ z) ** 2,
    "x, x^2": lambda x, z: x @ z + (x @ z) ** 2,
    "x1, x2, x1*x2": lambda x, z: x[:2] @ z[:2] + x[0] * x[1] * z[0] * z[1],
}


@pytest.fixture(autouse=True)
def a_kernel_that_no_format_knows(monkeypatch):
    monkeypatch.setitem(KERNELS, UNKNOWN.name, UNKNOWN)


def predictions(scores):
    return np.where(np.ravel(scores) > 0, 1, -1).tolist()


def json_by_its_documented_formula(content, points, _):
    model = json.loads(content)
    vectors = np.array([v["x"] for v in model["support_vectors"]])
    assert set(map(tuple, vectors)) <= set(map(tuple, X[:, : points.shape[1]]))
    name = model["kernel"].pop("name")
    version = 1 + ("scaling" in model) if name in BUILT_IN else 3
    assert (model["version"], "theta" in model) == (version, name == "linear")
    if name == "linear":
        return points @ model["theta"] + model["theta0"]
    mean, scale = model.get("scaling", {"mean": 0, "scale": 1}).values()
    z, vectors = (points - mean) / scale, (vectors - mean) / scale
    weights = [v["y"] * v["lambda"] for v in model["support_vectors"]]
    if formula := model["kernel"].pop("formula", None):
        name = TYPED[formula]
    return pairwise_kernels(z, vectors, name, **model["kernel"]) @ weights + model["theta0"]


def script_in_python(content, points, _):
    exec(content, names := {"__name__": "model"})
    scores = names["decision_function"](points)
    assert names["predict"](points).tolist() == predictions(scores)
    return scores


def onnx_in_onnxruntime(content, points, _):
    onnx.checker.check_model(content, full_check=True)
    scores, labels = onnxruntime.InferenceSession(content).run(["score", "label"], {"x": points})
    assert labels.tolist() == predictions(scores)
    return scores


def libsvm_by_its_published_formula(content, points, _):
    head, body = content.split(b"SV\n")
    fields = dict(line.split(" ", 1) for line in head.decode().splitlines())
    vectors, weights = load_svmlight_file(io.BytesIO(body), zero_based=False)
    positives, negatives = map(int, fields["nr_sv"].split())
    assert np.sign(weights).tolist() == [1] * positives + [-1] * negatives
    settings = {name: float(fields[name]) for name in {"degree", "gamma", "coef0"} & set(fields)}
    gram = pairwise_kernels(points, vectors.toarray(), fields["kernel_type"], **settings)
    return gram @ weights - float(fields["rho"])


def libsvm_in_libsvm(content, points, folder):
    libsvm = pytest.importorskip("libsvm.svmutil", reason="pip install -e '.[libsvm]'")
    (folder / "m.model").write_bytes(content)
    model = libsvm.svm_load_model(str(folder / "m.model"))
    labels, _, scores = libsvm.svm_predict([], points.tolist(), model, "-q")
    assert labels == predictions(scores)
    return np.ravel(scores)


def table_as_csv(content, points, _):
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))
    names = plain_features(points.shape[1])
    assert [[float(row[name]) for name in names] for row in rows] == points.tolist()
    return [float(row["f(x)"]) for row in rows]


READERS = {  # a format that is added without a reader fails when the tests are collected
    "json": [json_by_its_documented_formula],
    "py": [script_in_python],
    "onnx": [onnx_in_onnxruntime],
    "model": [libsvm_by_its_published_formula, libsvm_in_libsvm],
    "csv": [table_as_csv],
}


def solved(kernel, count, standardise):
    document = edits.add(Document.empty(plain_features(count), C=2.0), X[:, :count], Y)
    document = features.standardised(document) if standardise else document
    return model_of(replace(document, kernel=KERNELS[kernel].default(document.points)))


@pytest.mark.parametrize("standardise", [False, True], ids=["raw", "standardised"])
@pytest.mark.parametrize("count", [1, 2, 4])
@pytest.mark.parametrize("kernel", [*KERNELS, UNKNOWN.name])
@pytest.mark.parametrize(
    ("ending", "reader"), [(ending, r) for ending in exports.FORMATS for r in READERS[ending]]
)
def test_an_export_is_right_or_refused(ending, reader, kernel, count, standardise, tmp_path):
    optimum, is_model = solved(kernel, count, standardise), exports.FORMATS[ending].is_model
    refusal = ""
    if kernel == UNKNOWN.name and is_model:
        refusal = "cannot hold the Laplacian kernel"
    elif kernel not in BUILT_IN and ending in ("model", "onnx"):
        refusal = f"cannot hold the {KERNELS[kernel].title} kernel"
    elif ending == "model" and standardise and kernel != "linear":
        refusal = "LIBSVM model cannot standardise"
    if refusal:
        with pytest.raises(FileError, match=refusal):
            exports.encode(ending, optimum)
        return

    points = (PROBES if is_model else X)[:, :count]
    scaler = StandardScaler(with_mean=standardise, with_std=standardise).fit(X[:, :count])
    scores = optimum.solution.decision_function(scaler.transform(points))
    assert set(predictions(scores)) == {-1, 1}
    theirs = reader(exports.encode(ending, optimum), points.copy(), tmp_path)
    assert theirs == pytest.approx(scores, abs=1e-9)


@pytest.mark.parametrize("count", [1, 2, 4])
@pytest.mark.parametrize("kernel", list(BUILT_IN))
def test_those_scores_are_scikit_learns(kernel, count):
    optimum, entry = solved(kernel, count, False), KERNELS[kernel]
    settings = entry.settings(optimum.task.document.kernel)
    peer = SVC(C=2, kernel=entry.sklearn, tol=1e-9, **settings).fit(X[:, :count], Y)
    expected = peer.decision_function(PROBES[:, :count])
    assert optimum.solution.decision_function(PROBES[:, :count]) == pytest.approx(
        expected, abs=1e-3
    )


def test_a_scene_refuses_a_kernel_that_it_could_not_open():
    with pytest.raises(FileError, match="cannot hold the Laplacian kernel"):
        lab.encode(Document(kernel=Laplacian()), View())
