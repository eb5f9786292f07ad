"""The ground beyond the tree and the pagoda: bamboo, a pond with its bridge, a plum tree, a windmill."""

from random import Random

import numpy as np

from . import life
from .buildings import arch, masonry
from .canvas import Canvas, rim
from .caves import CARP
from .forms import limb, solid
from .layout import GROUND

CRANE = """
    ...RM...... YYMMM...... ....M...... ....M...... ...Mm...... ...MMMMm... ...MMMMMmm. ....mmmm5##
    ......f.... ......f.... ......f.... ......f....
"""
STONE_LAMP = "...v... .vvvvu. vvuuutt .uYWYt. .uOYOt. vvvuutt ..vut.. ..vut.. ..vut.. .vvutt."


def paint(canvas: Canvas) -> None:
    canvas = canvas.window(canvas.left, 0, canvas.width, 100)
    random = Random(14)
    _bamboo(canvas, random)
    _pond(canvas, -38)
    _plum(canvas, random, 434)
    _windmill(canvas, 506)
    for x, size in ((474, 10), (538, 13)):
        down, across = canvas.y - GROUND + size + 4, np.abs(canvas.x - x)
        for top, foot in ((size / 2, size + 3), (0, size * 0.7)):
            stack = (across < 1 + (down - top / 3).clip(0) ** 0.75 * 1.5 - top / 3) & (down >= top)
            stack &= down < foot - canvas.x % 2 * (top == 0)
            solid(canvas, stack, "efB", 1, "c")
            canvas.fill(stack & ((canvas.x * 2 + canvas.y // 3) % 5 == 0), "e")
        canvas.stamp("e e e", x, GROUND - size - 7)
    canvas.glow(-79, 60, 10, "gh hi", 1)
    canvas.stamp(STONE_LAMP, -82, GROUND - 11)
    life.flicker(canvas, -79, 59)


def _bamboo(canvas: Canvas, random: Random) -> None:
    for index, x in enumerate((*range(-148, -94, 9), *range(-144, -90, 11))):
        dark, light = ("g", "h") if index < 6 else ("i", "j")
        lean, height = random.uniform(-0.002, 0.003), random.randint(36, 58)
        for up in range(height):
            at = x + round(lean * up * up)
            canvas.stamp("gg" if up % 8 == 7 else light + dark, at, GROUND - 2 - up)
            if up > 18 and up % 6 == index % 6:
                leaf = "..bbb.. .baaabb a.ba... ...aa.. ....a..".replace("a", dark).replace("b", light)
                canvas.stamp(leaf, at + (2 if up % 12 < 6 else -7), GROUND - 4 - up, up % 12 >= 6)


def _pond(canvas: Canvas, x: int) -> None:
    basin = canvas.oval(x, GROUND - 1, 31, 16) & (canvas.y >= GROUND - 1)
    solid(canvas, canvas.oval(x, GROUND, 34, 18) & (canvas.y > GROUND), "stu", outline="a")
    canvas.fill(basin, "w")
    canvas.fill(basin & canvas.dither((GROUND + 5 - canvas.y) / 7), "x")
    canvas.fill(rim(basin, 0, -1) & (canvas.x % 9 < 5), "y")
    deck = GROUND - 15 + (canvas.x - x - 4) ** 2 / 55
    span = np.abs(canvas.x - x - 4) < 26
    masonry(canvas, span & (canvas.y > deck) & (canvas.y < GROUND - 1) & ~canvas.oval(x + 4, GROUND, 13, 10),
            "uvm", 6, 3)
    canvas.fill(span & (canvas.y <= deck) & (canvas.y > deck - 7) & (canvas.x % 6 == 2), "l")
    canvas.fill(span & (np.abs(canvas.y - deck + 5) < 0.7), "R")
    for dx in (-20, -14, 16, 21):
        canvas.stamp("..j .i. .ij i.. .i. .i.", x + dx, GROUND + 8 - abs(dx) // 5)
    canvas.stamp(".P.P... .PMP... jjrjjj.", x + 2, GROUND - 3)
    canvas.stamp(CRANE, x - 33, GROUND - 13)
    life.swim(canvas, CARP, x - 8, GROUND + 6)


def _plum(canvas: Canvas, random: Random, x: int) -> None:
    wood = limb(canvas, [(x, GROUND - 2), (x - 6, 52), (x + 6, 46), (x + 1, 30)], 3.6, 1.4)
    for dx, y in ((-20, 34), (24, 36)):
        wood |= limb(canvas, [(x, 49), (x + dx * 0.6, 46), (x + dx, y)], 2, 0.9)
    wood |= canvas.oval(x, GROUND - 1, 7, 3)
    solid(canvas, wood & (canvas.y < GROUND - 1), "bce", 1)
    for dx, y, radius in ((-8, 25, 10), (10, 24, 10), (-19, 34, 8), (23, 33, 9), (2, 33, 8)):
        for _ in range(radius * 9):
            across, down = random.gauss(0, radius * 0.45), random.gauss(0, radius * 0.26)
            bloom = ".P. PMP .r." if down < -1.5 else ".P. rrP .r." if down < 1.5 else ".r. orr .o."
            canvas.stamp(bloom, x + dx + round(across), y + round(down))
    canvas.stamp("e.....e " * 14 + "fffffff ccccccc", x + 11, 44)
    for dx, y in ((-14, 50), (22, 52)):
        life.poses(canvas, x + dx, y, ("Pr", "P r", ".P r."), (0, 1, 2, 1), 3, (10, 8))


def _windmill(canvas: Canvas, x: int) -> None:
    masonry(canvas, canvas.polygon([(x - 6, 38), (x + 6, 38), (x + 10, 65), (x - 10, 65)]), "tuv", 6, 4)
    solid(canvas, arch(canvas, x, 39, 8, 9), "klR")
    canvas.fill(arch(canvas, x, 66, 3.2, 10), "O")
    canvas.fill(arch(canvas, x, 66, 2.2, 8), "Y")
    for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        sail = canvas.polygon([(x + dx * a - dy * b, 37 + dy * a + dx * b)
                               for a, b in ((4, 0), (15, 0), (15, 3), (4, 3))])
        canvas.fill(sail, "m")
        canvas.fill(sail & ((canvas.x * dx + canvas.y * dy) % 5 == 0), "5")
        canvas.fill(canvas.line([(x, 37), (x + 16 * dx, 37 + 16 * dy)]), "f")
