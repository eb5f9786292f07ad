"""Seven-segment glyphs, white on transparent, in the order 0123456789:.-"""

from PIL import Image, ImageDraw

WIDTH = 16
HEIGHT = 26
# A glyph is 14x23, and each segment is named by its usual letter. A dot stays in the left 8 px.
SHAPES = {
    "a": ((2, 0), (11, 0), (11, 1), (10, 2), (3, 2), (2, 1)),
    "b": ((13, 2), (13, 10), (12, 10), (11, 9), (11, 3), (12, 2)),
    "c": ((13, 20), (13, 12), (12, 12), (11, 13), (11, 19), (12, 20)),
    "d": ((2, 22), (11, 22), (11, 21), (10, 20), (3, 20), (2, 21)),
    "e": ((0, 20), (0, 12), (1, 12), (2, 13), (2, 19), (1, 20)),
    "f": ((0, 2), (0, 10), (1, 10), (2, 9), (2, 3), (1, 2)),
    "g": ((2, 11), (3, 10), (10, 10), (11, 11), (10, 12), (3, 12)),
    "'": ((2, 5), (4, 5), (4, 7), (2, 7)),
    ",": ((2, 15), (4, 15), (4, 17), (2, 17)),
    ".": ((2, 20), (4, 20), (4, 22), (2, 22)),
}
GLYPHS = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg ', . g".split()


def draw() -> Image.Image:
    # Clear pixels are white too, so that smooth scaling leaves no dark fringe.
    sheet = Image.new("RGBA", (WIDTH * len(GLYPHS), HEIGHT), (255, 255, 255, 0))
    pen = ImageDraw.Draw(sheet)
    for index, glyph in enumerate(GLYPHS):
        for segment in glyph:
            pen.polygon([(WIDTH * index + 1 + x, 1 + y) for x, y in SHAPES[segment]], "white")
    return sheet
