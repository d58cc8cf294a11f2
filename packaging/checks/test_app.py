"""What the app must do from any bundle that can be run here."""

import json
import runpy
import shutil
import tarfile
from importlib.metadata import distributions
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import onnxruntime
import pypdfium2
import pytest
from PIL import Image
from sklearn.datasets import make_moons
from sklearn.svm import SVC

from bundle.project import BUILD, VERSION

IRIS = [22 / 17, 14 / 17, -322 / 85]  # θ and θ₀


def succeeds(done):
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return done.stdout


@pytest.fixture
def export(installed):
    def exported(name, *flags):
        succeeds(installed.svmgui("export", "--example", "iris", "-o", name, *flags))
        return installed.documents / name

    return exported


@pytest.fixture
def moons(installed):
    """Too many to solve within a frame."""
    X, y = make_moons(2100, noise=0.2, random_state=0)
    np.savetxt(installed.documents / "초승달.csv", np.column_stack([X, y]), delimiter=",")
    return X, y


def test_version(installed):
    assert succeeds(installed.svmgui("--version")) == f"Margin Lab {VERSION}\n"


def test_solve(installed):
    said = succeeds(installed.svmgui("solve", "--example", "iris", "--lang", "ko"))
    assert "하드 마진" in said
    assert "θ = (22/17, 14/17)" in said


def test_json(export):
    model = json.loads(export("붓꽃 모델.json").read_bytes())
    assert [*model["theta"], model["theta0"]] == pytest.approx(IRIS)


def test_onnx(export):
    session = onnxruntime.InferenceSession(export("붓꽃.onnx").read_bytes())
    score, _ = session.run(None, {"x": np.array([[4.0, 1.0]])})
    assert score == pytest.approx([np.dot(IRIS, [4, 1, 1])])


def test_script(export):
    assert runpy.run_path(str(export("붓꽃.py")))["CLASSES"] == {1: "versicolor", -1: "setosa"}


def test_libsvm(export):
    (rho,) = (line for line in export("붓꽃.model").read_text().splitlines() if "rho" in line)
    assert float(rho.split()[1]) == pytest.approx(-IRIS[2])


def test_table(export):
    assert len(export("붓꽃.csv").read_text(encoding="utf-8-sig").splitlines()) == 1 + 100


def test_scene(export, installed):
    assert "θ₀ = −322/85" in succeeds(installed.svmgui("solve", export("붓꽃.svmlab").name))


@pytest.mark.parametrize("flags", [(), ("--window", "--lang", "ko")])
def test_png(export, flags):
    colours = {
        rgb for _, rgb in Image.open(export("붓꽃.png", *flags)).convert("RGB").getcolors(10**6)
    }
    assert {(0x00, 0x72, 0xB2), (0xD5, 0x5E, 0x00)} <= colours  # of the two classes


def test_svg(export):
    assert ElementTree.parse(export("붓꽃.svg")).getroot().tag.endswith("}svg")


@pytest.mark.parametrize("flags", [(), ("--handout",)])
def test_pdf(export, flags):
    pages = pypdfium2.PdfDocument(export("붓꽃.pdf", "--lang", "ko", *flags).read_bytes())
    assert "꽃잎" in "".join(page.get_textpage().get_text_range() for page in pages)


def test_gif(export):
    assert Image.open(export("붓꽃.gif", "--sweep", "C=0.01:100")).n_frames >= 20


def test_slides(export, installed):
    succeeds(installed.svmgui("lecture", export("장면.svmlab").name, "-o", "강의.svmlecture"))
    succeeds(installed.svmgui("export", "강의.svmlecture", "-o", "강의.pdf"))
    assert len(pypdfium2.PdfDocument((installed.documents / "강의.pdf").read_bytes())) == 1


def test_no_format_is_left_out_above(installed):
    purpose = succeeds(installed.svmgui("export", "--help")).partition("ending in")[2]
    offered = set(purpose.partition("--")[0].split())
    assert offered == {"json", "onnx", "py", "model", "csv", "svmlab", "png", "svg", "pdf", "gif"}


def test_evaluate(installed):
    """The test rows are the training rows, which are separable, but for one wrong label."""
    rows = "x,label\n0,a\n1,a\n2,a\n10,b\n11,b\n12,{}\n"
    for name, label in (("훈련.csv", "b"), ("시험.csv", "a")):
        (installed.documents / name).write_text(rows.format(label))
    words = ["evaluate", "훈련.csv", "--test", "시험.csv", "--compare", "-o", "평가.pdf"]
    assert "83.3%" in succeeds(installed.svmgui(*words))
    assert len(pypdfium2.PdfDocument((installed.documents / "평가.pdf").read_bytes())) >= 1


def test_practice_sheet(installed):
    succeeds(installed.svmgui("practice", "--count", "2", "--seed", "7", "-o", "연습.pdf"))
    assert len(pypdfium2.PdfDocument((installed.documents / "연습.pdf").read_bytes())) >= 2


def test_two_background_solves_in_the_real_window(installed, moons):
    shutil.copy(Path(__file__).with_name("drive_window.py"), installed.documents)
    done = installed.python("drive_window.py", "초승달.csv", "1", "4")
    assert done.stdout, done.stderr
    peers = (SVC(gamma=gamma, tol=1e-8).fit(*moons) for gamma in (1, 4))
    assert json.loads(done.stdout) == {
        "platform": installed.platform_plugin,
        "solves": [[True, pytest.approx(peer.intercept_[0], abs=1e-3)] for peer in peers],
        "fonts": ["Pretendard"],
    }


def test_the_source_and_every_licence_are_there(installed, target):
    with tarfile.open(installed.files / "source" / f"svmgui-{VERSION}.tar.gz") as source:
        assert f"svmgui-{VERSION}/packaging/bundle/__main__.py" in source.getnames()
    site = installed.files / "runtime" / target.library / "site-packages"
    for name in ("python", "openssl", *(wheel.name for wheel in distributions(path=[str(site)]))):
        assert any((installed.files / "licences" / name).iterdir())


def test_no_file_names_the_build_folder(installed):
    shipped = (p for p in installed.files.rglob("*") if p.is_file())
    assert [path for path in shipped if bytes(BUILD) in path.read_bytes()] == []
