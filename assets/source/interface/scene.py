"""The canvas and the colours of one results picture, at half of its final size."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from art.canvas import Canvas, Mask, Point, grown, rim
from art.palette import COLOURS

WIDTH = 96
HEIGHT = 56

EXTRA_COLOURS = {
    "F": "fffaf0", "G": "d5d3e0", "H": "a09fbd", "P": "f79aa5",  # fur
    "r": "e8333f", "E": "ff7d62",  # festival red
    "C": "7ceef7", "L": "94e87e", "V": "cb8cf5",  # sparks
    "-": "ff9830", "+": "ffb040", "*": "ffc85a", "~": "3f62c8",  # light
}
# Light is translucent, so that it suits whichever panel is behind it.
OPACITY = {"-": 28, "+": 62, "*": 110, "~": 48}


def mirrored(half: str) -> str:
    """A whole sprite from its left half, whose last column is the middle."""
    return " ".join(row + row[-2::-1] for row in half.split())


class Scene(Canvas):
    def __init__(self, width: int = WIDTH, height: int = HEIGHT) -> None:
        super().__init__(width, height, {**COLOURS, **EXTRA_COLOURS})

    def named(self, code: str) -> str:
        """The character for a colour written as "#rrggbb", which joins the palette if it is new."""
        names = {known: name for name, known in self.colours.items() if name not in OPACITY}
        name = names.get(code[1:], chr(128 + len(self.colours)))
        self.colours = {**self.colours, name: code[1:]}
        return name

    def stroke(self, points: Sequence[Point], radius: float) -> Mask:
        """A thick line with round ends."""
        mask = np.zeros((self.height, self.width), bool)
        for start, end in zip(points, points[1:]):
            for x, y in np.linspace(start, end, 16):
                mask |= self.oval(x, y, radius, radius)
        return mask

    def solid(self, mask: Mask, face: str, shade: str) -> None:
        """An outlined shape, lit from the top left."""
        self.fill(grown(mask), "#")
        self.fill(mask, face)
        self.fill(rim(mask, 1, 0) | rim(mask, 0, 1), shade)

    def image(self) -> Image.Image:
        pixels = np.array(super().image())
        for colour, opacity in OPACITY.items():
            pixels[self.having(colour), 3] = opacity
        return Image.fromarray(pixels)
