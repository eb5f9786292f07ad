"""The things that more than one results picture shows: blocks, lanterns, sparkles and grass."""

import math

from art import tiles
from art.canvas import grown, rim

from .scene import Scene, mirrored

LIT_LANTERN = mirrored("...OYY ..#### .RrEEY RrErYW RrEYWW RrEYWW RrErYW .RrrEE ..RRRr ...OYY .....O")
SMALL_SPARKLE = ".Y. YFY .Y."
LARGE_SPARKLE = mirrored("...Y ...W ..YF YWFF ..YF ...W ...Y")
FLOOR = 51


def block(scene: Scene, gem: tiles.Gem, x: int, y: int, tilt: float = 0) -> None:
    """One of the game's tiles, 8 pixels wide, about its middle and turned clockwise by `tilt` degrees."""
    cos, sin = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
    across = (scene.x - x) * cos + (scene.y - y) * sin
    down = (scene.y - y) * cos - (scene.x - x) * sin
    square = (abs(across) < 3.7) & (abs(down) < 3.7)
    scene.fill(grown(square), scene.named(gem.outline))
    scene.fill(square, scene.named(gem.face))
    for dx, dy, colour in ((1, 0, gem.right), (-1, 0, gem.left), (0, 1, gem.bottom), (0, -1, gem.top)):
        scene.fill(rim(square, dx, dy), scene.named(colour))
    scene.fill(square & (across < -1.9) & (down < -1.9), scene.named(gem.glint))


def sparkle(scene: Scene, x: int, y: int, large: bool) -> None:
    reach = 3 if large else 1
    scene.stamp(LARGE_SPARKLE if large else SMALL_SPARKLE, x - reach, y - reach)


def lawn(scene: Scene, light: str, middle: str, dark: str) -> None:
    """A strip of grass that thins away at both ends."""
    turf = scene.oval(47.5, FLOOR, 45, 4.6) & (scene.y >= FLOOR)
    scene.fill(turf, dark)
    scene.fill(turf & (scene.y <= FLOOR + 1 + (scene.x % 3 == 0)), middle)
    scene.fill(rim(turf, 0, -1), light)
    for x in (6, 15, 27, 66, 79, 87):
        scene.stamp(f"{light}.. {middle}.{light}", x, FLOOR - 2, flip=x % 2 == 1)
