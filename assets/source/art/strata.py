"""The layers of earth, from topsoil down to violet bedrock."""

from dataclasses import dataclass
from random import Random

import numpy as np

from .canvas import Canvas, Field, Mask, moved, rim
from .layout import GROUND, HEIGHT, WIDTH
from .palette import SHADE


@dataclass(frozen=True)
class Layer:
    top: int
    ramp: str  # crack, body, highlight
    stone: tuple[int, int]  # the width and height of a typical stone
    solid: float  # the share of stones that show


LAYERS = (
    Layer(GROUND, "abc", (7, 5), 0.3),
    Layer(110, "bkl", (20, 5), 0.35),
    Layer(152, "bcd", (26, 6), 0.6),
    Layer(200, "#st", (15, 8), 0.9),
    Layer(240, "#no", (12, 12), 0.85),
)


def paint(canvas: Canvas) -> None:
    random = Random(11)
    for index, layer in enumerate(LAYERS):
        depth = canvas.y - layer.top - (_fold(canvas.x, index) if index else 0)
        area = depth >= 0
        _stones(canvas, area, layer, random)
        if index:
            canvas.shift(~area & canvas.dither((depth + 7) / 9), SHADE)
            canvas.fill(area & canvas.dither((5 - depth) / 4), layer.ramp[2])
            canvas.fill(rim(~area, 0, 1), "a")
    for _ in range(110):
        pebble = random.choice((".ed. eddc .aa.", "ut ta", "dd aa", ".vu. uutt .aaa", "e", "d"))
        canvas.stamp(pebble, random.randrange(WIDTH), random.randrange(GROUND + 6, 195))


def _fold(x: Field, phase: int) -> Field:
    fold: Field = 5 * np.sin(x / 43 + phase * 1.3) + 2 * np.sin(x / 13 + phase * 2) + np.sin(x / 5 + phase)
    return fold


def _stones(canvas: Canvas, area: Mask, layer: Layer, random: Random) -> None:
    """Break the area into the cells around a jittered grid of points, and light each from above."""
    width, height = layer.stone
    shape = (HEIGHT // height + 5, WIDTH // width + 3, 3)
    chance = np.array([random.random() for _ in range(int(np.prod(shape)))]).reshape(shape)
    u = canvas.x / width + 1
    v = (canvas.y - 0.6 * _fold(canvas.x, 2)) / height + 2
    nearest = np.full(u.shape, np.inf)
    cell = np.zeros(u.shape)
    for du in (-1, 0, 1):
        for dv in (-1, 0, 1):
            column, row = u.astype(int) + du, v.astype(int) + dv
            point = chance[row, column]
            distance = np.hypot(column + point[..., 0] - u, row + point[..., 1] - v)
            cell = np.where(distance < nearest, point[..., 2], cell)
            nearest = np.minimum(distance, nearest)
    border = (cell != np.roll(cell, -1, 0)) | (cell != np.roll(cell, -1, 1))
    shown = area & (cell < layer.solid)
    crack, body, highlight = tuple(layer.ramp)
    canvas.fill(area, body)
    canvas.fill(shown & moved(border, 0, 1), highlight)
    canvas.fill(shown & moved(border, 0, 2) & canvas.dither(0.5) & (cell < layer.solid / 2), highlight)
    canvas.fill(shown & border, crack)
