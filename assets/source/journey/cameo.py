"""The square canvas and the colours of one small picture of the journey."""

from collections.abc import Sequence

import numpy as np

from art.canvas import Field, Mask, grown
from interface.scene import Scene, mirrored

SIZE = 32
MIDDLE = 15

# The painting's colours are dim, so these brighter ones let a picture stand out from a dark panel.
BRIGHT_COLOURS = {
    "S": "9a4a32", "U": "cc7648", "T": "eda673",  # terracotta
    "I": "23794f", "J": "3fae6e", "K": "7fdc8f",  # jade
    "0": "24595a", "9": "3c9180", "z": "79cfac",  # verdigris
    "6": "554a63", "7": "7b6e88", "8": "a698ad",  # velvet
    "D": "2850b8", "N": "6c9af7",  # cobalt
    "A": "ff9c2a", "Q": "d4607c", "Z": "e9dab2",  # orange, rose and ivory
}


class Cameo(Scene):
    def __init__(self, size: int = SIZE) -> None:
        super().__init__(size, size)
        self.colours = {**self.colours, **BRIGHT_COLOURS}

    def both(self, mask: Mask) -> Mask:
        """The mask together with its reflection in the middle column."""
        result = mask.copy()
        result[:, :2 * MIDDLE + 1] |= mask[:, 2 * MIDDLE::-1]
        return result

    def symmetric(self, half: str, y: int, x: int = MIDDLE) -> None:
        """Paint a sprite from its left half, whose last column falls on `x`."""
        self.stamp(mirrored(half), x + 1 - len(half.split()[0]), y)

    def pair(self, sprite: str, x: int, y: int) -> None:
        """Paint a sprite and its reflection in the middle column."""
        self.stamp(sprite, x, y)
        self.stamp(sprite, 2 * MIDDLE + 1 - x - len(sprite.split()[0]), y, flip=True)

    def outlined(self, sprite: str, x: int, y: int, flip: bool = False) -> None:
        shape = Cameo(self.width)
        shape.stamp(sprite, x, y, flip)
        self.fill(grown(shape.pixels > 0), "#")
        self.stamp(sprite, x, y, flip)

    def graded(self, mask: Mask, light: Field, ramp: str) -> None:
        """Paint flat bands of a ramp, which runs from dark to bright as the light runs from 0 to 1."""
        band = np.clip((light * len(ramp)).astype(int), 0, len(ramp) - 1)
        for index, colour in enumerate(ramp):
            self.fill(mask & (band == index), colour)

    def lit(self, across: Field, down: Field) -> Field:
        """The light from the top left on a surface whose normal leans so far right and down."""
        out = np.sqrt(np.clip(1 - across ** 2 - down ** 2, 0, 1))
        light: Field = np.clip(0.2 + 0.8 * (0.68 * out - 0.56 * across - 0.47 * down), 0, 1) ** 1.5
        return light

    def ball(self, x: float, y: float, rx: float, ry: float, ramp: str) -> Mask:
        mask = self.oval(x, y, rx, ry)
        self.fill(grown(mask), "#")
        self.graded(mask, self.lit((self.x - x) / rx, (self.y - y) / ry), ramp)
        return mask

    def turned(self, top: int, radii: Sequence[int], ramp: str) -> Mask:
        """A body turned about the middle column, with a radius for each row from `top` down."""
        rows = np.arange(top, top + len(radii))
        radius = np.interp(self.y, rows, radii) + 0.5
        slope = (np.interp(self.y + 2, rows, radii) - np.interp(self.y - 2, rows, radii)) / 4
        mask: Mask = (abs(self.x - MIDDLE) < radius) & (self.y >= top) & (self.y <= rows[-1])
        self.fill(grown(mask), "#")
        lean = np.hypot(1, slope)
        self.graded(mask, self.lit((self.x - MIDDLE) / radius / lean, -slope / lean), ramp)
        return mask

    def inlay(self, sprite: str, x: int, y: int, shift: str) -> None:
        """Shift the colours under a sprite's marks, so that a pattern keeps the shading of its ground."""
        shape = Cameo(self.width)
        shape.stamp(sprite, x, y)
        self.shift(shape.pixels > 0, shift)
