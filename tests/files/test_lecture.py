"""The lecture's file, and the commands that make one and export its slides."""

import json
import re
from dataclasses import replace

import pypdfium2
import pytest

from svmgui import cli
from svmgui.files import limits, opening
from svmgui.files.errors import FileError
from svmgui.files.lecture import format
from svmgui.lesson.course import STEPS
from svmgui.ui.lecture.controller import SAMPLE
from tests.files import printed
from tests.lectures import MARKUP, scene, written
from tests.paths import RELEASED

SCENE = json.loads((RELEASED / "scene.svmlab").read_bytes())
WHOLE = {"format": "svmgui-lecture", "version": 1, "scenes": [{"title": "One", "scene": SCENE}]}


def test_the_sample_follows_the_syllabus_in_both_languages():
    lecture = opening.read_any(SAMPLE)
    steps = [entry.view.step for entry in lecture.scenes]
    assert 9 <= len(steps) <= 12
    assert steps == [step for step in STEPS if step in steps]
    for entry in lecture.scenes:
        for name in ("title", "remark"):
            assert re.search("[가-힣]", entry.text(name, "ko"))
            assert re.fullmatch("[^가-힣]+", entry.text(name, "en"))
    assert format.encode(lecture) == SAMPLE.read_bytes()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 2, "scenes": None}, "A newer Margin Lab .*version 2"),
        ({"format": "svmgui-lab"}, "not a Margin Lab lecture"),
        ({"scenes": [{"title": "One"}]}, "damaged: .*`scene`"),
        ({"scenes": [{"title": 1, "scene": SCENE}]}, r"damaged: .*scenes\[0\].title"),
        ({"scenes": [{"title": {}, "scene": SCENE}]}, r"damaged: .*scenes\[0\].title"),
        ({"scenes": [{"remark": "x" * 1001, "scene": SCENE}]}, "<= 1000.*remark"),
        ({"scenes": [{"scene": SCENE}, {"scene": SCENE | {"C": -1}}]}, "Scene 2: .*damaged.*C"),
        ({"scenes": [{"scene": SCENE | {"version": 99}}]}, "Scene 1: A newer Margin Lab"),
        ({"scenes": [{"scene": {}}] * 201}, "at most 200 scenes"),
    ],
)
def test_a_bad_lecture_is_refused_with_the_cause(changes, cause, tmp_path):
    (path := tmp_path / "a.svmlecture").write_text(json.dumps(WHOLE | changes))
    with pytest.raises(FileError, match=cause):
        opening.read_any(path)


def test_a_cut_or_oversized_file_is_refused(tmp_path, monkeypatch, capsys):
    (path := tmp_path / "a.svmlecture").write_bytes(SAMPLE.read_bytes()[:-40])
    assert cli.main(["export", str(path), "-o", str(tmp_path / "a.pdf")]) == 2
    assert "damaged: Input data was truncated" in capsys.readouterr().err
    monkeypatch.setattr(limits, "MOST_OWN_BYTES", 1000)
    with pytest.raises(FileError, match="larger than the limit"):
        opening.read_any(SAMPLE)


def test_a_lecture_saved_by_a_windows_editor_opens(tmp_path):
    text = json.dumps(WHOLE, indent=2).replace("\n", "\r\n")
    (path := tmp_path / "a.svmlecture").write_bytes(text.encode("utf-8-sig"))
    assert [entry.title for entry in opening.read_any(path).scenes] == ["One"]


def test_the_command_joins_scenes_and_lectures_in_order(tmp_path):
    first, out = RELEASED / "written" / "xor.svmlab", tmp_path / "out.svmlecture"
    others = written(tmp_path / "b.svmlecture", scene("B"), scene("C", "three-features"))
    assert cli.main(["lecture", str(first), str(others), "-o", str(out)]) == 0
    stored = json.loads(out.read_bytes())
    assert (stored["format"], stored["version"]) == ("svmgui-lecture", 1)
    assert [entry["title"] for entry in stored["scenes"]] == ["xor", "B", "C"]
    assert stored["scenes"][0]["scene"] == json.loads(first.read_bytes())
    assert [entry["scene"]["version"] for entry in stored["scenes"]] == [1, 1, 2]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["solve", SAMPLE], "is a lecture"),
        (["export", SAMPLE, "-o", "a.png"], "only as slides"),
        (["export", SAMPLE, "--C", "1", "-o", "a.pdf"], "their own settings"),
        (["lecture", RELEASED.parent / "full-precision.csv", "-o", "a.svmlecture"], "is a table"),
        (["lecture", SAMPLE, "-o", "a.pdf"], "must end in .svmlecture"),
    ],
)
def test_a_command_that_does_not_fit_says_why(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert cli.main(list(map(str, words))) == 2
    assert cause in capsys.readouterr().err
    assert not [*tmp_path.iterdir()]


def test_slides_are_16_to_9_with_a_page_a_scene_and_text_stays_text(qapp, tmp_path):
    longest = "한글 中文 " * 100 + "W" * 300 + "\n" * 20 + "end"
    path = written(
        tmp_path / "a.svmlecture",
        replace(scene(MARKUP, step="dual", unfolded=9), remark=MARKUP + " 설명"),
        replace(scene("long " * 40, "haykin-xor", step="kernel-trick"), remark=longest),
        scene({"en": "Hidden", "ko": "가림"}, "iris-species", concealed=True),
    )
    assert cli.main(["export", str(path), "--lang", "ko", "-o", str(tmp_path / "a.pdf")]) == 0
    pdf = (tmp_path / "a.pdf").read_bytes()
    assert [page.get_size() for page in pypdfium2.PdfDocument(pdf)] == [(960, 540)] * 3
    first, second, third = printed.pages(pdf)
    assert first.count(printed.squeezed(MARKUP)) == 2
    assert printed.squeezed(longest) in second
    assert all(0 < x0 < x1 < 960 and 0 < y0 < 540 for _, (x0, y0, x1, _) in printed.boxes(pdf, 1))
    assert third.startswith("가림")
