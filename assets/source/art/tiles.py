"""The tile sheet, and the bevelled block that the logo and the icon share with it."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from .mixing import mix

SIZE = 20


class Gem(NamedTuple):
    """A tile's colours, dark to bright. Shadows lean cool and lights warm, as in a cut stone."""

    outline: str
    bottom: str
    right: str
    face: str
    left: str
    top: str
    glint: str


def _gem(codes: str) -> Gem:
    return Gem(*("#" + code for code in codes.split()))


def shaded(face: str, dark: str, darkening: Sequence[float], light: str, lightening: Sequence[float]) -> Gem:
    """Mix a gem from one colour. Each sequence has the three shares of `dark` or `light`, in Gem's order."""
    outline, bottom, right = (mix(face, dark, share) for share in darkening)
    left, top, glint = (mix(face, light, share) for share in lightening)
    return Gem(outline, bottom, right, face, left, top, glint)


# The faces climb in lightness: blue, purple, red, green, orange, cyan, yellow.
CYAN = _gem("07394f 1186ad 22b0d2 4ce0f2 7ceef7 b5fbfc ffffff")
RED = _gem("420a1e 8c1230 b91c37 e8333f f75f5a ff9583 ffe6dc")
GREEN = _gem("06301f 0d6536 168a3d 27ab45 55cd5a 94e87e ecffd9")
PURPLE = _gem("240a45 4b1685 6e22b3 9136d6 af5eea cb8cf5 f6e3ff")
ORANGE = _gem("4f1d0b ad4c10 dc7218 ff9c2a ffb954 ffd98e fff8e0")
BLUE = _gem("080e3d 101e73 152c9c 1c3dc4 3764e3 6c9af7 d9eaff")
YELLOW = _gem("573508 c08d14 e9c026 ffe94d fff48a fffcc4 ffffff")
GREY = _gem("1c1e2b 424658 5a5f72 757b8d 9198a8 b5bbc8 e6e9f0")
WHITE = _gem("3c3c3c 909090 bcbcbc e4e4e4 f2f2f2 fcfcfc ffffff")
SHEET = (CYAN, RED, GREEN, PURPLE, ORANGE, BLUE, YELLOW, GREY, WHITE)


def block(gem: Gem, size: int, bevel: int, outline: int = 1) -> Image.Image:
    """A square with a mitred bevel inside its outline, lit from the top left."""
    image = Image.new("RGBA", (size, size), gem.outline)
    pen = ImageDraw.Draw(image)
    pen.rectangle((outline, outline, size - 1 - outline, size - 1 - outline), gem.face)
    for near in range(outline, outline + bevel):
        far = size - 1 - near
        pen.line((near, near, near, far), gem.left)
        pen.line((far, near, far, far), gem.right)
        pen.line((near, near, far - 1, near), gem.top)
        pen.line((near + 1, far, far, far), gem.bottom)
        pen.point((near, near), gem.glint)
    return image


def tile(gem: Gem) -> Image.Image:
    """All detail is in the outer 4 px, since the game stretches the middle."""
    image = block(gem, SIZE, 3)
    pen = ImageDraw.Draw(image)
    # The table's crisp edge, then light that has passed through the stone and leaves on the far side.
    pen.line((4, 16, 16, 16), gem.left)
    pen.line((16, 4, 16, 16), gem.left)
    pen.point((16, 16), gem.top)
    pen.line((4, 3, 15, 3), gem.left)
    pen.line((3, 4, 3, 15), gem.face)
    pen.point([(2, 1), (3, 1), (1, 2), (1, 3), (3, 2), (2, 3)], gem.glint)
    pen.point([(17, 17), (18, 18)], gem.right)
    return image


def sheet(pictures: Sequence[Image.Image]) -> Image.Image:
    image = Image.new("RGBA", (SIZE * len(pictures), SIZE))
    for index, picture in enumerate(pictures):
        image.paste(picture, (SIZE * index, 0))
    return image


def draw() -> Image.Image:
    return sheet([tile(gem) for gem in SHEET])
