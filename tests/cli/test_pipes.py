"""The command line, when its output cannot be delivered."""

import os
import subprocess
import sys

import pytest

from tests.paths import ROOT


@pytest.fixture(autouse=True)
def buffered(monkeypatch):
    """As for a user: some of the output is still unwritten when Python exits."""
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


@pytest.fixture
def closed_pipe():
    """A pipe whose reader has gone, as `head` goes once it has its lines."""
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def run(folder, words, stdout, stderr=subprocess.PIPE):
    (folder / "points.csv").write_text("a,b,label\n0,0,no\n1,?,no\n2,2,yes\n")
    command = [sys.executable, ROOT / "main.py", *words.split()]
    return subprocess.run(command, cwd=folder, stdout=stdout, stderr=stderr, encoding="utf-8")


@pytest.mark.parametrize(
    "words",
    ["solve --example iris", "solve --example iris --json", "examples", "--help", "solve --help"],
)
def test_a_reader_that_stops_early_is_not_an_error(tmp_path, closed_pipe, words):
    done = run(tmp_path, words, closed_pipe)
    assert (done.returncode, done.stderr) == (0, "")


def test_an_export_is_written_though_nobody_reads_its_notes(tmp_path, closed_pipe):
    done = run(tmp_path, "export points.csv -o model.json", closed_pipe, closed_pipe)
    assert done.returncode == 0
    assert (tmp_path / "model.json").exists()


def test_the_exit_code_keeps_its_meaning(tmp_path, closed_pipe):
    assert run(tmp_path, "solve missing.csv", closed_pipe, closed_pipe).returncode == 2


def test_output_that_cannot_be_written_is_reported_in_one_line(tmp_path):
    (tmp_path / "result.txt").touch()
    with (tmp_path / "result.txt").open() as read_only:
        done = run(tmp_path, "solve --example iris", read_only)
    assert done.returncode == 2
    assert done.stderr.startswith("svmgui: Could not write <stdout>: ")
    assert done.stderr.count("\n") == 1
