"""Compares screenshots."""

from PIL import Image, ImageChops

from .display import Rect

ROUNDING = 8  # renderers round a blend differently


def differing_pixels(first: Image.Image, second: Image.Image, area: Rect | None = None) -> int:
    difference = ImageChops.difference(first, second).crop(area.box if area else None)
    red, green, blue = difference.split()
    return sum(ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[ROUNDING + 1:])
