"""The licences of everything in a bundle, and a list of where each part comes from."""

import json
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import Distribution, distributions
from pathlib import Path

from bundle.project import TEMPLATES, VERSION

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_COMMON = Path("/usr/share/common-licenses")
_ELSEWHERE = {  # for wheels that lack a file with their licence
    "liac-arff": "arff.py",  # at the head of its only module
    "PySide6_Essentials": str(_COMMON / "LGPL-3"),
    "shiboken6": str(_COMMON / "LGPL-3"),
}
_STANDARD = ("Apache-2.0", "BSD", "CC0-1.0", "GPL-2", "GPL-3", "LGPL-2.1", "LGPL-3", "MPL-2.0")


@dataclass(frozen=True)
class Part:
    name: str
    version: str
    licence: str
    home: str
    texts: list[Path]


def conda_package(folder: Path) -> Part:
    index, about = (
        json.loads((folder / "info" / name).read_bytes()) for name in ("index.json", "about.json")
    )
    texts = [path for path in (folder / "info" / "licenses").rglob("*") if path.is_file()]
    licence = index["license"].replace("blessing", "public domain")  # SQLite, which has no text
    return Part(index["name"], index["version"], licence, about["home"], texts)


def wheels(site: Path) -> Iterator[Part]:
    return map(_wheel, distributions(path=[str(site)]))


def _wheel(wheel: Distribution) -> Part:
    about = wheel.metadata
    names = [str(file) for file in wheel.files or () if _LICENCE_FILE.search(str(file))]
    names += [_ELSEWHERE[wheel.name]] if wheel.name in _ELSEWHERE else []
    links = [link.split(", ", 1) for link in about.get_all("Project-URL", [])]
    sources = [url for label, url in links if re.match("(?i)source|code|repo|github", label)]
    stated = [*about.get_all("License-Expression", []), *about.get_all("License", [])]
    return Part(
        wheel.name,
        wheel.version,
        next((text for text in stated if "\n" not in text), "see its folder"),
        next(iter([*sources, *about.get_all("Home-page", []), *(url for _, url in links)]), ""),
        [Path(str(wheel.locate_file(name))) for name in names],
    )


def write(parts: list[Part], folder: Path) -> None:
    """Write `folder`/README.txt, and `folder`/licences with a folder for each part."""
    rows = []
    for part in sorted(parts, key=lambda part: part.name.lower()):
        if not part.texts and part.licence != "public domain":
            raise SystemExit(f"bundle: {part.name} came with no licence")
        rows.append(f"{part.name} {part.version}: {part.licence}\n    {part.home}".rstrip())
        for text in part.texts:
            _copy_beside_others(text, folder / "licences" / part.name)
    for name in _STANDARD:
        _copy_beside_others(_COMMON / name, folder / "licences/standard")
    head = (TEMPLATES / "README.txt").read_text(encoding="utf-8").replace("@VERSION@", VERSION)
    (folder / "README.txt").write_text(head + "\n".join(rows) + "\n", encoding="utf-8")


def _copy_beside_others(text: Path, folder: Path) -> None:
    """A package may have many files called LICENSE."""
    folder.mkdir(parents=True, exist_ok=True)
    taken = {path.name.lower() for path in folder.iterdir()}
    name = f"{len(taken)}-{text.name}" if text.name.lower() in taken else text.name
    shutil.copyfile(text, folder / name)
