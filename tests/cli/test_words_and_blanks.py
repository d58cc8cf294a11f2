"""`--one-hot` and `--missing mean`, from reading to evaluation and exported models."""

import json
import runpy

import numpy as np
import onnxruntime
import pandas as pd
import pytest
from sklearn.metrics import confusion_matrix, roc_auc_score
from sklearn.model_selection import GridSearchCV, cross_val_predict

from tests.evaluation.peers import FOLDS, confusion, svc
from tests.loans import COLUMNS, loans, pipeline

LOANS, BOTH = loans(), ("--one-hot", "--missing", "mean")
Y = LOANS["label"]


def test_by_default_they_are_left_out_and_the_flags_are_named(run, saved):
    out, err = run("solve", saved(LOANS), "--C", 1, "--json")
    assert (json.loads(out)["version"], json.loads(out)["features"]) == (1, ["age", "income"])
    assert "not used: name, city, owns (--one-hot would use: city, owns)\n" in err
    assert err.count("no value (--missing mean would keep it)\n") == len(LOANS) - len(
        LOANS.dropna()
    )


def test_a_named_column_of_words_is_used(run, saved):
    model = json.loads(run("solve", saved(LOANS), "--C=1", "--json", "--features", 5, 2).out)
    assert (model["version"], model["features"]) == (3, ["owns=flat", "owns=house", "age"])
    assert model["categories"] == {"owns": ["flat", "house"]}
    assert "means" not in model


def test_an_id_is_not_encoded(run, saved):
    assert "“name” seldom recur" in run("solve", saved(LOANS), "--C=1", *BOTH).err
    many = saved(loans(300))
    assert "“name” has 300 different words" in run("solve", many, "--C=1", *BOTH).err
    assert "the limit is 100" in run("solve", many, "--features", "name", code=2).err


@pytest.mark.parametrize("form", ["${}", "{}%", "{} kg", "{}.5cm"])
def test_amounts_are_not_words(run, saved, form):
    path = saved(LOANS.assign(price=[form.format(k % 4) for k in range(len(LOANS))]))
    assert "is not a number" in run("solve", path, "--features", "price", code=2).err


@pytest.mark.parametrize("separator", ",;\t")
def test_a_table_of_words_alone(run, tmp_path, separator):
    path = tmp_path / "words.csv"
    LOANS[["city", "owns", "label"]].to_csv(path, sep=separator, index=False)
    assert "Use --one-hot." in run("solve", path, code=2).err
    model = json.loads(run("solve", path, "--one-hot", "--C=1", "--json").out)
    assert list(model["categories"]) == ["city", "owns"]


def test_a_blank_word_gets_the_share_of_each_category(run, tmp_path):
    (path := tmp_path / "a.csv").write_text("x,c,label\n1,u,a\n2,U ,a\n3,,b\n5,v,b\n4,u,b\n")
    assert "Line 4 is left out: “c” has no value" in run("solve", path, "--one-hot").err
    run("export", path, *BOTH, "-o", scene := tmp_path / "a.svmlab")
    stored = json.loads(scene.read_text())
    assert (stored["version"], stored["points"][2]) == (2, [3, 0.75, 0.25, 1])
    assert stored["filled"] == [[2, 1], [2, 2]]


@pytest.mark.parametrize(
    ("flags", "model"),
    [
        ("", pipeline()),
        ("--kernel rbf --gamma scale", pipeline(kernel="rbf")),
        ("--standardise --kernel rbf --gamma 0.2", pipeline(True, "rbf", gamma=0.2)),
    ],
)
def test_evaluation_equals_a_column_transformer(run, saved, flags, model):
    found = json.loads(run("evaluate", saved(LOANS), *BOTH, *flags.split(), "--json").out)
    assert found["confusion"] == confusion(model, LOANS, Y)
    scores = cross_val_predict(model, LOANS, Y, cv=FOLDS, method="decision_function")
    assert found["auc"] == pytest.approx(roc_auc_score(Y, scores))


