"""From tokens to labelled points. Whatever could be read in two ways is a slip."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from svmgui.files.exercise.tokens import Slip, Token, split
from svmgui.files.limits import LARGEST_VALUE
from svmgui.text.language import tr
from svmgui.text.number_format import signed_label
from svmgui.text.number_parser import Unreadable, parse_number

_HEADINGS = {"plus": 1, "minus": -1}
_LABELS = {"+1": 1, "1": 1, "+": 1, "-1": -1, "-": -1}
_LINE_END = Token("newline", "\n", 0, 0)
_SUM = re.compile(r"\d *[+-]")


@dataclass
class PrintedPoint:
    at: tuple[float, ...]
    label: int | None
    index: int | None  # 3, if it is called x₃
    start: int
    end: int
    bare_line: int | None = None  # for a number in no brackets and with no name: its line
    box: int = 0

    def slip(self, reason: str) -> Slip:
        slip = Slip(reason, self.start, self.end)
        slip.box = self.box
        return slip


def read(text: str, label: int | None = None) -> list[PrintedPoint]:
    """The points in the order of the text. `label` is theirs, unless a heading gives another."""
    return _Reader(label).read(split(text))


def joined(numbers: list[PrintedPoint]) -> PrintedPoint:
    """One point, with those numbers as its coordinates."""
    at = tuple(value for number in numbers for value in number.at)
    return replace(numbers[0], at=at, index=None, end=numbers[-1].end, bare_line=None)


class _Reader:
    def __init__(self, label: int | None) -> None:
        self._class = label  # of the box, or of the latest heading
        self._points: list[PrintedPoint] = []
        self._by_index: list[tuple[Token, int]] = []  # y₃ and its value, which may precede x₃
        self._line = 0

    def read(self, tokens: list[Token]) -> list[PrintedPoint]:
        for ends, line in groupby(_unpacked(tokens), lambda token: token.kind == "newline"):
            if not ends:
                self._line += 1
                self._read_line(_without_separators(list(line)))
        named: dict[int | None, list[PrintedPoint]] = {}
        for point in self._points:
            named.setdefault(point.index, []).append(point)
        for name, label in self._by_index:
            if len(owners := named.get(name.index, [])) != 1:
                raise name.slip(tr("This label needs one point with the number {n}.", n=name.index))
            _give(owners[0], label, name)
        for point in self._points:
            if point.label is None:
                raise point.slip(tr("This point has no label. Write +1 or −1 after it."))
        return self._points

    def _read_line(self, tokens: list[Token]) -> None:
        kinds = [token.kind for token in tokens]
        if kinds in (["number", "open"], ["sign", "open"]) and tokens[0].text[0] in "+-":
            tokens = tokens[::-1]  # the label came first
        bare = self._class is None and not {"open", "label_name", *_HEADINGS}.intersection(kinds)
        first, previous = len(self._points), ""
        names: list[Token] = []
        for token in tokens:
            if token.kind in _HEADINGS:
                self._class = _HEADINGS[token.kind]
            elif token.kind in ("name", "label_name"):
                if names and "name" in (previous, token.kind):
                    break
                names.append(token)
            elif previous == "label_name" and names[0].index is not None:
                self._by_index += [(name, _label(token)) for name in names]
            elif token.kind == "open" and previous != "label_name":
                self._add(_coordinates(token), token, names)
            elif previous in ("open", "label_name") or token.kind == "sign":
                self._label_last(token, first, join="open" not in kinds and not self._class)
            elif bare and token is tokens[-1] and previous == "number":
                self._label_last(token, first, join=True)
            else:
                self._add((_value([token]),), token, names)
            if token.kind in ("open", "number", "sign"):
                names = []
            previous = token.kind
        if names:
            raise names[-1].slip(tr("A value must follow this name."))

    def _add(self, at: tuple[float, ...], token: Token, names: list[Token]) -> None:
        index = names[0].index if names else None
        line = None if names or token.kind == "open" else self._line
        self._points.append(PrintedPoint(at, self._class, index, token.start, token.end, line))

    def _label_last(self, token: Token, first: int, join: bool) -> None:
        """With `join`, the points since `first` are the coordinates of one, as in `1 2 +1`."""
        if not self._points:
            raise token.slip(tr("This label has no point."))
        if join and (numbers := [p for p in self._points[first:] if p.label is None]):
            self._points[-len(numbers) :] = [joined(numbers)]
        _give(self._points[-1], _label(token), token)


def _unpacked(tokens: list[Token]) -> Iterator[Token]:
    """Without the brackets of sets, lists and pairs, which leaves those of points."""
    for k, token in enumerate(tokens):
        if _is_collection(token):
            yield from (_LINE_END, *_unpacked(token.contents), _LINE_END)
        elif not (token.kind == "name" and any(map(_is_collection, tokens[k + 1 : k + 2]))):
            yield token


def _is_collection(token: Token) -> bool:
    return token.text == "{" or any(inner.kind == "open" for inner in token.contents)


def _give(point: PrintedPoint, label: int, token: Token) -> None:
    if point.label and point.label != label:
        raise token.slip(tr("The point is already in class {y}.", y=signed_label(point.label)))
    point.label = label


def _label(token: Token) -> int:
    if label := _LABELS.get(token.text.replace(" ", "")):
        return label
    raise token.slip(tr("A label is +1 or −1, not “{text}”.", text=token.text[:20]))


def _coordinates(bracket: Token) -> tuple[float, ...]:
    """Commas separate them or, where there is none, spaces do."""
    tokens = [token for token in bracket.contents if token.kind != "newline"]
    commas = [token for token in tokens if token.kind == "comma"]
    if len({comma.text for comma in commas}) > 1:
        raise bracket.slip(tr("Separate the coordinates with commas, and write decimals as 1.5."))
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind == "comma":
            parts.append([])
        elif token.kind != "number":
            raise token.slip(tr("A coordinate belongs here."))
        elif commas or not parts[-1]:
            parts[-1].append(token)
        else:
            _check_sign(token)
            parts.append([token])
    if not all(parts):
        raise bracket.slip(tr("A coordinate is missing."))
    return tuple(map(_value, parts))


def _without_separators(line: list[Token]) -> list[Token]:
    for before, token in pairwise(line):
        if before.kind == token.kind == "number":
            _check_sign(token)
    return [token for token in line if token.kind not in ("comma", "arrow")]


def _check_sign(token: Token) -> None:
    """Of a number straight after another: 1 − 2 may be one number or two."""
    if token.text[:2] in ("+ ", "- "):
        raise token.slip(tr("A comma may be missing here."))


def _value(tokens: list[Token]) -> float:
    """A sum needs a root, as in 1 + √2: in (1, 2 −3) it is a comma that is missing."""
    text = " ".join(token.text for token in tokens)
    whole = Token("number", text, tokens[0].start, tokens[-1].end)
    try:
        value = parse_number(text)
    except Unreadable as error:
        raise whole.slip(tr("A comma may be missing here.") if tokens[1:] else str(error)) from None
    if not isinstance(value, float) and _SUM.search(text):
        raise whole.slip(tr("A comma may be missing here."))
    if abs(float(value)) > LARGEST_VALUE:
        raise whole.slip(tr("“{text}” is too large.", text=text))
    return float(value)
