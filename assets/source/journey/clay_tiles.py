"""Tiles of glazed pottery: a thick glaze runs down over a foot of bare clay, and pools in a stamped coil."""

from PIL import Image

from art import tiles

from .tile_drawing import tile

GLAZED = """
    00000000000000000000
    00045555555555544000
    00566644444444433200
    04664333333333333210
    05643333333333333320
    05633222222222233320
    05433244444444243320
    05333243333333243320
    04333243222233243320
    04333243244443243320
    04333243243333243320
    04333243222222243320
    04333243344444443320
    04333343333333333220
    02333333333333333210
    01223332222333222110
    0c1123211112321111d0
    0bcc121cccc121cccdd0
    00bbc1cbbbbc1cbccd00
    00000000000000000000
"""
GLAZES = "#55d3d6 #d83c3c #3da653 #9248c0 #f5912c #2c50bd #f7dc55".split()
CLAY = {"b": "#dba377", "c": "#b87850", "d": "#87503a"}


def _glaze(face: str) -> tiles.Gem:
    return tiles.shaded(face, "#1a0c14", (0.84, 0.48, 0.26), "#fff8e4", (0.2, 0.45, 0.9))


def _plain(gem: tiles.Gem) -> Image.Image:
    """Garbage and the tile that the game tints have neither a coil nor any warm colour."""
    rows = GLAZED.split()
    rows[5:14] = [row[:4] + "3" * 13 + row[17:] for row in rows[5:14]]
    return tile(" ".join(rows), gem, {"b": gem.left, "c": gem.face, "d": gem.right})


def draw() -> Image.Image:
    pieces = [tile(GLAZED, _glaze(face), CLAY) for face in GLAZES]
    return tiles.sheet([*pieces, _plain(tiles.GREY), _plain(tiles.WHITE)])
