import pytest
from PySide6.QtWidgets import QSplitter


def presenting(student):
    student.keys("F5")
    student.qtbot.waitUntil(student.window.isActiveWindow)
    return student


def test_one_key_takes_the_screen_and_escape_gives_everything_back(launch):
    student = launch()
    window = student.window

    def looks():
        chrome = [widget.isVisible() for widget in (window.menus, window.toolbar, window.table)]
        sizes = [splitter.sizes() for splitter in window.findChildren(QSplitter)]
        return chrome, window.status.summary.font().pixelSize(), window.size(), sizes

    before = looks()
    presenting(student)
    assert window.isFullScreen()
    assert looks()[:2] == ([False] * 3, 22)
    student.keys("Esc")
    assert not window.isFullScreen()
    student.qtbot.waitUntil(lambda: looks() == before)


@pytest.mark.parametrize(("on", "back"), [("PgDown", "PgUp"), ("Right", "Left"), ("Space", "Up")])
def test_a_clicker_turns_the_steps_and_moves_no_point(launch, on, back):
    student = presenting(launch(step="primal"))
    student.store.select([0])
    before = student.store.document
    student.keys(on)
    assert student.store.view.step == "separability"
    student.keys(back)
    assert student.store.view.step == "primal"
    assert student.store.document is before


def test_the_arrows_nudge_again_afterwards(launch):
    student = presenting(launch())
    student.keys("F5")
    student.store.select([0])
    student.keys("Right")
    assert student.store.view.step == "overview"
    assert student.store.document.points[0, 0] > 1


@pytest.mark.parametrize("key", ["H", "B", "."])
def test_a_key_hides_and_reveals_the_solution(launch, key):
    student = presenting(launch())
    student.keys(key)
    assert "Solution hidden" in student.summary
    assert not any("λ" in label for label in student.labels)
    student.keys(key)
    assert "−x₁ + 2x₂ − 2" in student.summary


def test_the_shortcuts_of_the_hidden_menus_work(launch):
    student = presenting(launch())
    student.keys("Ctrl+A", "Del")
    assert len(student.store.document) == 0
    student.keys("Ctrl+Z")
    assert len(student.store.document) == 7
