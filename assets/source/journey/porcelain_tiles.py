"""Tiles of porcelain: a white blossom is painted on coloured enamel, inside a white rim."""

from PIL import Image

from art import tiles
from art.mixing import mix

from .tile_drawing import tile

# This is the top left quarter, which is reflected to make the rest.
QUARTER = """
    0000000000
    00wwwwwwww
    0ww2222222
    0w2pp33333
    0w2p333333
    0w2333333p
    0w233343pp
    0w233433pp
    0w2333pp3p
    0w233ppppg
"""
FACES = "#2fcbe0 #de2f42 #22a250 #9040cf #fb8c1e #2146c4 #f5d327".split()


def _drawing() -> str:
    top = [row + row[::-1] for row in QUARTER.split()]
    rows = [*top, *reversed(top)]
    # The rim is in shade along the bottom and the right, and the enamel catches the light there.
    shade = str.maketrans("w2", "s4")
    return " ".join("".join(mark.translate(shade) if x + y > 19 else mark for x, mark in enumerate(row))
                    for y, row in enumerate(rows))


def _enamelled(face: str) -> Image.Image:
    gem = tiles.shaded(face, "#0c0c24", (0.78, 0.4, 0.2), "#ffffff", (0.22, 0.45, 0.9))
    others = {"w": mix(face, "#ffffff", 0.78), "s": mix(face, "#c4c8dc", 0.5), "p": gem.glint, "g": "#e0a030"}
    return tile(_drawing(), gem, others)


def _plain(gem: tiles.Gem) -> Image.Image:
    """Garbage and the tile that the game tints show the blossom only faintly."""
    return tile(_drawing(), gem, {"w": gem.top, "s": gem.bottom, "p": gem.left, "g": gem.right})


def draw() -> Image.Image:
    return tiles.sheet([*map(_enamelled, FACES), _plain(tiles.GREY), _plain(tiles.WHITE)])
