"""A bundle as its user has it: installed under Wine, or unpacked on Linux."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bundle import interpreter, tools
from bundle.project import BUILD, VERSION
from bundle.targets import TARGETS
from checks.screen import PATIENCE

AWKWARD_NAME = "기계 학습 수업"
Result = subprocess.CompletedProcess[str]


def _run(command: list[str | Path], folder: Path, environment: dict[str, str]) -> Result:
    return subprocess.run(
        command,
        cwd=folder,
        env=environment,
        input="",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE,
    )


class Linux:
    """Its PATH has a few basic commands and no Python, and PYTHONHOME is another Python's."""

    platform_plugin = "xcb"

    def __init__(self, home: Path, display: str) -> None:
        self.folder = home / AWKWARD_NAME / f"MarginLab-{VERSION}"
        self.files, self.documents, commands = self.folder, home / "내 문서", home / "bin"
        for folder in (self.folder.parent, self.documents, commands):
            folder.mkdir()
        tools.run("tar", "-xf", TARGETS["linux"].output, "-C", self.folder.parent)
        for name in ("cat", "dirname", "readlink", "install", "sed", "rm"):
            (commands / name).symlink_to(str(shutil.which(name)))
        (commands / "svmgui").symlink_to(self.folder / "svmgui")
        self.environment = {"HOME": str(home), "PATH": str(commands), "DISPLAY": display}
        self.environment |= {"LANG": "C.UTF-8", "PYTHONHOME": "/nowhere"}

    def run(self, *command: str | Path) -> Result:
        return _run([*command], self.documents, self.environment)

    def svmgui(self, *words: str) -> Result:
        return self.run("svmgui", *words)

    def python(self, *words: str) -> Result:
        python = self.folder / "runtime" / "bin" / "python"
        return _run([python, *words], self.documents, self.environment | {"PYTHONHOME": ""})


class Windows:
    platform_plugin = "windows"

    def __init__(self, prefix: Path, display: str) -> None:
        self.drive = prefix / "drive_c"
        self.folder = self.drive / AWKWARD_NAME / "Margin Lab"
        self.files, self.documents = self.folder / "svmgui-files", self.drive / "내 문서"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(prefix),  # or Wine would link the real Documents into the prefix
            "USER": "student",
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # With no debugger, a crash ends its process rather than waiting on a dialog.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;"
            "ucrtbase,mscms=n,b",
        }

    def path(self, path: Path) -> str:
        """As Windows spells it."""
        return "C:\\" + "\\".join(path.relative_to(self.drive).parts)

    def run(self, *command: str | Path) -> Result:
        return _run(["wine", *command], self.documents, self.environment)

    def svmgui(self, *words: str) -> Result:
        return self.run("cmd", "/c", "svmgui", *words)

    def python(self, *words: str) -> Result:
        return self.run(self.files / "runtime" / "python.exe", *words)

    def setup(self, *words: str) -> int:
        """Run the installer silently. Gives its exit code."""
        return self.run(TARGETS["windows"].output, "/S", *words).returncode

    def install(self) -> None:
        assert self.setup(*f"/D={self.path(self.folder)}".split()) == 0  # NSIS allows no quotes
        self.adapt_to_wine()

    def adapt_to_wine(self) -> None:
        (self.files / "runtime" / "DLLs" / "_wmi.pyd").unlink()  # Wine 8 aborts in it
        # Windows finds the user's file associations; Wine 8, only the machine's.
        self.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")

    def host(self, *command: str) -> None:
        """With no pipes, which Wine's services would inherit and keep open."""
        quiet = subprocess.DEVNULL
        subprocess.run(command, env=self.environment, stdin=quiet, stdout=quiet, stderr=quiet)


@contextmanager
def wine(name: str, display: str) -> Iterator[Windows]:
    """A new Windows in build/`name`, with stand-ins for the DLLs that Wine 8 lacks."""
    prefix = BUILD / name
    shutil.rmtree(prefix, ignore_errors=True)
    prefix.mkdir(parents=True)
    windows = Windows(prefix, display)
    windows.host("wineserver", "--persistent")
    try:
        windows.host("wine", "winecfg", "-v", "win10")
        system = windows.drive / "windows" / "system32"
        for source in Path(__file__).with_name("wine-dlls").glob("*.c"):
            dll = system / f"{source.stem}.dll"
            dll.unlink(missing_ok=True)
            tools.run("x86_64-w64-mingw32-gcc", "-shared", source, "-ladvapi32", "-o", dll)
        (system / "ucrtbase.dll").unlink()
        shutil.copy(interpreter.packages(TARGETS["windows"])["ucrt"] / "ucrtbase.dll", system)
        windows.documents.mkdir()
        yield windows
    finally:
        windows.host("wineserver", "--kill")  # this prefix's alone
