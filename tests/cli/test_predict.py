"""`svmgui predict`."""

import csv
import json

import numpy as np
import pandas as pd
import pytest

from tests.loans import loans, pipeline
from tests.paths import RELEASED

LINE = "a,b,label\n0,0,no\n2,0,yes\n"  # f = a − 1


@pytest.fixture
def predict(run, tmp_path):
    """Train on a table, and give the rows that are predicted for another, and the notes."""

    def rows_and_notes(table, *flags, training=LINE, model="", code=0):
        paths = [tmp_path / name for name in ("train.csv", "model.json", "new.csv", "out.csv")]
        paths[0].write_text(training, encoding="utf-8")
        paths[2].write_bytes(table.encode() if isinstance(table, str) else table)
        run("export", paths[0], *model.split(), "-o", paths[1])
        err = run("predict", *paths[1:3], *flags, "-o", paths[3], code=code).err
        if code:
            assert not paths[3].exists()
            return err
        with paths[3].open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file)), err

    return rows_and_notes


@pytest.mark.parametrize("classes", [("no", "yes"), ("a", "b", "c")])
@pytest.mark.parametrize(
    ("flags", "peer"),
    [
        ("--standardise", pipeline(True)),
        ("--standardise --kernel rbf --gamma 0.2", pipeline(True, "rbf", gamma=0.2)),
        (
            "--standardise --kernel (1+dot(x,z)/9)^2",
            pipeline(True, "poly", degree=2, gamma=1 / 9, coef0=1),
        ),
    ],
)
def test_it_agrees_with_scikit_learn(predict, classes, flags, peer):
    frame, new = loans(60, 0, classes), loans(30, 1, classes).replace("Daegu", "Ulsan")
    table = new[["owns", "income", "name", "city", "age"]].to_csv(index=False)
    flags = f"--one-hot --missing mean --C 1 {flags}"
    (_, *rows), err = predict(table, training=frame.to_csv(index=False), model=flags)
    peer.fit(frame, frame["label"])
    assert [row[5] for row in rows] == peer.predict(new).tolist()
    scores = np.array([row[6:] for row in rows], dtype=float).squeeze()
    assert scores == pytest.approx(peer.decision_function(new), abs=1e-3)
    assert "“city” has categories that the model never saw: Ulsan." in err


def test_one_against_the_rest(predict):
    training = "a,b,label\n0,0,p\n4,0,q\n0,4,r\n"
    rows, _ = predict("b,a\n9,0\n-1,-1\n", training=training, model="--multiclass ovr --label 3")
    assert rows[0][2:] == ["predicted", "score(p vs rest)", "score(q vs rest)", "score(r vs rest)"]
    assert [row[2] for row in rows[1:]] == ["r", "p"]


def test_a_released_model(run, tmp_path):
    model = json.loads((RELEASED / "model.json").read_text(encoding="utf-8"))
    free = [v for v in model["support_vectors"] if v["lambda"] != model["C"]]
    frame = pd.DataFrame([vector["x"] for vector in free], columns=model["features"])
    frame.to_csv(tmp_path / "new.csv", index=False)
    run("predict", RELEASED / "model.json", tmp_path / "new.csv", "-o", tmp_path / "out.csv")
    scores = pd.read_csv(tmp_path / "out.csv")["score"].tolist()
    assert scores == pytest.approx([vector["y"] for vector in free])


@pytest.mark.parametrize("kernel", ["", "--kernel poly --degree 1 --gamma 1 --coef0 0"])
def test_a_standardised_model_of_version_2(predict, tmp_path, kernel):
    rows, _ = predict("a,b\n5,0\n", model=f"--standardise {kernel}")
    assert json.loads((tmp_path / "model.json").read_text())["version"] == 2
    assert float(rows[1][3]) == pytest.approx(4)


