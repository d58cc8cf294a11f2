"""A lecture as an immutable list of scenes, and the edits on it."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from svmgui.document.document import Document
from svmgui.exact_math import Pair
from svmgui.files.errors import FileError
from svmgui.files.opened import Opened
from svmgui.text.language import tr
from svmgui.view.view import View

ENDING = "svmlecture"
MOST_SCENES = 200
TextField = Literal["title", "remark"]
MOST_CHARACTERS: dict[TextField, int] = {"title": 200, "remark": 1000}

Text = str | Mapping[str, str]  # for every reader, or by the code of a language
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


@dataclass(frozen=True)
class LectureScene:
    title: Text
    remark: Text
    content: bytes  # as in a .svmlab file
    opened: Opened = field(compare=False)  # the same, decoded

    @classmethod
    def of(
        cls, title: Text, document: Document, view: View, frame: tuple[Pair, Pair] | None
    ) -> "LectureScene":
        """Raises `FileError` if the scene could not be saved."""
        from svmgui.files import lab  # not at start-up, as msgspec is slow to import

        content = lab.encode(document, view, frame).strip()
        return cls(title, "", content, lab.decode(content.decode()))

    @property
    def view(self) -> View:
        return View(**self.opened.view_settings)

    def text(self, name: TextField, language: str) -> str:
        """In that language or else in the first that it has, composed and ready to show."""
        text: Text = getattr(self, name)
        shown = text if isinstance(text, str) else text.get(language, next(iter(text.values())))
        lines = unicodedata.normalize("NFC", shown).splitlines()
        return _CONTROL.sub(" ", ("\n" if name == "remark" else " ").join(lines))

    def with_text(self, name: TextField, language: str, typed: str) -> "LectureScene":
        """Text that is in several languages changes in that one alone."""
        before: Text = getattr(self, name)
        after = typed if isinstance(before, str) else {**before, language: typed}
        return replace(self, title=after) if name == "title" else replace(self, remark=after)


@dataclass(frozen=True)
class Lecture:
    scenes: tuple[LectureScene, ...] = ()
    path: Path | None = field(default=None, compare=False)  # of the file that it was read from

    def __post_init__(self) -> None:
        check_count(len(self.scenes))

    def __len__(self) -> int:
        return len(self.scenes)

    def inserted(self, index: int, scene: LectureScene) -> "Lecture":
        return Lecture((*self.scenes[:index], scene, *self.scenes[index:]))

    def removed(self, index: int) -> "Lecture":
        return Lecture(self.scenes[:index] + self.scenes[index + 1 :])

    def replaced(self, index: int, scene: LectureScene) -> "Lecture":
        return self.removed(index).inserted(index, scene)

    def moved(self, index: int, to: int) -> "Lecture":
        return self.removed(index).inserted(to, self.scenes[index])

    def with_view(self, **changes: object) -> "Lecture":
        """With those fields changed in the view of every scene."""

        def changed(scene: LectureScene) -> LectureScene:
            opened, view = scene.opened, View(**{**scene.opened.view_settings, **changes})
            again = LectureScene.of(scene.title, opened.document, view, opened.frame)
            return replace(again, remark=scene.remark)

        return replace(self, scenes=tuple(map(changed, self.scenes))) if changes else self


def check_count(scenes: int) -> None:
    if scenes > MOST_SCENES:
        raise FileError(tr("A lecture can have at most {n} scenes.", n=MOST_SCENES))
