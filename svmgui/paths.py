"""Where the bundled files are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_PACKED = _PACKAGE / "resources"
RESOURCES = _PACKED if _PACKED.is_dir() else _PACKAGE.parent / "resources"
