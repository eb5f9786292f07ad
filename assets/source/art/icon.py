"""The program's icon: a bright piece falling into a stone well."""

from PIL import Image

from . import tiles
from .canvas import Canvas, grown, rim

# 16 px is too few for anything but placing each pixel.
TINY = """
    .2222WWY2222222.
    22222WYY222222m2
    22222YYY22222222
    2m222WWYWWY22222
    22222WYYWYY22222
    33333YYYYYY33333
    333mmmm#WWY#m333
    3mm#####WYY##mm3
    3mm#####YYY##mm3
    3vMMmmMMMMmmMMv3
    3#vvv#vvvv#vuu#3
    3#vuu#vuuu#utt#3
    3##############3
    i#v#vvvv#vvu#u#i
    i#u#vuuu#uut#t#i
    .hhhhhhhhhhhhhh.
"""


def draw(size: int) -> Image.Image:
    """The size is 16, 48 or a multiple of 32."""
    if size == 16:
        canvas = Canvas(16, 16)
        canvas.stamp(TINY, 0, 0)
        return canvas.image()
    grid = 48 if size == 48 else min(size, 64)
    return _scene(grid).resize((size, size), Image.NEAREST)


def _scene(grid: int) -> Image.Image:
    """Drawn afresh on each grid, so that lines stay one pixel wide. Lengths are in 32nds of the icon."""
    canvas = Canvas(grid, grid)
    unit = grid / 32
    middle = (grid - 1) / 2
    x, y = (canvas.x - middle) / unit, canvas.y / unit
    plate = (abs(x) - 12).clip(0) ** 2 + (abs(canvas.y - middle) / unit - 12).clip(0) ** 2 < 16
    canvas.fill(plate, "2")
    canvas.fill(plate & canvas.dither((y - 6) / 5), "3")
    canvas.fill(plate & canvas.dither((y - 16) / 5), "4")
    canvas.fill(plate & (y >= 26), "i")
    canvas.fill(plate & canvas.dither((y - 28) / 2), "h")
    for sx, sy in ((3, 5), (28, 4), (29, 12), (4, 13)):
        canvas.stamp(".5. 5M5 .5." if grid > 32 else "... .m.", round(sx * unit) - 1, round(sy * unit) - 1)

    top = canvas.oval(middle, 17.5 * unit, 13 * unit, 4.8 * unit)
    mouth = canvas.oval(middle, 17.2 * unit, 9.6 * unit, 2.7 * unit)
    down = (canvas.y - (17.5 + 4.8 * (1 - (x / 13) ** 2).clip(0) ** 0.5) * unit) // 1
    height = round(4 * unit)
    body = (abs(x) < 12) & (y > 17.5) & (down < 2 * height)
    canvas.fill(grown(body | top), "#")
    brick = (x / 6.5 + down // height % 2 / 2) // 1
    canvas.fill(body, "v")
    canvas.fill(body & (down % height == 1) & (x < 3) & (grid > 32), "m")
    canvas.shift(body & canvas.dither((x - 3) / 4), "vu")
    for column in range(-2, 3):
        canvas.fill(rim(brick == column, 1, 0) & body, "s")
    canvas.fill(body & (down % height == 0), "s")
    canvas.fill(top, "m")
    canvas.fill(rim(top, 0, 1) & (x < 6), "M")
    for slant in (-1.9, -0.9, 0.9, 1.9, -6, 6):
        canvas.fill(top & canvas.line([(middle, 17 * unit), (middle + slant * 9 * unit, 26 * unit)]), "v")
    canvas.fill(mouth, "#")
    canvas.fill(rim(mouth, 0, -round(unit)), "t")

    cell = round(5 * unit)
    left, upper = grid // 2 - cell, round(18 * unit) - 3 * cell
    cells = [(left + column * cell, upper + row * cell) for column, row in ((0, 0), (0, 1), (1, 1), (1, 2))]
    for cx, cy in cells:
        canvas.fill(grown(canvas.box(cx, cy, cell, cell)), "#")
    for streak, start, length in ((8, 4, 6), (18, 2, 4), (23, 6, 5)):
        canvas.fill(canvas.box(round(streak * unit), round(start * unit), 1, round(length * unit)), "5")
    image = canvas.image()
    for corner in cells:
        image.paste(tiles.block(tiles.YELLOW, cell, grid // 32, outline=0), corner)
    return image
