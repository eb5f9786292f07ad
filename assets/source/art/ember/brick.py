"""Tiles of fired brick: chipped corners, a sunken glazed face, and soot along the foot."""

from PIL import Image

from .. import tiles
from ..mixing import mix

FACES = "#62d6d0 #dc4034 #56a840 #9c4cc0 #f8922c #3860cc #fadc58 #857a78".split()
# Shades from darkest (0) through the face (4) to lightest (7). The middle row and column stand for the
# 12 px that the game stretches.
PLAN = """
    000000000
    006766550
    067555620
    065222520
    065245520
    055555520
    056333520
    002111100
    000000000
""".split()
MIDDLE = (0, 1, 2, 3) + (4,) * 12 + (5, 6, 7, 8)


def _tile(face: str, soot: str, fire: str) -> Image.Image:
    shades = [mix(face, soot, share) for share in (0.82, 0.52, 0.34, 0.16, 0)]
    shades += [mix(face, fire, share) for share in (0.16, 0.42, 0.8)]
    image = Image.new("RGBA", (tiles.SIZE, tiles.SIZE))
    for y, row in enumerate(MIDDLE):
        for x, column in enumerate(MIDDLE):
            image.paste(shades[int(PLAN[row][column])], (x, y, x + 1, y + 1))
    return image


def draw() -> Image.Image:
    # The last is tinted by the game, so its shades have no hue.
    white = _tile("#e4e4e4", "#101010", "#ffffff")
    return tiles.sheet([_tile(face, "#1e0808", "#fff2d0") for face in FACES] + [white])
