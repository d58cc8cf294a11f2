"""The systems that there is a bundle for."""

from dataclasses import dataclass
from pathlib import Path

from bundle.project import BUILD, DIST, PYTHON, VERSION

OLDEST_MACOS = "14.0"


@dataclass(frozen=True)
class Target:
    name: str
    conda_platform: str
    wheel_platform: str
    ending: str  # of the file in dist/

    @property
    def is_windows(self) -> bool:
        return self.name == "windows"

    @property
    def library(self) -> str:
        """The standard library's folder within the runtime."""
        return "Lib" if self.is_windows else f"lib/python{PYTHON}"

    @property
    def stage(self) -> Path:
        return BUILD / self.name

    @property
    def output(self) -> Path:
        return DIST / f"MarginLab-{VERSION}-{self.ending}"


TARGETS = {
    target.name: target
    for target in (
        Target("windows", "win-64", "x86_64-pc-windows-msvc", "setup.exe"),
        Target("linux", "linux-64", "x86_64-manylinux_2_34", "linux-x86_64.tar.gz"),
        Target("macos", "osx-arm64", "aarch64-apple-darwin", "macos-arm64.tar.gz"),
        Target("macos-intel", "osx-64", "x86_64-apple-darwin", "macos-intel.tar.gz"),
    )
}
