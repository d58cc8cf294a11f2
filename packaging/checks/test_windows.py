"""The life of an installation. The tests run in this order, and the last removes it."""

import json
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from bundle.project import ROOT
from checks.screen import wait_for

SCENE = ROOT / "tests" / "files" / "version-1" / "scene.svmlab"
LECTURE = ROOT / "resources" / "lectures" / "sample.svmlecture"
CLASSES = r"HKCU\Software\Classes"
REGISTERED = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\MarginLab"


def registry(windows, key):
    """The values under a key, as text; empty if there is no such key."""
    exported = windows.documents / "key.reg"
    exported.unlink(missing_ok=True)
    windows.run("reg", "export", key, exported.name)
    return exported.read_text(encoding="utf-16") if exported.exists() else ""


def times_on_path(windows):
    return windows.run("reg", "query", r"HKCU\Environment").stdout.count("svmgui-files")


def shortcuts(windows):
    return [*windows.drive.glob("users/**/Start Menu/Programs/Margin Lab.lnk")]


def autosaves(windows):
    return [*windows.drive.glob("users/*/AppData/Local/Margin Lab/autosave/*.svmlab")]


@contextmanager
def double_click(windows, path, *words):
    """Afterwards the app is killed, as in a crash."""
    command, quiet = ["wine", "start", "/wait", windows.path(path), *words], subprocess.DEVNULL
    process = subprocess.Popen(command, env=windows.environment, stdout=quiet, stderr=quiet)
    try:
        yield
    finally:
        windows.run("taskkill", "/f", "/im", "pythonw.exe")  # in this Wine prefix alone
        process.wait()


@pytest.fixture(scope="module")
def own_files(installed):
    """One is in the very folder that the app is installed in."""
    return [shutil.copy(SCENE, folder) for folder in (installed.documents, installed.folder)]


def intact(paths):
    return all(subprocess.call(["cmp", SCENE, path]) == 0 for path in paths)


def test_both_endings_are_associated(installed):
    for ending, name in ((".svmlab", "MarginLab.Scene"), (".svmlecture", "MarginLab.Lecture")):
        assert name in registry(installed, rf"{CLASSES}\{ending}")
        assert "pythonw.exe" in registry(installed, rf"{CLASSES}\{name}")


def test_a_double_click_opens_a_lecture(installed, screen):
    shutil.copy(LECTURE, lecture := installed.documents / "week 3.svmlecture")
    with double_click(installed, lecture):
        assert screen.wait_for_window("^week 3.svmlecture ")


def test_a_damaged_file_gets_a_dialog(installed, screen):
    (damaged := installed.documents / "깨진 파일.svmlab").write_bytes(SCENE.read_bytes()[:40])
    with double_click(installed, damaged):
        screen.press(screen.wait_for_window("^Margin Lab$"), "Return")
        wait_for(lambda: not screen.windows("Margin Lab"))


def test_a_click_is_autosaved_and_the_running_app_is_not_replaced(installed, screen, own_files):
    with double_click(installed, installed.documents / SCENE.name):
        screen.click(screen.wait_for_window("^scene.svmlab "), 200, 250)
        (autosave,) = wait_for(lambda: autosaves(installed))
        assert installed.setup() == 2
    before, after = (json.loads(path.read_bytes())["points"] for path in (SCENE, autosave))
    assert len(after) == len(before) + 1


def test_an_upgrade_replaces_the_app_and_the_shortcut_recovers_the_work(
    installed, screen, own_files
):
    (outdated := installed.files / "runtime" / "Lib" / "outdated.py").touch()
    assert installed.setup() == 0
    installed.adapt_to_wine()
    assert not outdated.exists()
    assert intact(own_files)
    assert times_on_path(installed) == 1
    # Wine 8 cannot follow a shortcut to a path outside its code page, so its command is run.
    (shortcut,), words = shortcuts(installed), "-m svmgui open --error-dialog"
    assert all(part.encode("utf-16-le") in shortcut.read_bytes() for part in ("pythonw.exe", words))
    with double_click(installed, installed.files / "runtime" / "pythonw.exe", *words.split()):
        screen.wait_for_window(r"^scene.svmlab\*")


def test_uninstalling_leaves_only_the_users_files(installed, own_files):
    installed.run(installed.folder / "uninstall.exe", "/S")
    wait_for(lambda: not registry(installed, REGISTERED))  # it goes on in a copy of itself
    assert [path.name for path in installed.folder.iterdir()] == [SCENE.name]
    assert intact(own_files)
    assert len(autosaves(installed)) == 1
    assert shortcuts(installed) == []
    assert times_on_path(installed) == 0
    for key in (".svmlab", ".svmlecture", "MarginLab.Scene", "MarginLab.Lecture"):
        assert registry(installed, rf"{CLASSES}\{key}") == ""
