"""What every bundle takes from the checkout, and where it is built."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TEMPLATES, BUILD, DIST = ROOT / "packaging", ROOT / "build", ROOT / "dist"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = PROJECT["version"]
PYTHON = "3.12"  # the newest with a cvxopt wheel for macOS 14
