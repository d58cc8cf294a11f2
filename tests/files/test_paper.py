"""The problem sheet and the handout, read back from their PDFs."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtGui import QRawFont
from PySide6.QtWidgets import QDialog

from solver import RBF
from svmgui.document import edits
from svmgui.document.document import Document
from svmgui.examples.catalogue import EXAMPLES
from svmgui.files import sheet
from svmgui.files.errors import FileError
from svmgui.models.work import finished
from svmgui.paths import RESOURCES
from svmgui.ui import pictures
from svmgui.view import palette
from tests.data import breast_cancer
from tests.files.printed import boxes, colours, pages, squeezed


def sheet_pdf(*order):
    return finished(sheet.making(sheet.Order(*order))).sheet


def test_the_same_seed_gives_the_same_bytes_whatever_the_theme():
    first = sheet_pdf(3, 7, "en", "theta")
    assert sheet_pdf(3, 8, "en", "theta") != first
    with palette.using("dark"):
        assert sheet_pdf(3, 7, "en", "theta") == first
    assert b"CreationDate" not in first


def test_the_problems_come_first_and_the_key_starts_a_page_of_its_own():
    printed = pages(sheet_pdf(6, 7, "en", "theta"))
    problems, key = "".join(printed[:3]), "".join(printed[3:])
    assert printed[3].startswith("Workedsolutions")
    assert [problems.count(f"Level{level},no.") for level in (1, 2, 3)] == [2, 2, 2]
    assert "C=4" in problems
    assert "K(x,z)" in problems
    for answer in ("θ0=3/5", "λ4=13/8", "λ1=1/9λ5=1/9"):  # worked by hand from this sheet
        assert answer in key
        assert answer not in problems


def test_a_korean_sheet_in_the_other_notation():
    text = "".join(pages(sheet_pdf(6, 7, "ko", "w")))
    assert "정답과풀이" in text
    assert "α4=13/8" in text
    assert not set("θλ") & set(text)


def test_the_key_says_when_lambda_is_not_unique():
    def has_a_choice(seed):
        return not list(sheet.exercises(sheet.Order(2, seed)))[1].optimum.best.lambdas_unique

    seed = next(filter(has_a_choice, range(100)))
    assert "λisnotunique" in "".join(pages(sheet_pdf(2, seed, "en", "theta")))


@pytest.mark.parametrize(("count", "seed"), [(0, 1), (-1, 1), (301, 1), (10**12, 1), (1, 10**20)])
def test_a_sheet_out_of_range_is_refused(count, seed):
    with pytest.raises(FileError, match=r"from 1 to 300 problems|at most 20 digits"):
        sheet_pdf(count, seed, "en", "theta")


def test_the_menu_saves_the_same_sheet(launch, tmp_path):
    student = launch(language="ko")
    student.choose("문제지를 PDF로…")
    (dialog,) = (d for d in student.window.findChildren(QDialog) if d.isVisible())
    dialog.count.setValue(2)
    dialog.seed.setValue(7)
    dialog.accept()
    student.answer_file_dialog(tmp_path / "sheet.pdf")
    assert (tmp_path / "sheet.pdf").read_bytes() == sheet_pdf(2, 7, "ko", "theta")


def test_the_handout_has_the_table_and_the_optimum_from_primal_to_prediction(launch, tmp_path):
    student = launch("li-hang-7.1", step="score")  # a step about the student's own line
    student.choose("Handout as PDF…")
    student.answer_file_dialog(tmp_path / "handout.pdf")
    text = "".join(pages((tmp_path / "handout.pdf").read_bytes()))
    assert "133+111/4supportvector" in text  # point 1: (3, 3), y = +1, yf = 1, λ = 1/4
    assert "243+13/20outside" in text
    assert "θ0=−2" in text
    assert text.count("WITHTHESEPOINTS") == 7
    assert "✗" not in text
    for step in ("primal", "lagrangian", "stationarity", "dual", "kkt", "intercept", "prediction"):
        student.store.update_view(step=step)
        title = student.panel.blocks["title"].accessibleDescription()
        assert squeezed(title).replace("_", "") in text


def test_the_handout_is_light_whatever_the_theme(launch):
    student = launch()
    light = colours(student.handout())
    assert {palette.BAND, palette.INK, palette.CARD} <= light
    student.store.update_view(theme="dark")
    assert colours(student.handout()) == light


def test_a_hidden_solution_stays_off_the_handout(launch):
    text = "".join(pages(launch(concealed=True).handout()))
    assert "Solutionhidden" in text
    assert "WITHTHESEPOINTS" not in text
    assert "KKTstatus" not in text


def test_names_are_printed_and_never_run(launch):
    names = ('#panic("x") *a* $', "키 ] \\ <b>")
    student = launch(replace(EXAMPLES["two-points"].document(), features=names), language="ko")
    text = pages(student.handout())[0]
    assert all(squeezed(name) in text for name in names)


@pytest.mark.parametrize("name", ["花萼长度", "體重", "がくの長さ"])
def test_chinese_and_japanese_names_are_printed_with_their_own_glyphs(launch, name):
    """A font draws every character that it lacks as the same box."""
    document = replace(EXAMPLES["two-points"].document(), features=(name, "b"))
    printed = boxes(launch(document).handout())
    sizes = {
        c: (round(r - left, 2), round(t - b, 2)) for c, (left, b, r, t) in printed if c in name
    }
    assert len(set(sizes.values())) == len(name)


def test_the_bundled_fonts_cover_chinese_and_japanese(qapp):
    fonts = [QRawFont(str(file), 12) for file in (RESOURCES / "fonts").glob("*.[ot]tf")]
    for character in "花萼长度體重がくの長さ込키":
        assert any(font.supportsCharacter(ord(character)) for font in fonts)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_long_name_stays_in_its_column_of_the_handout(launch, language):
    names = ("Q" * 70, "꽃" * 40)
    document = replace(EXAMPLES["two-points"].document(), features=names)
    printed = boxes(launch(document, language=language).handout())
    first, second = (np.array([box for c, box in printed if c == name[0]]) for name in names)
    assert (len(first), len(second)) == (70, 40)
    assert first[:, 0].min() > 18 / 25.4 * 72, "the page's margin"
    assert first[:, 2].max() < second[:, 0].min()


def test_a_six_digit_row_number_has_room_beside_its_constraint(launch):
    far = np.c_[np.linspace(5, 9, 100_000), np.zeros(100_000)]
    document = edits.add(Document(), [*far, (1, 1), (-1, -1)], [1] * 100_001 + [-1])
    pdf = launch(document).handout()
    page = next(k for k, text in enumerate(pages(pdf)) if "WITHTHESEPOINTS" in text)
    characters, places = zip(*boxes(pdf, page), strict=True)
    assert set(map(len, characters)) == {1}
    text = "".join(characters)
    last = text.index("100002", text.index("WITHTHESEPOINTS")) + 5
    assert places[last + 1][0] - places[last][2] > 4, "points between it and the formula"


XOR = EXAMPLES["haykin-xor"].document()


@pytest.mark.parametrize(
    ("document", "said", "cards"),
    [
        (Document(), "Nopointsyet", 0),
        (replace(XOR, kernel=Document().kernel), "Notseparable", 0),
        (replace(XOR, kernel=Document().kernel, C=1.0), "softmargin,C=1", 5),  # θ = 0
        (XOR, "1/8", 7),
        (replace(XOR, kernel=RBF(0.5)), "exp(−0.5", 7),
        (edits.add(Document(), np.c_[range(200), range(200)], [1] * 99 + [-1] * 101), "170more", 7),
    ],
    ids=["empty", "inseparable", "flat", "polynomial", "rbf", "long"],
)
def test_every_kind_of_scene_has_a_handout(launch, document, said, cards):
    text = "".join(pages(launch(document).handout()))
    assert said in text
    assert text.count("WITHTHESEPOINTS") == cards


@pytest.mark.parametrize(
    ("name", "row"),
    [("number-line", "54.5+15/20outside"), ("three-features", "1312+113/16support")],
)
def test_the_handout_has_a_column_for_each_of_a_few_features(launch, name, row):
    text = "".join(pages(launch(name).handout()))
    assert row in text
    assert text.count("WITHTHESEPOINTS") == 7
    assert "✗" not in text.partition("Solveitbyhand")[0], "only a guess may fail a check"


def test_the_handout_says_how_many_features_it_leaves_out(launch):
    text = "".join(pages(launch(breast_cancer()).handout()))
    assert "meanradiusmeantexture⋯worstfractaldimension" in text
    assert "27moreofthe30features" in text
    assert "✗" not in text


def test_the_handouts_figure_holds_every_point_whatever_the_step(launch, monkeypatch):
    """The canvas shows the margin view of the student's plane, which is far from the optimum's."""
    document = EXAMPLES["three-features"].document()
    student = launch(replace(document, line=replace(document.line, anchor=(50,) * 3)), step="score")
    drawn, draw = [], pictures.of_scene
    monkeypatch.setattr(pictures, "of_scene", lambda *given: drawn.append(given) or draw(*given))
    student.handout()
    ((scene, viewport, _),) = drawn
    assert viewport.holds(viewport.to_pixels(scene.places)).all()
