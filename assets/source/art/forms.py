"""Shapes and shading that the skins' scenes share. In every palette, '#' is the darkest ink."""

from collections.abc import Sequence

import numpy as np

from .canvas import Canvas, Field, Mask, Point, grown, rim
from .layout import WIDTH


def solid(canvas: Canvas, mask: Mask, ramp: str, depth: int = 2, outline: str = "#") -> None:
    """Paint a body lit from above, in a ramp of shadow, body and light."""
    if outline:
        canvas.fill(grown(mask), outline)
    canvas.fill(mask, ramp[1])
    canvas.fill(rim(mask, 1, depth) | rim(mask, 1, 2 * depth - 1) & canvas.dither(0.5), ramp[0])
    canvas.fill(rim(mask, 0, -1) | rim(mask, -1, -depth) & canvas.dither(0.5), ramp[2])


def limb(canvas: Canvas, points: Sequence[Point], start: float, end: float) -> Mask:
    """A Bezier curve whose radius tapers from start to end."""
    mask = np.zeros(canvas.pixels.shape, bool)
    for share in np.linspace(0, 1, 48):
        path = np.array(points, float)
        while len(path) > 1:
            path = path[:-1] + (path[1:] - path[:-1]) * share
        radius = start + (end - start) * share
        mask |= canvas.oval(path[0, 0], path[0, 1], radius, radius)
    return mask


def off_centre(canvas: Canvas) -> Field:
    distance: Field = np.abs(canvas.x - (WIDTH - 1) / 2)
    return distance
