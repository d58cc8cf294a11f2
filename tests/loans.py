"""A table with words and blanks, and scikit-learn's way to prepare it."""

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.svm import SVC

COLUMNS = ["age", "city", "income", "owns"]


def loans(n=90, seed=0, classes=("no", "yes")):
    """`age` and `income` have blanks, and one row alone is from Jeju."""
    dice = np.random.default_rng(seed)
    age, income = dice.normal(4, 1, n).round(2), dice.normal(3, 1, n).round(2)
    city, owns = dice.choice(["Busan", "Daegu", "Seoul"], n), dice.choice(["flat", "house"], n)
    merit = age - income + (city == "Seoul") - (owns == "flat") + dice.normal(0, 0.5, n)
    frame = pd.DataFrame({"name": [f"P-{k}" for k in range(n)], "age": age, "city": city})
    frame = frame.assign(income=income, owns=owns)
    frame["label"] = pd.qcut(merit, len(classes), labels=classes).astype(str)
    frame.loc[2::7, "age"] = frame.loc[3::11, "income"] = np.nan
    frame.loc[5, "city"] = "Jeju"
    return frame


def pipeline(standardise=False, kernel="linear", **settings):
    columns = make_column_transformer(
        (SimpleImputer(), ["age", "income"]),
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), ["city", "owns"]),
    )
    model = SVC(kernel=kernel, tol=1e-7, decision_function_shape="ovo", **settings)
    return make_pipeline(columns, StandardScaler() if standardise else "passthrough", model)
