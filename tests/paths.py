"""Where the tests' own files are."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
TABLES = ROOT / "tests" / "tables"
RELEASED = ROOT / "tests" / "files" / "version-1"  # files that the first release wrote
