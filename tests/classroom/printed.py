"""The text of a PDF that Typst wrote, read with the standard library alone."""

import re
import unicodedata
import zlib

_SHOWN = re.compile(rb"/(\w+) [\d.]+ Tf|\(((?:\\.|[^\\)])*)\)|<([0-9A-Fa-f]+)>", re.DOTALL)
_ESCAPES = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b"b": b"\b", b"f": b"\f"}


def pages(pdf):
    """Each page's characters, without spaces, with mathematical letters made plain."""
    objects = dict(re.findall(rb"(?m)^(\d+) 0 obj\s(.*?)\sendobj", pdf, re.DOTALL))

    def follow(body, key):
        return objects[re.search(rb"/%s\s*(\d+) 0 R" % key, body)[1]]

    def stream(body):
        return zlib.decompressobj().decompress(body.split(b"stream\n", 1)[1])

    def letters(font):
        cmap = follow(font, b"ToUnicode")
        cmap = stream(cmap) if b"FlateDecode" in cmap else cmap
        pairs = re.findall(rb"<([0-9A-F]{4})> <([0-9A-F]+)>", cmap.split(b"endcodespacerange")[1])
        return {_bytes(code): _bytes(text).decode("utf-16-be") for code, text in pairs}

    def text(page):
        resources = follow(page, b"Resources") if re.search(rb"/Resources \d", page) else page
        for block in re.findall(
            rb"\bBT\b(.*?)\bET\b", stream(follow(page, b"Contents")), re.DOTALL
        ):
            for font, literal, digits in _SHOWN.findall(block):
                if font:
                    known = letters(follow(resources, font))
                codes = _bytes(digits) or re.sub(rb"(?s)\\([0-7]{3}|.)", _unescaped, literal)
                yield from (known.get(codes[k : k + 2], "") for k in range(0, len(codes), 2))

    found = (body for body in objects.values() if re.search(rb"/Type\s*/Page\b", body))
    return [squeezed("".join(text(page))) for page in found]


def colours(pdf):
    streams = re.findall(rb"FlateDecode[^>]*>>\s*stream\n(.*?)endstream", pdf, re.DOTALL)
    drawing = b"".join(zlib.decompressobj().decompress(stream) for stream in streams)
    found = re.findall(rb"([\d.]+) ([\d.]+) ([\d.]+) (?:scn|SCN|rg|RG)\b", drawing)
    return {"#" + bytes(round(255 * float(v)) for v in rgb).hex() for rgb in found}


def squeezed(text):
    return "".join(unicodedata.normalize("NFKC", text).split()).replace("\u2060", "")


def _bytes(digits):
    return bytes.fromhex(digits.decode())


def _unescaped(found):
    return bytes([int(found[1], 8)]) if len(found[1]) == 3 else _ESCAPES.get(found[1], found[1])
