"""Models of many classes, and with class weights, in the programs that read them."""

import csv
import io
import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import onnx
import onnxruntime
import pytest
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC

from solver import RBF, Linear
from svmgui.cli.source import model_of
from svmgui.document import classes, edits, features
from svmgui.document.document import Document, Strategy
from svmgui.files import arrays, exports, lab, model
from svmgui.files.errors import FileError
from svmgui.view.view import View

NAMES = ("ant", "bee", "cat", "=dog")
_random = np.random.default_rng(3)
Y = np.repeat([2, 0, 3, 1], [6, 14, 9, 11])
X = (_random.normal(size=(40, 2)) + np.array([(0, 0), (2, 0.5), (1, 2), (2.5, 2.5)])[Y]).round(2)
PROBES = _random.uniform(-2, 5, (1500, 2))
WEIGHTS = {"equal": None, "balanced": "balanced", "typed": (1.0, 0.5, 3.0, 2.0)}


def document(**settings):
    return edits.add_to_classes(Document(classes=NAMES, **{"C": 2.0} | settings), X, Y)


def svc(of):
    weights = of.class_weights
    kernel = {"kernel": "linear"} if of.linear else {"gamma": of.kernel.gamma}
    return SVC(
        C=of.C,
        class_weight=dict(enumerate(weights)) if isinstance(weights, tuple) else weights,
        tol=1e-6,
        max_iter=10**6,
        decision_function_shape="ovo",
        **kernel,
    )


def json_by_its_documented_formula(content, _):
    saved = json.loads(content)
    assert saved["version"] == 3
    vectors = np.array([v["x"] for v in saved["support_vectors"]])
    own = np.array([v["class"] for v in saved["support_vectors"]])
    mean, scale = saved.get("scaling", {"mean": 0, "scale": 1}).values()
    name = saved["kernel"].pop("name")
    gram = pairwise_kernels(
        (PROBES - mean) / scale, (vectors - mean) / scale, name, **saved["kernel"]
    )
    votes = np.zeros((len(PROBES), len(saved["classes"])))
    for p in saved["problems"]:
        y = np.where(own[p["support"]] == p["positive"], 1, -1)
        f = PROBES @ p["theta"] if "theta" in p else gram[:, p["support"]] @ (y * p["lambda"])
        f += p["theta0"]
        if saved["multiclass"] == "ovr":
            votes[:, p["positive"]] = f
        else:
            votes[np.arange(len(f)), np.where(f > 0, p["positive"], p["negative"])] += 1
    return votes.argmax(axis=1).tolist()


def script_in_python(content, _):
    exec(content, names := {"__name__": "model"})
    return list(map(NAMES.index, names["predict"](PROBES)))


def onnx_in_onnxruntime(content, _):
    onnx.checker.check_model(content, full_check=True)
    session = onnxruntime.InferenceSession(content)
    assert json.loads(session.get_modelmeta().custom_metadata_map["classes"]) == list(NAMES)
    return session.run(["label"], {"x": PROBES})[0].tolist()


def libsvm_in_libsvm(content, folder):
    libsvm = pytest.importorskip("libsvm.svmutil", reason="pip install -e '.[libsvm]'")
    (folder / "m.model").write_bytes(content)
    loaded = libsvm.svm_load_model(str(folder / "m.model"))
    return libsvm.svm_predict([], PROBES.tolist(), loaded, "-q")[0]


READERS = {
    "json": json_by_its_documented_formula,
    "py": script_in_python,
    "onnx": onnx_in_onnxruntime,
    "model": libsvm_in_libsvm,
}


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize(
    ("kernel", "standardise"), [(Linear(), False), (Linear(), True), (RBF(1.5), False)]
)
@pytest.mark.parametrize("ending", READERS)
def test_one_against_one_predicts_as_svc_does_ties_included(
    ending, kernel, standardise, weights, tmp_path
):
    posed, probes = document(kernel=kernel, class_weights=WEIGHTS[weights]), PROBES
    if standardise:
        posed, probes = features.standardised(posed), (PROBES - X.mean(0)) / X.std(0)
    optimum, theirs = model_of(posed), svc(posed).fit(posed.points, Y)
    assert (optimum.voting.leaders(theirs.decision_function(probes)).sum(axis=1) > 1).any()
    assert optimum.scores == pytest.approx(theirs.decision_function(posed.points), abs=1e-4)
    content = exports.encode(ending, optimum)
    assert READERS[ending](content, tmp_path) == theirs.predict(probes).tolist()


