"""Runs the checkout's test suite on the Python that the installer installs, under Wine.

Each group of tests gets a new process. Wine 8's allocator searches its free blocks one by one, so
after some hundreds of typeset pages in one process, each page takes seconds.
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from pytest import ExitCode

from bundle import tools
from bundle.project import PROJECT, ROOT
from bundle.targets import TARGETS
from checks import installations, screen, wine_thread_pool

GROUPS = 24
AT_ONCE = min(os.cpu_count() or 1, 4)


def run_group(windows: installations.Windows, group: int, for_pytest: list[str]) -> int:
    python = windows.files / "runtime" / "python.exe"
    options = ["-p", "wine_thread_pool", f"--splits={GROUPS}", f"--group={group}", *for_pytest]
    done = subprocess.run(
        ["wine", python, "-m", "pytest", *options],
        cwd=ROOT,
        env=windows.environment | {"OPENBLAS_NUM_THREADS": "1"},
        input=b"",
        stdout=subprocess.PIPE,  # Python under Wine 8 cannot write to a redirected file
        stderr=subprocess.STDOUT,
    )
    print(done.stdout.decode(errors="replace"), flush=True)
    return done.returncode


def main(for_pytest: list[str]) -> int:
    with screen.started() as shown, installations.wine("wine-suite", shown.display) as windows:
        windows.install()
        runtime = windows.files / "runtime"
        for isolation in runtime.glob("*._pth"):  # the tests' own processes need PYTHONPATH
            isolation.unlink()
        extra = [*PROJECT["optional-dependencies"]["test"], "pytest-split"]
        packages = runtime / "Lib" / "site-packages"
        tools.install_wheels(TARGETS["windows"], packages, *extra)
        shutil.copy(wine_thread_pool.__file__, packages)
        groups = range(1, GROUPS + 1)
        with ThreadPoolExecutor(AT_ONCE) as pool:
            codes = list(pool.map(lambda group: run_group(windows, group, for_pytest), groups))
    # A narrow selection leaves some groups empty.
    ran = {
        group: code for group, code in enumerate(codes, 1) if code != ExitCode.NO_TESTS_COLLECTED
    }
    failed = [group for group, code in ran.items() if code != ExitCode.OK]
    print(f"{len(ran)} groups ran; failed: {failed or 'none'}")
    return 1 if failed or not ran else 0


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
