"""The reef's background, painted back to front."""

from PIL import Image

from ..canvas import Canvas
from ..layout import HEIGHT, WIDTH
from . import cliffs, creatures, water, wreck
from .palette import COLOURS


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT, COLOURS)
    for paint in (water.paint, wreck.paint, cliffs.paint, creatures.paint):
        paint(canvas)
    return canvas.doubled()
