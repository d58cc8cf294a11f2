"""Korean breaks only at spaces, so a particle stays with its bracket or its formula."""

import json
import re

import pypdfium2
import pytest

from svmgui.lesson import typst_render
from svmgui.lesson.blocks import Part, request
from svmgui.lesson.course import STEPS
from svmgui.text import language
from svmgui.view.view import Flag
from tests.lesson.states import scene

NARROW = (170, 215)  # so that most places where a line may break are tried


def starts(pieces):
    """The Korean with which each begins, after any opening bracket or quotation mark."""
    return {found[1] for piece in pieces if (found := re.match("[(\u2018“]?([가-힣]+)", piece))}


@pytest.mark.parametrize("step", STEPS)
def test_no_line_begins_inside_a_word(step):
    language.set_language("ko")
    here = scene("seven points", step, "ko", unfolded=99, flags=frozenset({Flag.ANSWER}))
    for part in (Part.IDEA, Part.DERIVATION, Part.QUESTION, Part.ASKED):
        words = starts(typst_render.typeset(request(here, part, NARROW[0])).text.split())
        for width in NARROW:
            pdf = typst_render.pdf("block.typ", json.loads(request(here, part, width)))
            page = pypdfium2.PdfDocument(pdf)[0].get_textpage()
            at_left = [
                page.get_text_range(k, 1).strip() and page.get_charbox(k)[0] < 8
                for k in range(page.count_chars())
            ]
            lines = [page.get_text_range(k, 12) for k, first in enumerate(at_left) if first]
            assert lines or not words
            assert starts(line.replace("\u2060", "") for line in lines) <= words
