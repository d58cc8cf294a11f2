"""What a PDF shows, according to PDFium."""

import unicodedata

import pypdfium2


def pages(pdf):
    """Each page's characters, without spaces, with mathematical letters made plain."""
    return [squeezed(page.get_textpage().get_text_range()) for page in pypdfium2.PdfDocument(pdf)]


def colours(pdf):
    images = (page.render(2).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf))
    return {"#" + bytes(rgb).hex() for image in images for _, rgb in image.getcolors(2**24)}


def squeezed(text):
    return "".join(unicodedata.normalize("NFKC", text).split()).replace("\u2060", "")
