"""Windows refuses to rename over a file that another program is reading."""

import errno
from pathlib import Path

import pytest

from svmgui.files import atomic
from svmgui.files.errors import FileError


def busy_file(folder, monkeypatch, refusals):
    (path := folder / "scene.svmlab").write_bytes(b"old")
    replace, left = Path.replace, [*range(refusals)]

    def refusing(draft, target):
        if left:
            left.pop()
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(atomic.time, "sleep", lambda seconds: None)
    return path


def test_a_brief_reader_is_waited_for(tmp_path, monkeypatch):
    atomic.write(path := busy_file(tmp_path, monkeypatch, refusals=3), b"new")
    assert (path.read_bytes(), [*tmp_path.iterdir()]) == (b"new", [path])


def test_a_reader_that_stays_is_reported_and_the_file_kept(tmp_path, monkeypatch):
    path = busy_file(tmp_path, monkeypatch, refusals=100)
    with pytest.raises(FileError, match="Permission denied"):
        atomic.write(path, b"new")
    assert (path.read_bytes(), [*tmp_path.iterdir()]) == (b"old", [path])
