"""A sunken sailing ship, bow up on the right-hand cliff."""

import numpy as np

from ..canvas import Canvas, Point, moved, rim
from ..forms import solid
from .palette import GLOW

LIST = 0.13


def _tilted(*points: Point) -> list[Point]:
    """From the ship's own frame, whose origin is the middle of her deck."""
    return [(344 + x - y * LIST, 52 + y + x * LIST) for x, y in points]


def paint(canvas: Canvas) -> None:
    _rigging(canvas)
    hull = canvas.polygon(_tilted((-47, -5), (-32, -4), (-30, 0), (19, 0), (20, -7), (29, -7), (30, -13),
                                  (46, -14), (44, 4), (38, 22), (-26, 22), (-39, 11)))
    solid(canvas, hull, "abd")
    plank = np.floor(canvas.y - 52 - (canvas.x - 344) * LIST + np.maximum(0, 325 - canvas.x) ** 2 / 220)
    inner = hull & ~rim(hull, 0, -1)
    canvas.fill(inner & (plank < 11), "c")
    canvas.fill(inner & ((plank % 4 == 2) | ((canvas.x + plank // 4 * 7) % 19 == 0)), "b")
    canvas.fill(inner & (plank % 4 == 2) & (plank > 9), "a")
    canvas.fill(inner & ((plank == 1) | (plank == 9)), "d")
    hole = canvas.polygon(_tilted((-6, 20), (-8, 12), (-3, 11), (-5, 6), (2, 7), (5, 3), (8, 8), (14, 8),
                                  (11, 13), (15, 20)))
    canvas.fill(moved(hole, -1, 0), "d")
    canvas.fill(hole, "#")
    for rib in (-1, 4, 9):
        canvas.fill(hole & canvas.line(_tilted((rib, 2), (rib, 21))), "b")
    for x, y in _tilted((-32, 3), (-23, 4), (-14, 4), (19, 4), (28, 4)):
        canvas.stamp(".dd. d##b d##b .bb.", round(x), round(y))
    for x, y in _tilted((32, -9), (38, -9)):
        canvas.stamp("aaaaa aYaOa aaaaa aOaOa aaaaa ddddd", round(x), round(y))
    for x, y in _tilted((-42, -5), (-26, 0), (-9, 0), (23, -7), (42, -14), (12, 0)):
        canvas.stamp("iiiih hih.h .h..h .h..g .g...", round(x), round(y))


def _rigging(canvas: Canvas) -> None:
    for end in ((-62, -13), (-2, 0), (3, 0)):
        canvas.fill(canvas.line(_tilted((-13, -37), end)), "2")
    canvas.fill(canvas.line(_tilted((13, -22), (33, -13))), "2")
    for foot, top in (((-13, 0), (-13, -42)), ((12, 0), (14, -25)), ((-42, -3), (-62, -13))):
        spar = canvas.line(_tilted(foot, top), 2)
        canvas.fill(spar, "b")
        canvas.fill(rim(spar, -1, 0), "d")
    sail = canvas.polygon(_tilted((-27, -31), (1, -31), (-1, -23), (1, -14), (-4, -19), (-7, -12), (-11, -21),
                                  (-16, -17), (-19, -9), (-23, -15), (-29, -10), (-30, -21)))
    sail &= ~canvas.oval(326, 26, 2, 2.6)
    solid(canvas, sail, "v67", outline="2")
    canvas.fill(sail & ((canvas.x + canvas.y / 4) % 7 < 1), "v")
    canvas.fill(canvas.line(_tilted((-29, -32), (3, -32)), 2), "c")
    canvas.stamp("Rllllk.k Rllkkkk. Rkk.k...", 337, 9)
    canvas.glow(391, 41, 8, GLOW, 1)
    canvas.stamp(".a. aaa OYO OYO aaa .a. aa.", 390, 38)
