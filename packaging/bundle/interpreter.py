"""Python, from conda-forge's packages.

Their files are copied as they are. Installing them would write the build folder's path into
binaries, which breaks their signatures on macOS.
"""

import json
import shutil
from pathlib import Path

from bundle import tools
from bundle.project import BUILD, PYTHON
from bundle.targets import Target

# Installers, build tools, Tk and the terminal's libraries; and what every system has already.
_LEFT_OUT = {
    *("pip", "setuptools", "wheel", "packaging", "ld_impl_linux-64", "zstd", "libpython"),
    *("tk", "readline", "ncurses"),
    *("ca-certificates", "tzdata", "ucrt", "vc", "vcomp14", "libgcc", "libgomp", "_openmp_mutex"),
}
_UNUSED = shutil.ignore_patterns(
    *("__pycache__", "test", "idlelib", "ensurepip", "lib2to3", "turtledemo", "config-3.*"),
    *("tkinter", "_tkinter.*", "readline.*", "_curses*", "_test*", "*.pdb"),
)


def packages(target: Target) -> dict[str, Path]:
    """Python and all that it depends on: the folder that each is unpacked in, by name."""
    platform = target.conda_platform
    plan = tools.micromamba("--download-only", "--prefix", BUILD / "unused", platform=platform)
    indexes = (BUILD / "conda" / platform).rglob("info/index.json")
    unpacked = {index.parents[1].name: index.parents[1] for index in indexes}
    return {
        package["name"]: unpacked["{name}-{version}-{build}".format(**package)]
        for package in json.loads(plan)["actions"]["LINK"]
    }


def copy_into(runtime: Path, target: Target) -> list[Path]:
    """Gives the packages that were used."""
    used = {name: folder for name, folder in packages(target).items() if name not in _LEFT_OUT}
    if target.is_windows:
        folders, libraries = ["Lib", "DLLs"], runtime
        patterns = ["python.exe", "pythonw.exe", "*.dll", "Library/bin/*.dll"]
    else:
        folders, libraries = [target.library], runtime / "lib"
        patterns = ["lib/*.so*", "lib/*.dylib"]
        (runtime / "bin").mkdir(parents=True)
        shutil.copy(used["python"] / "bin" / f"python{PYTHON}", runtime / "bin" / "python")
    for folder in folders:
        shutil.copytree(used["python"] / folder, runtime / folder, symlinks=True, ignore=_UNUSED)
    for package in used.values():
        for file in (file for pattern in patterns for file in package.glob(pattern)):
            shutil.copy(file, libraries, follow_symlinks=False)
    return [*used.values()]


def compile_modules(library: Path) -> None:
    """Or the first start would, which is slow. The result is the same on every system."""
    python = BUILD / f"python{PYTHON}" / "bin" / "python"
    if not python.exists():
        tools.micromamba("--prefix", python.parents[1])
    tools.run(
        *(python, "-I", "-W", "ignore", "-m", "compileall", "-q", "-j", "0", "-s", library),
        *("--invalidation-mode", "unchecked-hash", library),  # installing changes the dates
    )
