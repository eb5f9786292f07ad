"""Seven-segment glyphs, white on transparent, in the order 0123456789:.-"""

from PIL import Image, ImageDraw

WIDTH = 16
HEIGHT = 26
# A glyph is 14x23, and each segment is named by its usual letter. A dot stays in the left 8 px.
SHAPES = {
    "a": ((2, 0), (11, 0), (9, 2), (4, 2)),
    "b": ((13, 1), (13, 9), (12, 10), (11, 9), (11, 3)),
    "c": ((13, 21), (13, 13), (12, 12), (11, 13), (11, 19)),
    "d": ((2, 22), (11, 22), (9, 20), (4, 20)),
    "e": ((0, 21), (0, 13), (1, 12), (2, 13), (2, 19)),
    "f": ((0, 1), (0, 9), (1, 10), (2, 9), (2, 3)),
    "g": ((3, 11), (4, 10), (9, 10), (10, 11), (9, 12), (4, 12)),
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
