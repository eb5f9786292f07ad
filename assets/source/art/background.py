"""The background: a well shaft cut through the earth under a night sky, painted back to front."""

from PIL import Image

from . import caves, relics, shaft, sky, strata, surface
from .canvas import Canvas
from .layout import HEIGHT, WIDTH


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    for paint in (sky.paint, strata.paint, surface.paint, relics.paint, caves.paint, shaft.paint):
        paint(canvas)
    return canvas.doubled()
