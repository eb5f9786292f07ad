"""A picture in palette colours, painted through boolean masks so that no edge is ever smoothed."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from .palette import COLOURS, Shift, rgb

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Point = tuple[float, float]

BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def moved(mask: Mask, dx: int, dy: int) -> Mask:
    """The mask moved right and down. Its border repeats, so the picture's frame never reads as an edge."""
    height, width = mask.shape
    rows = np.clip(np.arange(height) - dy, 0, height - 1)
    columns = np.clip(np.arange(width) - dx, 0, width - 1)
    result: Mask = mask[rows][:, columns]
    return result


def grown(mask: Mask) -> Mask:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def rim(mask: Mask, dx: int, dy: int) -> Mask:
    """The part of the mask within (dx, dy) of its edge: rim(mask, 0, -1) is the top edge."""
    return mask & ~moved(mask, -dx, -dy)


class Canvas:
    def __init__(self, width: int, height: int, colours: Mapping[str, str] = COLOURS) -> None:
        self.colours = colours
        self.width = width
        self.height = height
        self.pixels = np.zeros((height, width), np.uint8)
        self.y: Field = np.indices((height, width), float)[0]
        self.x: Field = np.indices((height, width), float)[1]
        self.threshold: Field = BAYER[self.y.astype(int) % 4, self.x.astype(int) % 4]

    def box(self, x: int, y: int, width: int, height: int) -> Mask:
        return (self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)

    def oval(self, x: float, y: float, rx: float, ry: float) -> Mask:
        return ((self.x - x) / rx) ** 2 + ((self.y - y) / ry) ** 2 < 1

    def line(self, points: Sequence[Point], width: int = 1) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], 1, width)
        return np.array(image, bool)

    def polygon(self, points: Sequence[Point]) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in points], 1)
        return np.array(image, bool)

    def dither(self, cover: Field | float) -> Mask:
        """Ordered dither in quarters: finer steps look like a gradient, not like placed pixels."""
        result: Mask = np.round(np.asarray(cover) * 4) / 4 > self.threshold
        return result

    def having(self, colours: str) -> Mask:
        return np.isin(self.pixels, [ord(colour) for colour in colours])

    def fill(self, mask: Mask, colour: str) -> None:
        self.pixels[mask] = ord(colour)

    def dot(self, x: int, y: int, colour: str) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[y, x] = ord(colour)

    def shift(self, mask: Mask, shift: Shift) -> None:
        table = np.arange(256, dtype=np.uint8)
        for pair in shift.split():
            table[ord(pair[0])] = ord(pair[1])
        self.pixels[mask] = table[self.pixels[mask]]

    def glow(self, x: float, y: float, radius: float, shift: Shift, rings: int = 2) -> None:
        """Nested discs of shifted colour, each with a dithered fringe."""
        distance = np.hypot(self.x - x, self.y - y)
        for ring in range(1, rings + 1):
            reach = radius * ring / rings
            self.shift(self.dither((reach - distance) / (reach * 0.4)), shift)

    def stamp(self, sprite: str, x: int, y: int, flip: bool = False) -> None:
        """Paint rows of palette characters with their top left corner at (x, y); '.' is transparent."""
        for dy, row in enumerate(sprite.split()):
            for dx, colour in enumerate(row[::-1] if flip else row):
                if colour != ".":
                    self.dot(x + dx, y + dy, colour)

    def image(self) -> Image.Image:
        table = np.zeros((256, 4), np.uint8)
        for name, code in self.colours.items():
            table[ord(name)] = (*rgb(code), 255)
        return Image.fromarray(table[self.pixels])

    def doubled(self) -> Image.Image:
        return self.image().convert("RGB").resize((2 * self.width, 2 * self.height), Image.NEAREST)
