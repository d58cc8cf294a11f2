"""Pictures as arrays of red, green and blue."""

import io

import numpy as np
from PIL import Image, ImageColor

from svmgui.ui import pictures
from svmgui.view import palette


def decoded(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), dtype=int)


def rgb(image):
    return decoded(pictures.png(image))


def on_screen(widget):
    return rgb(widget.grab().toImage())


def coloured(pixels, colour, within=30):
    return np.abs(pixels - ImageColor.getrgb(colour)).max(axis=-1) <= within


def of_class(pixels, label):
    return coloured(pixels, palette.CLASSES[int(label < 0)])


def around(pixels, centre, reach):
    x, y = np.rint(centre).astype(int)
    return pixels[y - reach : y + reach, x - reach : x + reach]
