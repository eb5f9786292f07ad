"""A picture in palette colours, painted through boolean masks so that no edge is ever smoothed."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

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
    padded = np.pad(mask, ((max(dy, 0), max(-dy, 0)), (max(dx, 0), max(-dx, 0))), "edge")
    result: Mask = padded[max(-dy, 0):, max(-dx, 0):][:height, :width]
    return result


def grown(mask: Mask) -> Mask:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def rim(mask: Mask, dx: int, dy: int) -> Mask:
    """The part of the mask within (dx, dy) of its edge: rim(mask, 0, -1) is the top edge."""
    return mask & ~moved(mask, -dx, -dy)


class Animation(NamedTuple):
    """Something that moves inside a box. Its frame 0 is part of the picture, unless it drifts."""

    box: tuple[int, int, int, int]
    paint: Callable[["Canvas", int], None]
    sequence: Sequence[int]
    ticks: int = 2
    drift: tuple[int, int] | None = None


class Canvas:
    def __init__(self, width: int, height: int, colours: Mapping[str, str] = COLOURS, left: int = 0,
                 top: int = 0) -> None:
        self.colours = colours
        self.width = width
        self.height = height
        self.left = left
        self.top = top
        self.pixels = np.zeros((height, width), np.uint8)
        self.animations: list[Animation] = []
        rows, columns = np.arange(top, top + height)[:, None], np.arange(left, left + width)
        self.y: Field = np.broadcast_to(rows.astype(float), (height, width))
        self.x: Field = np.broadcast_to(columns.astype(float), (height, width))
        self.threshold: Field = BAYER[rows % 4, columns % 4]

    def window(self, x: int, y: int, width: int, height: int) -> "Canvas":
        """A part of this canvas, with the same coordinates, pixels and animations."""
        left, top = max(x, self.left), max(y, self.top)
        pixels = self.pixels[top - self.top:y + height - self.top, left - self.left:x + width - self.left]
        part = Canvas(pixels.shape[1], pixels.shape[0], self.colours, left, top)
        part.pixels, part.animations = pixels, self.animations
        return part

    def holds(self, mask: Mask, x: int, y: int) -> bool:
        row, column = y - self.top, x - self.left
        return 0 <= column < self.width and 0 <= row < self.height and bool(mask[row, column])

    def box(self, x: int, y: int, width: int, height: int) -> Mask:
        across, down = self.x[:1], self.y[:, :1]
        return ((across >= x) & (across < x + width)) & ((down >= y) & (down < y + height))

    def oval(self, x: float, y: float, rx: float, ry: float) -> Mask:
        return ((self.x[:1] - x) / rx) ** 2 < 1 - ((self.y[:, :1] - y) / ry) ** 2

    def line(self, points: Sequence[Point], width: int = 1) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).line([(round(x) - self.left, round(y) - self.top) for x, y in points], 1, width)
        return np.array(image, bool)

    def polygon(self, points: Sequence[Point]) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon([(round(x) - self.left, round(y) - self.top) for x, y in points], 1)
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
        if 0 <= x - self.left < self.width and 0 <= y - self.top < self.height:
            self.pixels[y - self.top, x - self.left] = ord(colour)

    def shift(self, mask: Mask, shift: Shift) -> None:
        table = np.arange(256, dtype=np.uint8)
        for pair in shift.split():
            table[ord(pair[0])] = ord(pair[1])
        self.pixels[mask] = table[self.pixels[mask]]

    def glow(self, x: float, y: float, radius: float, shift: Shift, rings: int = 2) -> None:
        """Nested discs of shifted colour, each with a dithered fringe."""
        near = self.window(int(x - radius) - 1, int(y - radius) - 1, int(2 * radius) + 4, int(2 * radius) + 4)
        distance = np.hypot(near.x - x, near.y - y)
        for ring in range(1, rings + 1):
            reach = radius * ring / rings
            near.shift(near.dither((reach - distance) / (reach * 0.4)), shift)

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
        return self.image().resize((2 * self.width, 2 * self.height), Image.NEAREST)
