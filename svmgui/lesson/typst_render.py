"""Runs Typst on the files of resources/lessons: SVG for the window, PNG during a drag, and PDF.

Values reach Typst as a JSON request, never as markup. It passes information back in the links of
its SVG: the plain text, the glossary's terms, and the *spots*, which are regions that answer the
mouse.
"""

import html
import json
import re
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from svmgui.lesson.blocks import colours
from svmgui.lesson.values import Values
from svmgui.paths import RESOURCES
from svmgui.text.number_format import Numeral, numeral
from svmgui.view import palette

# resources/lessons/kit/spots.typ draws a spot as a box of this colour that holds one link.
_SPOT = re.compile(r'<path fill="#010203"(.*?)<a [^>]*?href="([^"]*)"', re.DOTALL)
_FACT = re.compile(r'<a [^>]*?href="(lines|text):([^"]*)"')
# Qt would give a link of no width the bounds of the whole page.
_TERM = re.compile(
    r'<a ([^>]*?)href="((?:term|symbol):[^"]*)"[^>]*><rect (?!width="0")(.*?) fill=.*?</a>'
)
_TRANSLUCENT = re.compile(r' (fill|stroke)="(#[0-9a-f]{6})([0-9a-f]{2})"')  # Qt reads no alpha
_PAGE = re.compile(rb"/Type ?/Page\b")
_LINK = re.compile(r"<a .*?</a>", re.DOTALL)

_PRINTING = threading.Lock()  # a compiler serves one thread, and a cancelled PDF may still have it
with palette.using("light"):  # once, as the theme must not change under the window's thread
    _PAPER_COLOURS = colours()


@dataclass(frozen=True)
class Block:
    svg: bytes
    spots: tuple[str, ...]  # the target of each; spot k is the element with id "spot-k"
    terms: tuple[str, ...]  # `term:ID` or `symbol:ID`; term k is the element with id "term-k"
    lines: int  # in the whole derivation, folded or not
    text: str  # the same in plain words; empty if there is nothing to show


def to_request(values: Values, theme: dict[str, str] | None = None) -> str:
    """The JSON for a page that is not a step's block, by default in the current theme."""
    whole = {"soft": False, "kernel": False} | values | {"colours": theme or colours()}
    return json.dumps(whole, default=_as_json)


@lru_cache(maxsize=64)
def typeset(request: str, source: str = "block.typ") -> Block:
    """One page, as SVG that Qt draws correctly."""
    output = _compiler(source).compile(format="svg", sys_inputs={"request": request})
    assert isinstance(output, bytes), "a block is one page"
    spots: list[str] = []
    terms: list[str] = []

    def name_spot(found: re.Match[str]) -> str:
        spots.append(found[2])
        return f'<path id="spot-{len(spots) - 1}" fill-opacity="0"{found[1]}<a '

    def name_term(found: re.Match[str]) -> str:
        terms.append(found[2])
        return f'<rect id="term-{len(terms) - 1}" fill-opacity="0" {found[1]}{found[3]}/>'

    svg = _TERM.sub(name_term, _SPOT.sub(name_spot, output.decode()))
    svg = _TRANSLUCENT.sub(_with_opacity, svg)
    facts = _FACT.findall(svg)
    # Without a stroke width, Qt outlines every glyph when it prints, and formulas come out bold.
    svg = _LINK.sub("", svg).replace("<svg ", '<svg stroke-width="0" ', 1)
    return Block(
        svg.encode(),
        tuple(spots),
        tuple(terms),
        sum(int(value) for kind, value in facts if kind == "lines"),
        html.unescape("".join(value for kind, value in facts if kind == "text")),
    )


def preview(request: str, lit: Iterable[str], scale: float) -> bytes:
    """A step's block as a PNG, with those spots highlighted. Other threads can run meanwhile."""
    inputs = {"request": request, "lit": " ".join(lit)}
    compiler = _compiler("block.typ", thread="preview")
    output = compiler.compile(format="png", ppi=72 * scale, sys_inputs=inputs)
    assert isinstance(output, bytes), "a block is one page"
    return output


def pdf(source: str, values: Values, system_fonts: bool = False) -> bytes:
    """Paper is white, whatever the theme.

    Only a page with the user's own names needs `system_fonts`, for scripts that ours lack.
    """
    inputs = {"request": to_request(values, _PAPER_COLOURS)}
    with _PRINTING:
        compiler = _compiler(source, system_fonts=system_fonts)
        output = compiler.compile(format="pdf", sys_inputs=inputs)
    assert isinstance(output, bytes)
    return output


def printed_svg(source: str, values: Values) -> str:
    """One page, to be placed in a PDF. The request's own colours are used."""
    with _PRINTING:
        output = _compiler(source).compile(format="svg", sys_inputs={"request": json.dumps(values)})
    assert isinstance(output, bytes), "it is one page"
    return output.decode()


def page_count(own: bytes) -> int:
    """Of a PDF that Typst has written."""
    return len(_PAGE.findall(own))


def joined(parts: Sequence[bytes], paper: str) -> bytes:
    """Those PDFs as one. `paper` is Typst's name for the size of their pages."""
    request = json.dumps({"paper": paper, "parts": list(map(page_count, parts))})
    source = (RESOURCES / "lessons" / "print" / "joined.typ").read_bytes()
    with TemporaryDirectory() as folder:
        for k, content in enumerate(parts):
            Path(folder, f"{k}.pdf").write_bytes(content)
        compiler = typst.Compiler(source, folder, ignore_system_fonts=True)
        output = compiler.compile(format="pdf", sys_inputs={"request": request})
    assert isinstance(output, bytes)
    return output


@cache
def _compiler(source: str, thread: str = "", system_fonts: bool = False) -> typst.Compiler:
    """A compiler serves one thread at a time, so `thread` names a separate one."""
    lessons, fonts = RESOURCES / "lessons", RESOURCES / "fonts"
    return typst.Compiler(lessons / source, lessons, [fonts], ignore_system_fonts=not system_fonts)


def _with_opacity(found: re.Match[str]) -> str:
    part, colour, alpha = found.groups()
    return f' {part}="{colour}" {part}-opacity="{int(alpha, 16) / 255:.3f}"'


def _as_json(value: Fraction | Numeral) -> Values:
    return vars(numeral(value) if isinstance(value, Fraction) else value)
