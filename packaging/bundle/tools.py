"""The programs that a build runs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from bundle.project import BUILD, PYTHON
from bundle.targets import OLDEST_MACOS, Target

_SOURCES = {
    "micromamba": "conda-forge's package micromamba",
    "makensis": "apt-get install nsis",
    "wine": "apt-get install wine wine64",
    "x86_64-w64-mingw32-gcc": "apt-get install gcc-mingw-w64-x86-64-win32",
    "Xvfb": "apt-get install xvfb",
    "openbox": "apt-get install openbox",
    "xdotool": "apt-get install xdotool",
}


def require(*programs: str) -> None:
    if missing := [name for name in programs if not shutil.which(name)]:
        sys.exit("\n".join(f"bundle: {name} is needed: {_SOURCES[name]}" for name in missing))


def run(*command: str | Path, **variables: str) -> str:
    """Gives the standard output. A failure raises, after the program's own message."""
    environment = os.environ | variables
    return subprocess.check_output(command, env=environment, encoding="utf-8")


def micromamba(*arguments: str | Path, platform: str = "linux-64") -> str:
    """Create an environment with the bundles' Python."""
    return run(
        *("micromamba", "create", "--yes", "--json", "--platform", platform, *arguments),
        *("--channel", "conda-forge", "--override-channels", f"python={PYTHON}"),
        CONDA_PKGS_DIRS=str(BUILD / "conda" / platform),
        CONDA_OVERRIDE_OSX=OLDEST_MACOS,
    )


def uv(*arguments: str | Path) -> None:
    run(
        *(sys.executable, "-m", "uv", "--quiet", *arguments),
        UV_NATIVE_TLS="1",  # the system's certificates, as for pip and micromamba
        MACOSX_DEPLOYMENT_TARGET=OLDEST_MACOS,
    )


def install_wheels(target: Target, folder: Path, *requirements: str | Path) -> None:
    """Only liac-arff is built: it has no wheel, and is one file of Python."""
    uv(
        *("pip", "install", "--python", sys.executable, "--target", folder, "--link-mode", "copy"),
        *("--python-version", PYTHON, "--python-platform", target.wheel_platform),
        *("--only-binary", ":all:", "--no-binary", "liac-arff", *requirements),
    )
