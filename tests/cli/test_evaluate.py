"""`svmgui evaluate`, on files as a student has them."""

import json
import os
import signal
import subprocess
import sys

import numpy as np
import pandas as pd
import pypdfium2
import pytest
from sklearn import datasets
from sklearn.metrics import confusion_matrix

from tests.evaluation.peers import confusion, imbalanced, svc
from tests.paths import ROOT

WINE = datasets.load_wine(as_frame=True).frame
WINE["target"] += 1
X, Y = WINE.drop(columns="target").to_numpy(), WINE["target"].to_numpy()


def test_the_json(run, saved):
    out, err = run("evaluate", saved(WINE), "--standardise", "--compare", "--json")
    found = json.loads(out)
    assert (found["classes"], found["rows"], found["C"]) == (["1", "2", "3"], 178, 1)
    assert (found["kernel"], found["auc"], err) == ({"name": "linear"}, None, "")
    assert found["confusion"] == confusion(svc(standardise=True), X, Y)
    assert found["accuracy"] == np.trace(found["confusion"]) / 178
    assert list(found["baselines"]) == ["logistic", "knn", "perceptron", "majority"]
    assert found["baselines"]["majority"]["accuracy"] == 71 / 178


def test_a_scaled_gamma(run, saved):
    words = (saved(WINE), "--kernel", "rbf", "--gamma", "scale", "--json")
    found = json.loads(run("evaluate", *words).out)
    assert found["kernel"] == {"name": "rbf", "gamma": "scale"}
    assert found["confusion"] == confusion(svc(kernel="rbf", gamma="scale"), X, Y)
    model = json.loads(run("solve", *words, "--C", 1, "--positive", 1).out)
    assert model["kernel"]["gamma"] == pytest.approx(1 / (13 * X.var()))


def test_the_text_states_its_settings_and_what_a_guess_scores(run, saved):
    points, labels = imbalanced()
    frame = pd.DataFrame(points, columns=["a", "b"]).assign(label=np.where(labels, "ill", "well"))
    lines = [" ".join(line.split()) for line in run("evaluate", saved(frame)).out.splitlines()]
    assert lines[1:3] == ["C = 1 · kernel: Linear", "Held out: each of 5 folds in turn · seed 0"]
    assert {"Accuracy 95.0% 95.0% 95.0%", "ill 0 30", "well 0 570"} <= set(lines)
    assert "This model is no better than guessing the commonest class, which scores 95.0%." in lines


def test_long_names_do_not_head_the_columns_of_the_matrix(run, saved):
    names = {k: f"the cultivar that is number {k}" for k in (1, 2, 3)}
    out, _ = run("evaluate", saved(WINE.replace({"target": names})), "--standardise")
    first = " ".join(map(str, confusion(svc(standardise=True), X, Y)[0]))
    assert f"A B C A {names[1]} {first} B" in " ".join(out.split())


def test_a_test_file_is_matched_by_name(run, saved):
    training, test = WINE[::2], WINE[1::2]
    shuffled = test[test.columns[::-1]].assign(note="x").astype({"target": float})
    shuffled.loc[1, "ash"] = None
    out, err = run(
        "evaluate", saved(training), "--standardise", "--json", "--test", saved(shuffled, "t.csv")
    )
    predicted = svc(standardise=True).fit(X[::2], Y[::2]).predict(X[3::2])
    assert json.loads(out)["confusion"] == confusion_matrix(Y[3::2], predicted).tolist()
    assert "t.csv" in err
    assert "“ash” has no value" in err


def test_a_test_file_of_one_class(run, saved):
    out, _ = run("evaluate", saved(WINE), "--test", saved(WINE[:20], "t.csv"))
    assert "The test file has no row of: 2, 3." in out


@pytest.mark.parametrize(
    ("flags", "sizes"),
    [(["--positive", 1], [59, 119]), (["--positive", 1, "--negative", 3], [59, 48])],
)
def test_a_test_file_gets_the_classes_that_were_chosen(run, saved, flags, sizes):
    out, _ = run("evaluate", saved(WINE), "--test", saved(WINE, "t.csv"), "--json", *flags)
    assert np.sum(json.loads(out)["confusion"], axis=1).tolist() == sizes


@pytest.mark.parametrize(
    ("test", "message"),
    [
        (WINE.drop(columns=["ash", "hue"]), "The test file lacks these columns: ash, hue."),
        (
            WINE.replace({"target": {3: 4}}),
            "classes that the training rows lack: 4. They have: 1, 2, 3.",
        ),
    ],
)
def test_a_test_file_that_does_not_match(run, saved, test, message):
    assert message in run("evaluate", saved(WINE), "--test", saved(test, "t.csv"), code=2).err


@pytest.mark.parametrize(
    ("flags", "code", "message"),
    [
        ("--folds 50", 2, "“3” has 48 rows, too few for 50 folds"),
        ("--folds 1", 2, "--folds must be from 2"),
        ("--holdout 30", 2, "a share between 0 and 1"),
        ("--holdout nan", 2, "a share between 0 and 1"),
        ("--folds 3 --holdout 0.3", 2, "not allowed with"),
        ("--seed -1", 2, "--seed must be from 0"),
        ("--gamma scale", 2, "--gamma does not apply"),
        ("-o report.txt", 2, "must end in .pdf"),
        ("--features ash hue --C inf", 1, "“1” and “2” overlap. Try a soft margin with --C."),
        ("--kernel norm(x-z)", 1, "not a valid kernel"),
    ],
)
def test_refusals(run, saved, flags, code, message):
    out, err = run("evaluate", saved(WINE), *flags.split(), code=code)
    assert (out, err.count("\n")) == ("", 1)
    assert message in err


@pytest.mark.parametrize(("language", "title"), [("en", "Confusion matrix"), ("ko", "혼동 행렬")])
def test_the_report_of_a_tuned_model_keeps_names_as_text(run, saved, tmp_path, language, title):
    names = {1: "#panic()", 2: "*$b"}
    path, report = saved(WINE[:130].replace({"target": names})), tmp_path / "report.pdf"
    flags = ["--tune", "--holdout", 0.3, "--standardise", "--json", "--lang", language]
    found = json.loads(run("evaluate", path, *flags, "-o", report).out)
    (page,) = pypdfium2.PdfDocument(report)
    text = page.get_textpage().get_text_range()
    for words in (title, *names.values(), f"{found['accuracy']:.1%}", f"AUC {found['auc']:.3f}"):
        assert words in text
    assert f"C = {found['C']:g}" in text


@pytest.mark.skipif(os.name == "nt", reason="it needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_stops(saved):
    path = saved(datasets.load_digits(as_frame=True).frame)
    ours, theirs = os.openpty()
    command = [sys.executable, ROOT / "main.py", "evaluate", path, "--kernel", "rbf", "--tune"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=theirs,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # a background job ignores it
    ) as process:
        os.close(theirs)
        shown = b""
        while b"%" not in shown:
            shown += os.read(ours, 1000)
        process.send_signal(signal.SIGINT)
        while b"Stopped" not in shown:
            shown += os.read(ours, 1000)
        assert (process.wait(), process.stdout.read()) == (130, b"")
    os.close(ours)
    assert "Tuning… [" in shown.decode()
    assert b"Traceback" not in shown
