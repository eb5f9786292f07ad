"""A symbol to lay over each piece's tile, so that colour is never the only clue."""

import numpy as np
from PIL import Image

from . import tiles
from .canvas import Canvas, Mask, grown

INK = (10, 10, 18, 255)
EDGE = (255, 255, 255, 230)


def _symbols() -> list[Mask]:
    """Each fits 10x10, which leaves room for its edge. Strokes of 2 px or more survive shrinking."""
    canvas = Canvas(tiles.SIZE, tiles.SIZE)
    middle = (tiles.SIZE - 1) / 2
    x, y = canvas.x - middle, canvas.y - middle
    radius = np.hypot(x, y)
    bar = np.abs(y) < 2
    cross = (np.abs(x) < 1) | (np.abs(y) < 1)
    triangle = np.abs(x) < (y + 6) / 2
    ring = (radius > 3) & (radius < 5.2)
    diagonal = np.abs(x + y) < 2.5
    # On the falling diagonal, so that a blur does not turn them into the rising stroke.
    checks = x * y > 0
    dot = radius < 3
    inside = canvas.box(5, 5, 10, 10)
    return [symbol & inside for symbol in (bar, cross, triangle, ring, diagonal, checks, dot)]


def _overlay(symbol: Mask) -> Image.Image:
    pixels = np.zeros((tiles.SIZE, tiles.SIZE, 4), np.uint8)
    pixels[grown(symbol)] = EDGE
    pixels[symbol] = INK
    return Image.fromarray(pixels)


def draw() -> Image.Image:
    return tiles.sheet([_overlay(symbol) for symbol in _symbols()])
