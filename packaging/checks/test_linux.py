"""The desktop entry."""

import shlex
import shutil
import subprocess
from pathlib import Path

from bundle.project import ROOT


def test_the_desktop_entry_opens_a_scene_that_can_be_edited_and_saved(installed, screen):
    scene = Path(shutil.copy(ROOT / "tests/files/version-1/scene.svmlab", installed.documents))
    before = scene.read_bytes()
    assert installed.run(installed.folder / "add-to-desktop").returncode == 0
    entry = Path(installed.environment["HOME"], ".local/share/applications/margin-lab.desktop")
    line = entry.read_text(encoding="utf-8").partition("\nExec=")[2]
    command = [scene if word == "%f" else word for word in shlex.split(line)]
    with subprocess.Popen(command, env=installed.environment) as app:
        window = screen.wait_for_window("^scene.svmlab ")
        screen.click(window, 200, 250)
        screen.press(screen.wait_for_window(r"^scene.svmlab\*"), "ctrl+s")
        screen.press(screen.wait_for_window("^scene.svmlab "), "ctrl+q")
    assert app.returncode == 0
    assert scene.read_bytes() != before
    assert installed.run(installed.folder / "add-to-desktop", "--remove").returncode == 0
    assert not entry.exists()