@pytest.mark.parametrize("kernel", [Linear(), RBF(1.5)])
@pytest.mark.parametrize("ending", ["json", "py", "onnx"])
def test_one_against_the_rest_predicts_as_scikit_learn_does(ending, kernel, tmp_path):
    posed = features.standardised(document(kernel=kernel, strategy=Strategy.OVR))
    theirs = OneVsRestClassifier(svc(posed)).fit(posed.points, Y)
    expected = theirs.predict((PROBES - X.mean(0)) / X.std(0)).tolist()
    assert READERS[ending](exports.encode(ending, model_of(posed)), tmp_path) == expected


def test_libsvm_says_that_it_cannot_hold_one_against_the_rest():
    with pytest.raises(FileError, match="one against one only"):
        exports.encode("model", model_of(document(strategy=Strategy.OVR)))


def test_libsvm_keeps_classes_that_are_whole_numbers():
    content = exports.encode("model", model_of(replace(document(), classes=("-1", "2", "5", "10"))))
    assert b"\nlabel -1 2 5 10\n" in content


@pytest.mark.parametrize("ending", READERS)
def test_an_empty_class_is_left_out_of_a_model(ending):
    first_empty = replace(document(), classes=("none", *NAMES), class_index=Y + 1)
    expected = exports.encode(ending, model_of(document()))
    assert exports.encode(ending, model_of(first_empty)) == expected


def two_classes(**settings):
    return classes.remove(classes.remove(document(**settings), 3), 2)


@pytest.mark.parametrize(
    "posed",
    [
        document(class_weights="balanced"),
        document(class_weights=WEIGHTS["typed"], strategy=Strategy.OVR, kernel=RBF(1.0)),
        two_classes(class_weights=WEIGHTS["typed"]),
    ],
    ids=["ovo", "ovr", "two"],
)
def test_weights_and_strategy_survive_every_way_back(posed, tmp_path):
    view = View(focus=posed.multiclass.pairs[-1] if posed.many_classes else None)
    content = lab.encode(posed, view)
    scene = lab.decode(content.decode())
    assert json.loads(content)["version"] == 2
    assert scene.document.same_problem(posed)
    assert (scene.document.classes, View(**scene.view_settings)) == (posed.classes, view)

    def scores(optimum):
        return [
            part.solution.decision_function(PROBES)
            for part in getattr(optimum, "optima", [optimum])
        ]

    optimum = model_of(posed)
    content = exports.encode("json", optimum)
    assert json.loads(content)["version"] == 3
    again = model_of(model.decode(content.decode()).document)
    assert np.allclose(scores(again), scores(optimum), atol=1e-8)

    (tmp_path / "m.py").write_bytes(exports.encode("py", optimum))
    said = subprocess.run(
        [sys.executable, tmp_path / "m.py"], capture_output=True, text=True
    ).stdout
    for line in said.splitlines()[1:] or [""]:
        assert f"{len(posed)} of {len(posed)} predictions agree" in line
        assert float(line.split()[-1]) < 1e-4


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"points": [[0, 0, 4]]}, "Point 1 is in none of the classes"),
        ({"points": [[0, 0, 0], [0, 0, 0.5]]}, "Point 2 is in none of the classes"),
        ({"class_weights": [1, 2]}, "one weight for each class"),
        ({"class_weights": [1, 2, 0, 1]}, "damaged"),
        ({"classes": list("abcdefghijklmnopqrstu")}, "damaged"),
        ({"multiclass": "all"}, "damaged"),
    ],
)
def test_a_damaged_scene_is_refused_with_the_cause(changes, cause):
    with pytest.raises(FileError, match=cause):
        lab.decode(json.dumps(json.loads(lab.encode(document(), View())) | changes))


def test_the_table_has_each_prediction_and_reads_back(read):
    content = exports.encode("csv", model_of(document()))
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))
    theirs, as_text = svc(document()).fit(X, Y), ["ant", "bee", "cat", "'=dog"]
    assert [row["ŷ"] for row in rows] == [as_text[k] for k in theirs.predict(X)]
    scores = [float(row["f(ant against cat)"]) for row in rows]
    assert scores == pytest.approx(theirs.decision_function(X)[:, 1], abs=1e-4)
    again = read(content).document
    assert (again.points.tolist(), len(again.classes)) == (X.tolist(), 4)


def test_arrays_may_have_many_classes():
    opened = lab.decode(arrays.scene(X, 5 * Y, 1.0, "linear").decode())
    assert opened.document.classes == ("0", "5", "10", "15")
    assert opened.document.class_index.tolist() == Y.tolist()
