"""A lecture as a 16:9 PDF, a page a scene."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from svmgui.files.lecture.document import LectureScene
from svmgui.lesson import blocks, typst_render
from svmgui.lesson.scene import Scene
from svmgui.lesson.values import Values
from svmgui.models.work import Progress, Work

_LESSON_WIDTH = 430  # points, about as in the panel


@dataclass(frozen=True)
class Slide:
    title: str
    remark: str
    figure: bytes  # SVG
    lifted: bytes | None  # SVG
    lesson: Values  # the request for the step's formulas and numbers

    @classmethod
    def of(cls, entry: LectureScene, scene: Scene, figure: bytes, lifted: bytes | None) -> "Slide":
        """In the current theme and language."""
        lesson: Values = {"lifted": lifted is not None}
        for part in (blocks.Part.DERIVATION, blocks.Part.QUESTION, blocks.Part.LIVE):
            lesson |= json.loads(blocks.request(scene, part, _LESSON_WIDTH))
        for part in (blocks.Part.RESULT, blocks.Part.PLOT):
            lesson[part] = json.loads(blocks.request(scene, part, _LESSON_WIDTH))["values"]
        language = scene.view.language
        title, remark = entry.text("title", language), entry.text("remark", language)
        return cls(title, remark, figure, lifted, lesson)


def making(slides: Sequence[Slide], language: str) -> Work[bytes]:
    pages: list[Values] = []
    for slide in slides:
        yield Progress(len(pages) / (len(slides) + 1))
        pages.append(
            {
                "title": slide.title,
                "remark": slide.remark,
                "figure": slide.figure.decode(),
                "lifted": slide.lifted and slide.lifted.decode(),
                "lesson": typst_render.printed_svg("print/slide-lesson.typ", slide.lesson),
            }
        )
    yield Progress(len(pages) / (len(slides) + 1))
    request: Values = {"language": language, "notation": "theta", "slides": pages}
    return typst_render.pdf("print/slides.typ", request, system_fonts=True)