def test_the_mean_does_not_leak(run, saved):
    """One far row drags the mean of all the rows to the other side of the boundary."""
    y = np.arange(60) % 2
    x = np.random.default_rng(1).normal(size=60) + 6 * y - 3
    x[1], x[2:40:2] = 1e3, np.nan
    frame = LOANS[:60].assign(age=x, income=0.0, city="Seoul", owns="flat", label=y)
    found = json.loads(run("evaluate", saved(frame), "--missing", "mean", "--json").out)
    assert found["confusion"] == confusion(pipeline(), frame, y)
    assert found["confusion"] != confusion(svc(), np.nan_to_num(x, nan=np.nanmean(x))[:, None], y)


def test_tuning_and_a_test_file(run, saved):
    test = loans(40, seed=1).replace("Daegu", "Ulsan")
    other = saved(test[test.columns[::-1]], "test.csv")
    words = "evaluate", saved(LOANS), *BOTH, "--standardise", "--test", other, "--tune", "--json"
    out, err = run(*words)
    grid = {"svc__C": 10.0 ** np.arange(-3, 3)}
    search = GridSearchCV(pipeline(True), grid, cv=FOLDS, scoring="balanced_accuracy").fit(LOANS, Y)
    assert json.loads(out)["C"] == search.best_params_["svc__C"]
    expected = confusion_matrix(test["label"], search.predict(test))
    assert json.loads(out)["confusion"] == expected.tolist()
    assert "“city” has categories that the model never saw: Ulsan." in err


def test_a_scene_as_the_test_file_gives_the_same_as_its_table(run, saved, tmp_path):
    table, scene = saved(loans(40, 1).replace("Daegu", "Ulsan"), "t.csv"), tmp_path / "t.svmlab"
    run("export", table, *BOTH, "--standardise", "-o", scene)
    first, second = (run("evaluate", saved(LOANS), *BOTH, "--test", t) for t in (table, scene))
    assert first.out == second.out
    assert "never saw: Ulsan." in second.err


@pytest.mark.parametrize("classes", [("no", "yes"), ("a", "b", "c")])
def test_the_script_takes_raw_rows_and_keeps_words_as_text(run, saved, tmp_path, capsys, classes):
    odd = "'''\"); raise SystemExit($x) #\\"
    frame, new = (loans(n, n, classes).replace("Busan", odd) for n in (60, 20))
    flags = "--standardise", "--C=1", "--kernel=rbf", "--gamma=0.2"
    run("export", saved(frame), *BOTH, *flags, "-o", path := tmp_path / "model.py")
    score = runpy.run_path(str(path), run_name="__main__")["decision_function"]
    assert "scikit-learn: 60 of 60 predictions agree" in capsys.readouterr().out
    peer = pipeline(True, "rbf", gamma=0.2).fit(frame, frame["label"])
    for rows in (new, new[COLUMNS].to_numpy(), new.to_dict("records")):
        assert score(rows) == pytest.approx(peer.decision_function(new), abs=1e-4)
    with pytest.warns(UserWarning, match="never saw: 'Ulsan'"):
        unseen = score([None, "Ulsan", 3, " FLAT"])
    row = pd.DataFrame([[np.nan, "Ulsan", 3, "flat"]], columns=COLUMNS)
    assert unseen == pytest.approx(peer.decision_function(row), abs=1e-4)


def test_onnx_fills_blanks_and_what_cannot_take_raw_rows_is_refused(run, saved, tmp_path):
    data, path = saved(LOANS), tmp_path / "model.onnx"
    run("export", data, "--missing=mean", "--C=1", "-o", path)
    X = LOANS[["age", "income"]]
    (scores,) = onnxruntime.InferenceSession(path).run(["score"], {"x": X.to_numpy()})
    full = X.fillna(X.mean())
    assert scores == pytest.approx(svc().fit(full, Y).decision_function(full), abs=1e-3)
    assert "not words" in run("export", data, "--one-hot", "--C=1", "-o", path, code=2).err
    for flag in ("--one-hot", "--missing=mean"):
        err = run("export", data, flag, "--C=1", "-o", tmp_path / "a.model", code=2).err
        assert "cannot encode words or fill in blanks" in err
