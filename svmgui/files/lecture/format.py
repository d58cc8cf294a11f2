"""The .svmlecture file: scenes with their titles and remarks. docs/classroom.md gives the format.

Each scene is a whole .svmlab file, with a version of its own.
"""

from typing import Annotated

import msgspec

from svmgui.files import lab, limits, schema
from svmgui.files.errors import FileError
from svmgui.files.lecture.document import MOST_CHARACTERS, Lecture, LectureScene, check_count
from svmgui.text.language import tr

FORMAT, VERSION = "svmgui-lecture", 1

Title = Annotated[str, msgspec.Meta(max_length=MOST_CHARACTERS["title"])]
Remark = Annotated[str, msgspec.Meta(max_length=MOST_CHARACTERS["remark"])]


class SceneEntry(msgspec.Struct, kw_only=True):
    title: Title | Annotated[dict[str, Title], msgspec.Meta(min_length=1)] = ""
    remark: Remark | Annotated[dict[str, Remark], msgspec.Meta(min_length=1)] = ""
    scene: msgspec.Raw


class LectureFile(msgspec.Struct, tag_field="format", tag=FORMAT):
    version: Annotated[int, msgspec.Meta(ge=1)]
    scenes: list[SceneEntry]


def encode(lecture: Lecture) -> bytes:
    entries = [
        {"title": scene.title, "remark": scene.remark, "scene": msgspec.Raw(scene.content)}
        for scene in lecture.scenes
    ]
    content = msgspec.json.encode({"format": FORMAT, "version": VERSION, "scenes": entries}) + b"\n"
    limits.check_bytes(len(content), limits.MOST_OWN_BYTES)
    return content


def decode(text: str) -> Lecture:
    entries = schema.unpack(text, LectureFile, VERSION).scenes
    check_count(len(entries))
    return Lecture(tuple(_scene(entry, number) for number, entry in enumerate(entries, 1)))


def _scene(entry: SceneEntry, number: int) -> LectureScene:
    content = bytes(entry.scene)
    try:
        return LectureScene(entry.title, entry.remark, content, lab.decode(content.decode()))
    except FileError as error:
        raise FileError(tr("Scene {n}: {fault}", n=number, fault=error)) from error
