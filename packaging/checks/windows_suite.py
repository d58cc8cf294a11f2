"""Runs the checkout's test suite on the Python that the installer installs, under Wine."""

import subprocess
import sys

from bundle import tools
from bundle.project import PROJECT, ROOT
from bundle.targets import TARGETS
from checks import installations, screen


def main(for_pytest: list[str]) -> int:
    with screen.started() as shown, installations.wine("wine-suite", shown.display) as windows:
        windows.install()
        runtime = windows.files / "runtime"
        for isolation in runtime.glob("*._pth"):  # the tests' own processes need PYTHONPATH
            isolation.unlink()
        extra = PROJECT["optional-dependencies"]["test"]
        tools.install_wheels(TARGETS["windows"], runtime / "Lib" / "site-packages", *extra)
        with subprocess.Popen(
            ["wine", runtime / "python.exe", "-m", "pytest", *for_pytest],
            cwd=ROOT,
            env=windows.environment | {"OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,  # Python under Wine 8 cannot write to a redirected file
            stderr=subprocess.STDOUT,
        ) as pytest:
            subprocess.run("cat", stdin=pytest.stdout)
        return pytest.returncode


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
