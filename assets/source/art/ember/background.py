"""The cavern's background, painted back to front."""

from PIL import Image

from ..canvas import Canvas
from ..layout import HEIGHT, WIDTH
from . import cavern, dragon, forge, lava, works
from .palette import COLOURS


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT, COLOURS)
    for paint in (cavern.paint, works.paint, forge.paint, dragon.paint, lava.paint):
        paint(canvas)
    return canvas.doubled()
