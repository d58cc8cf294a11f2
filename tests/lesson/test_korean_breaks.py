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

NARROW = 170  # so that many places where a line may break are tried
LEFT_EDGE = 8


def starts(pieces):
    """The Korean with which each begins, after any opening bracket or quotation mark."""
    return {found[1] for piece in pieces if (found := re.match("[(\u2018“]?([가-힣]+)", piece))}


@pytest.mark.parametrize("step", STEPS)
def test_no_line_begins_inside_a_word(step):
    language.set_language("ko")
    here = scene("seven points", step, "ko", unfolded=99, flags=frozenset({Flag.ANSWER}))
    for part in (Part.IDEA, Part.DERIVATION, Part.QUESTION, Part.ASKED):
        asked = request(here, part, NARROW)
        words = starts(typst_render.typeset(asked).text.split())
        page = pypdfium2.PdfDocument(typst_render.pdf("block.typ", json.loads(asked)))[0]
        text = page.get_textpage()
        lines = [
            text.get_text_range(k, 12).replace("\u2060", "")
            for k in range(text.count_chars())
            if text.get_text_range(k, 1).strip() and text.get_charbox(k)[0] < LEFT_EDGE
        ]
        assert lines or not words
        assert starts(lines) <= words
