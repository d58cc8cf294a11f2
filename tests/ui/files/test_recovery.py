"""Real processes, really killed."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.paths import RELEASED, ROOT

SCENE = RELEASED / "scene.svmlab"


@pytest.fixture
def start(tmp_path):
    """Start the app. Gives its process, and what its window holds after those clicks."""
    processes = []

    def started(*words, clicks=()):
        process = subprocess.Popen(
            [sys.executable, "-m", "tests.ui.files.scripted_app", json.dumps(clicks), *words],
            cwd=ROOT,
            env=os.environ | {"SVMGUI_HOME": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"},
            stdout=subprocess.PIPE,
        )
        processes.append(process)
        return process, json.loads(process.stdout.readline())

    yield started
    for process in processes:
        kill(process)


def kill(process):
    process.kill()
    process.wait()
    process.stdout.close()


def test_two_killed_windows_each_get_their_points_back(start, tmp_path, qtbot):
    def autosaved(count):
        qtbot.waitUntil(lambda: len([*tmp_path.glob("autosave/*.svmlab")]) == count)

    first, lesson = start(shutil.copy(SCENE, tmp_path), clicks=[(3, 2)])
    assert lesson["points"][5:] == [pytest.approx([3, 2], abs=0.05)]
    autosaved(1)
    second, doodle = start(clicks=[(1, 3)])
    assert (len(doodle["points"]), doodle["more"]) == (8, False)  # it left the living one's alone
    autosaved(2)
    kill(first)
    kill(second)

    assert start()[1] == doodle | {"more": True}
    assert start()[1] == lesson
    assert lesson["title"] == "scene.svmlab* — Margin Lab"
