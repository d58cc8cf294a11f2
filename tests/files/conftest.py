import pytest

from svmgui.files import opening
from svmgui.files.table import extract
from svmgui.files.table.choice import Choice


@pytest.fixture
def read(tmp_path):
    """Save text or bytes as a file, and take its points."""

    def points_of(content, encoding=None, **choice):
        path = tmp_path / "table"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return extract.read(opening.read(path, encoding), Choice(**choice))

    return points_of
