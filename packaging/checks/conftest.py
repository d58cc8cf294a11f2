import pytest

from bundle.targets import TARGETS
from checks import installations
from checks.screen import started

FILES = {
    "windows": ("test_app.py", "test_windows.py"),
    "linux": ("test_app.py", "test_linux.py"),
    "macos": ("test_macos.py",),
    "macos-intel": ("test_macos.py",),
}


def pytest_addoption(parser):
    parser.addoption("--bundle", choices=TARGETS, required=True)


def pytest_ignore_collect(collection_path, config):
    return collection_path.name not in FILES[config.getoption("bundle")]


@pytest.fixture(scope="session")
def target(pytestconfig):
    return TARGETS[pytestconfig.getoption("bundle")]


@pytest.fixture(scope="session")
def screen():
    with started() as screen:
        yield screen


@pytest.fixture(scope="session")
def installed(target, screen, tmp_path_factory):
    if target.is_windows:
        with installations.wine("wine", screen.display) as windows:
            windows.install()
            yield windows
    else:
        yield installations.Linux(tmp_path_factory.mktemp("home"), screen.display)
