"""Sheets with a key of their own, from the command line and from the Teach menu."""

import re
import shlex

import pypdfium2
import pytest
from PySide6.QtWidgets import QDialog, QLabel

from svmgui.cli.dispatch import main
from svmgui.files import sheet
from svmgui.models.work import finished
from tests.files.printed import pages, squeezed

QUESTION = "#emph[풀이] $x$ <b>\\ *1* // 你好"
PAIR = "--kernel poly --degree 2 --coef0 1"  # on the points 1 and 2, it allows 8 variants


@pytest.fixture
def practice(tmp_path, monkeypatch, capsys):
    def run(words, *more):
        return main(["practice", *shlex.split(words), *more]), capsys.readouterr().err

    monkeypatch.chdir(tmp_path)
    return run


def text(path):
    return "".join(pages(path.read_bytes()))


def test_a_seed_gives_the_problems_that_it_always_has():
    numbers = [(problem.level, problem.number) for problem in sheet.exercises(sheet.Order(6, 7))]
    assert numbers == list(zip((1, 1, 2, 2, 3, 3), range(93381, 93387), strict=True))


def test_with_a_key_the_sheet_has_nothing_that_leads_to_the_answers(practice, tmp_path):
    words = "--count 2 --seed 4321 --level 1 --paper letter --key k.pdf -o s.pdf"
    assert practice(words) == (0, "")
    given, key = text(tmp_path / "s.pdf"), text(tmp_path / "k.pdf")
    numbers = [str(p.number) for p in sheet.exercises(sheet.Order(2, 4321, level="1"))]
    for secret in ("4321", "Level", "Workedsolutions", *numbers):
        assert secret in key
        assert secret not in given
    assert key.startswith("WorkedsolutionsSupportvectors")
    assert key.count("Guessonthemargin") == 2
    (page,) = document = pypdfium2.PdfDocument(tmp_path / "s.pdf")
    assert page.get_size() == (612, 792)
    assert "4321" not in document.get_metadata_value("Title")


def test_a_key_that_is_set_in_parts_has_every_problem_and_page_in_order(monkeypatch):
    monkeypatch.setattr(sheet, "_PART_LINES", 1)
    printed, again = (finished(sheet.making(sheet.Order(3, level="1"))).sheet for _ in range(2))
    found = pages(printed)
    assert printed == again
    assert re.findall(r"Problem(\d)", "".join(found)) == list("123123")
    assert all(page.endswith(f"seed0{n}") for n, page in enumerate(found, 1))


def test_variants_have_a_page_each_and_the_question_stays_text(practice, tmp_path):
    words = "--example two-points --count 3 --lang ko --key k.pdf -o s.pdf --question"
    assert practice(words, QUESTION) == (0, "")
    printed = pages((tmp_path / "s.pdf").read_bytes())
    assert len(printed) == 3
    for n, page in enumerate(printed, 1):
        assert f"변형{n}" in page
        assert squeezed(QUESTION) in page


def test_too_few_variants_are_reported(practice, tmp_path):
    (tmp_path / "pair.csv").write_text("x,y\n1,1\n2,-1\n")
    code, said = practice(f"pair.csv {PAIR} --count 80 --key k.pdf -o s.pdf")
    assert (code, len(pages((tmp_path / "s.pdf").read_bytes()))) == (0, 8)
    assert "only 8 distinct variants" in said


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--key ./S.pdf", "a file of their own"),
        ("s.pdf", "a file of their own"),
        ("k.pdf --key k.pdf", "a file of their own"),
        ("--key k.txt", "must end in .pdf"),
        ("--C 2", "--C needs a scene"),
        ("--question why", "--question needs a scene"),
        ("--example two-points --level 1", "not both"),
        ("--example iris", "too large to work by hand"),
        (f"--example two-points --question {'x' * 2001}", "at most 2000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_writes_nothing(practice, tmp_path, words, said):
    code, error = practice(f"{words} --count 2 -o s.pdf")
    assert (code, list(tmp_path.iterdir())) == (2, [])
    assert said in error


def variants_dialog(student):
    student.choose("Problem sheet as PDF…")
    (dialog,) = (d for d in student.window.findChildren(QDialog) if d.isVisible())
    assert not dialog.question.isVisible()
    dialog.kind.setCurrentText("Variants of this scene")
    dialog.question.setPlainText(QUESTION)
    dialog.count.setValue(2)
    dialog.seed.setValue(5)
    dialog.separate_key.setChecked(True)
    dialog.accept()
    return dialog


def test_the_teach_menu_writes_what_the_command_does(launch, practice, tmp_path):
    student = launch("two-points")
    variants_dialog(student)
    for name in ("sheet.pdf", "key.pdf"):
        student.answer_file_dialog(tmp_path / name)
    practice("--example two-points --count 2 --seed 5 --key k.pdf -o s.pdf --question", QUESTION)
    for name in ("sheet", "key"):
        assert (tmp_path / f"{name}.pdf").read_bytes() == (tmp_path / f"{name[0]}.pdf").read_bytes()


def test_the_key_does_not_replace_the_sheet_in_the_window(launch, tmp_path):
    student = launch("two-points")
    variants_dialog(student)
    for _ in range(2):
        student.answer_file_dialog(tmp_path / "same.pdf")
    assert "a file of their own" in student.answer()
    assert not list(tmp_path.iterdir())


def test_an_unsuitable_scene_keeps_the_dialog_and_the_question(launch):
    dialog = variants_dialog(launch("iris"))
    assert dialog.isVisible()
    assert any("too large" in label.text() for label in dialog.findChildren(QLabel))