def test_every_row_stays_as_written(predict):
    table = 'Title\n\nb,note,a\n0,"two  \nlines",3.50\n0,007,\n,,\n0,x,abc\n0,y,1,extra\n0,z,1/2\n'
    rows, err = predict(table)
    assert rows == [
        ["b", "note", "a", "", "predicted", "score"],
        ["0", "two  \nlines", "3.50", "", "yes", "2.5"],
        ["0", "007", "", "", "", ""],
        ["", "", "", "", "", ""],
        ["0", "x", "abc", "", "", ""],
        ["0", "y", "1", "extra", "", ""],
        ["0", "z", "1/2", "", "no", "-0.5"],
    ]
    assert [line for line in err.splitlines() if "no prediction" in line] == [
        "svmgui: Line 6 has no prediction: “a” has no value",
        "svmgui: Line 7 has no prediction: it is empty",
        "svmgui: Line 8 has no prediction: “abc” in “a” is not a number",
        "svmgui: Line 9 has no prediction: its number of cells is 4, not 3",
    ]


@pytest.mark.parametrize(
    "table",
    [
        "A;B\r\n2,5;0\r\n0;0\r\n".encode("utf-16"),
        "이름\ta\tb\n김철수\t2.5\t0\n이영희\t0\t0\n".encode("cp949"),
        "@relation r\n@attribute b real\n@attribute a real\n@data\n0,2.5\n0,0\n",
        "a,b\n1,2.5,0\n2,0,0\n",
    ],
)
def test_tables_in_other_forms(predict, table):
    (heading, *rows), _ = predict(table)
    assert [row[len(heading) - 2 :] for row in rows] == [["yes", "1.5"], ["no", "-1"]]


def test_a_workbook(predict, tmp_path):
    pd.DataFrame({"b": [0], "a": [1.125]}).to_excel(tmp_path / "a.xlsx", index=False)
    assert predict((tmp_path / "a.xlsx").read_bytes())[0][1] == ["0", "1.125", "yes", "0.125"]


@pytest.mark.parametrize("table", ["3.5,7\n0.5,7\n", "1,3.5,7\n0,0.5,7\n", "3.5,7,1\n0.5,7,1\n"])
def test_without_a_header_the_label_is_passed_over(predict, table):
    rows, _ = predict(table, training="0,0,5\n1,2,5\n0,-1.5,5\n", model="--label 1")
    assert [row[-2:] for row in rows[1:]] == [["1", "2.5"], ["0", "-0.5"]]


def test_taken_names_and_formulas(predict):
    table = "a,b,Predicted,=SUM(1)\n-3,+1,old,@x\n5,0,-2+3,-1e5\n"
    rows, err = predict(table, training=LINE.replace("no", "=A1"))
    assert rows == [
        ["a", "b", "Predicted", "'=SUM(1)", "predicted_2", "score"],
        ["-3", "+1", "old", "'@x", "'=A1", "-4"],
        ["5", "0", "'-2+3", "-1e5", "yes", "4"],
    ]
    assert "the new column is “predicted_2”" in err


def test_a_row_outside_a_typed_map(predict):
    rows, err = predict("a,b\n-1,0\n8,0\n", model="--map sqrt(x1)")
    assert (rows[1][2:], rows[2][2], float(rows[2][3])) == (["", ""], "yes", pytest.approx(3))
    assert "Line 2 has no prediction: the kernel has no value" in err


def test_a_missing_column_is_named(predict):
    assert "that the model needs: b. It has: a, c." in predict("a,c\n1,2\n", code=2)
    training = LINE.replace("a,b,", "w (g),w (kg),")
    assert "needs: w (kg)." in predict("w (g),c\n1,2\n", training=training, code=2)


def test_inputs_are_never_overwritten_and_bad_ones_are_named(predict, run, tmp_path):
    predict(LINE)
    model, new, out = (tmp_path / name for name in ("model.json", "new.csv", "out.csv"))
    (link := tmp_path / "link.csv").hardlink_to(new)
    for output in (new, link):
        assert "one of the inputs" in run("predict", model, new, "-o", output, code=2).err
    assert new.read_text() == LINE
    for wrong in (new, RELEASED / "scene.svmlab"):
        assert "This is not a model" in run("predict", wrong, new, "-o", out, code=2).err
    assert "not a table" in run("predict", model, model, "-o", out, code=2).err
    model.write_text(json.dumps(json.loads(model.read_text()) | {"theta": [1]}))
    assert "damaged: θ" in run("predict", model, new, "-o", out, code=2).err
