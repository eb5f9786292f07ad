"""Tiles of sea glass: rounded, with a wet glint above and light pooling below."""

import numpy as np
from PIL import Image

from .. import tiles
from ..canvas import Canvas, rim
from ..mixing import mix

FACES = "#5ce4e4 #f0505e #35b86e #a45cdc #ffa04a #3268e0 #fcec7c #7c8c9a".split()


def _tile(face: str, dark: str, light: str) -> Image.Image:
    canvas = Canvas(tiles.SIZE, tiles.SIZE)
    x, y = canvas.x, canvas.y
    # The distance from a central square, which gives every ring round corners.
    reach = np.hypot(np.maximum(np.abs(x - 9.5) - 4.5, 0), np.maximum(np.abs(y - 9.5) - 4.5, 0))
    body = reach < 4.5
    glint = canvas.line([(2, 3), (3, 2)]) | canvas.box(3, 3, 1, 1)
    image = Image.new("RGBA", (tiles.SIZE, tiles.SIZE))
    for mask, colour in (
        (reach < 5.5, mix(face, dark, 0.72)),
        (body, mix(face, dark, 0.28)),
        (reach < 3.5, mix(face, dark, 0.1)),
        (reach < 2.5, face),
        (rim(body, 0, -1) & (y < 4), mix(face, light, 0.1)),
        ((reach < 3.7) & (y > 15), mix(face, light, 0.24)),
        ((reach < 3.5) & (y > 16), mix(face, light, 0.48)),
        (canvas.box(2, 4, 1, 12), mix(face, light, 0.35)),
        (canvas.box(4, 2, 12, 2), mix(face, light, 0.35)),
        (canvas.box(4, 2, 12, 1), mix(face, light, 0.7)),
        (glint, light),
    ):
        image.paste(colour, mask=Image.fromarray(mask))
    return image


def draw() -> Image.Image:
    # The last is tinted by the game, so its shades have no hue.
    white = _tile("#e8e8e8", "#101010", "#ffffff")
    return tiles.sheet([_tile(face, "#06183a", "#f4fffa") for face in FACES] + [white])
