"""Typst turns a request into SVG. Links in it carry what the picture cannot."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

import typst

from svmgui.paths import RESOURCES

# resources/lessons/kit/spots.typ draws a spot as a box of this colour that holds one link.
_SPOT = re.compile(r'<path fill="#010203"(.*?)<a [^>]*?href="([^"]*)"', re.DOTALL)
_FACT = re.compile(r'<a [^>]*?href="(lines|text):([^"]*)"')
_TRANSLUCENT = re.compile(r' (fill|stroke)="(#[0-9a-f]{6})([0-9a-f]{2})"')  # Qt reads no alpha
_LINK = re.compile(r"<a .*?</a>", re.DOTALL)


@dataclass(frozen=True)
class Block:
    svg: bytes
    spots: tuple[str, ...]  # where each leads; spot k is the element with id "spot-k"
    lines: int  # in the whole derivation, folded or not
    text: str  # the same in plain words; empty if there is nothing to show


@cache
def compiler(source: str, purpose: str = "", system_fonts: bool = False) -> typst.Compiler:
    """For a file of resources/lessons. It serves one thread, so another names its `purpose`.

    Only a page with the user's own names needs `system_fonts`, for scripts that ours lack.
    """
    lessons, fonts = RESOURCES / "lessons", RESOURCES / "fonts"
    return typst.Compiler(lessons / source, lessons, [fonts], ignore_system_fonts=not system_fonts)


def draft(request: str, lit: Iterable[str], scale: float) -> bytes:
    """The block as a PNG, with those spots lit. Typst lets other threads run meanwhile."""
    inputs = {"request": request, "lit": " ".join(lit)}
    output = compiler("block.typ", "drafts").compile(
        format="png", ppi=72 * scale, sys_inputs=inputs
    )
    assert isinstance(output, bytes), "a block is one page"
    return output


def _with_opacity(found: re.Match[str]) -> str:
    part, colour, alpha = found.groups()
    return f' {part}="{colour}" {part}-opacity="{int(alpha, 16) / 255:.3f}"'


@lru_cache(maxsize=64)
def typeset(request: str) -> Block:
    output = compiler("block.typ").compile(format="svg", sys_inputs={"request": request})
    assert isinstance(output, bytes), "a block is one page"
    spots: list[str] = []

    def name_spot(found: re.Match[str]) -> str:
        spots.append(found[2])
        return f'<path id="spot-{len(spots) - 1}" fill-opacity="0"{found[1]}<a '

    svg = _SPOT.sub(name_spot, output.decode())
    svg = _TRANSLUCENT.sub(_with_opacity, svg)
    facts = _FACT.findall(svg)
    # Without a stroke width, Qt outlines every glyph when it prints, and formulas come out bold.
    svg = _LINK.sub("", svg).replace("<svg ", '<svg stroke-width="0" ', 1)
    return Block(
        svg.encode(),
        tuple(spots),
        sum(int(value) for kind, value in facts if kind == "lines"),
        html.unescape("".join(value for kind, value in facts if kind == "text")),
    )
