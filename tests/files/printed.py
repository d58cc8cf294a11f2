"""What a PDF shows, according to PDFium."""

import unicodedata

import pypdfium2


def pages(pdf):
    """Each page's characters, without spaces, with mathematical letters made plain."""
    return [squeezed(page.get_textpage().get_text_range()) for page in pypdfium2.PdfDocument(pdf)]


def colours(pdf):
    images = (page.render(2).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf))
    return {"#" + bytes(rgb).hex() for image in images for _, rgb in image.getcolors(2**24)}


def boxes(pdf, page=0):
    """Each visible character of a page, with its left, bottom, right and top in points."""
    text = pypdfium2.PdfDocument(pdf)[page].get_textpage()
    found = ((text.get_text_range(k, 1), text.get_charbox(k)) for k in range(text.count_chars()))
    return [(squeezed(character), box) for character, box in found if squeezed(character)]


def squeezed(text):
    return (
        "".join(unicodedata.normalize("NFKC", text).split())
        .replace("\u2060", "")
        .replace("\u200b", "")
    )
