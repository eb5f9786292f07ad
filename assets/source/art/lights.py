"""Lanterns, each with the glow that it throws on what is already painted."""

from .canvas import Canvas
from .palette import WARM

PAPER = """
    ..afa..
    .RROlR.
    RROYORl
    ROYWYOl
    ROYWYOl
    RROYORl
    .lRRRl.
    ..afa..
    ...O...
    ...R...
"""
IRON = """
    ...a...
    ..a.a..
    ..aaa..
    .adeda.
    aaaaaaa
    aOYYYOa
    aYYWYYa
    aYWWWYa
    aYWWWYa
    aOYWYOa
    aaaaaaa
    .adeda.
"""


def paper_lantern(canvas: Canvas, x: int, top: int) -> None:
    canvas.glow(x, top + 4, 13, "1n 2o 3o 4u gh hi td ue bc cd de", 1)
    canvas.glow(x, top + 4, 8, "nk ol ul hd", 1)
    canvas.stamp(PAPER, x - 3, top)


def iron_lantern(canvas: Canvas, x: int, top: int, reach: int) -> None:
    canvas.glow(x, top + 7, reach, WARM)
    canvas.glow(x, top + 7, 9, WARM, 1)
    canvas.stamp(IRON, x - 3, top)
