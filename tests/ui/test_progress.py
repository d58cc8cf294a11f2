"""The progress dialog. Each task waits for the test's signal, so none depends on a clock."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from svmgui.models.work import Progress
from svmgui.ui import progress
from tests.budgets import HOUR


@pytest.fixture
def student(launch, monkeypatch):
    monkeypatch.setattr(progress, "DELAY", 0)
    return launch()


@pytest.fixture
def gate():
    event = threading.Event()
    yield event
    event.set()


def test_a_task_that_ends_in_time_gets_no_dialog(student, monkeypatch):
    monkeypatch.setattr(progress, "DELAY", HOUR)
    with student.cancelling() as labels:
        assert progress.run(student.window, "Adding…", lambda: 2 + 3) == 5
    assert not labels


def test_a_long_task_shows_its_label_and_gives_its_result(student, gate):
    with student.watching_progress(lambda dialog: gate.set()) as labels:
        assert progress.run(student.window, "Reading <b>.csv…", lambda: gate.wait() and 5) == 5
    assert labels == {"Reading <b>.csv…"}
    assert QApplication.activeModalWidget() is None


def test_an_exception_reaches_the_caller(student):
    with pytest.raises(ZeroDivisionError):
        progress.run(student.window, "Dividing…", lambda: 1 / 0)


GIVING_UP = pytest.mark.parametrize(
    "give_up",
    [lambda dialog: QTest.keyClick(dialog, Qt.Key.Key_Escape), lambda dialog: dialog.close()],
    ids=["escape", "close"],
)


@GIVING_UP
def test_dismissing_the_dialog_cancels(student, gate, give_up):
    with student.watching_progress(give_up), pytest.raises(progress.Cancelled):
        progress.run(student.window, "Waiting…", gate.wait)


@GIVING_UP
def test_dismissing_the_dialog_ends_a_task_that_polls(student, give_up):
    def endless(cancelled):
        while not cancelled():
            pass

    with student.watching_progress(give_up), pytest.raises(progress.Cancelled):
        progress.run_polling(student.window, "Painting…", endless)
    assert QApplication.activeModalWidget() is None


def test_the_bar_follows_the_steps(student, gate):
    def work():
        yield Progress(0.25)
        gate.wait()
        return "done"

    with student.watching_progress(lambda dialog: dialog.value() == 25 and gate.set()):
        assert progress.run_steps(student.window, "Working…", work()) == "done"


def test_cancel_ends_endless_steps(student):
    threads = set()

    def work():
        while True:
            threads.add(threading.current_thread())
            yield Progress()

    with student.cancelling(), pytest.raises(progress.Cancelled):
        progress.run_steps(student.window, "Working…", work())
    student.qtbot.waitUntil(lambda: not any(t.is_alive() for t in threads))
