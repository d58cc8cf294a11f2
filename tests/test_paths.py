"""The bundled files are found in both layouts."""

import runpy
import shutil

import pytest

from svmgui import paths


@pytest.mark.parametrize("folder", ["svmgui/resources", "resources"], ids=["wheel", "checkout"])
def test_resources_are_found(tmp_path, folder):
    (tmp_path / "svmgui").mkdir()
    (tmp_path / folder).mkdir()
    copy = shutil.copy(paths.__file__, tmp_path / "svmgui")
    assert runpy.run_path(copy)["RESOURCES"].samefile(tmp_path / folder)
