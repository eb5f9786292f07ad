"""The things that grow on the reef. Each takes the point where it is rooted, a size and a ramp."""

import math
from random import Random

import numpy as np

from ..canvas import Canvas, rim
from ..forms import solid


def staghorn(canvas: Canvas, x: int, y: int, size: int, ramp: str) -> None:
    random = Random(x * 7 + y)
    tips = [(float(x), float(y), 0.0)]
    mask = canvas.box(x - 1, y - 2, 3, 3)
    for fork in range(3):
        starts, tips = tips, []
        for left, top, angle in starts:
            for turn in (-0.55, 0.55):
                lean = angle * 0.75 + turn + random.uniform(-0.2, 0.2)
                length = size * random.uniform(0.3, 0.5)
                end = (left + length * math.sin(lean), top - length * math.cos(lean))
                mask |= canvas.line([(left, top), end], 2 if fork < 2 else 1)
                tips.append((*end, lean))
    canvas.fill(mask, ramp[1])
    canvas.fill(rim(mask, 1, 0) & (canvas.y > y - size * 0.6), ramp[0])
    canvas.fill(mask & (canvas.y < y - size * 0.85), ramp[2])


def fan(canvas: Canvas, x: int, y: int, size: int, ramp: str) -> None:
    angle = np.arctan2(canvas.x - x, y - canvas.y)
    reach = np.hypot(canvas.x - x, canvas.y - y) / size + 0.06 * np.sin(angle * 9) + angle ** 2 / 7
    leaf = (np.abs(angle) < 1.1) & (reach < 1)
    canvas.fill(leaf, ramp[0])
    canvas.fill(leaf & (np.cos(angle * np.where(reach > 0.6, 22, 11)) > 0.2), ramp[1])
    canvas.fill(rim(leaf, 0, -1), ramp[2])


def brain(canvas: Canvas, x: int, y: int, size: int, ramp: str) -> None:
    dome = canvas.oval(x, y, size * 0.55, size * 0.5) & (canvas.y <= y + 1)
    solid(canvas, dome, ramp, outline="s")
    folds = np.sin(canvas.x * 1.7 + 2 * np.sin(canvas.y * 0.9)) > 0.6
    canvas.fill(dome & folds & ~rim(dome, 0, -2), ramp[0])


def sponge(canvas: Canvas, x: int, y: int, size: int, ramp: str) -> None:
    dark, body, light = tuple(ramp)
    for offset, share in ((-2, 0.8), (-6, 0.5), (2, 0.35)):
        height = int(size * share)
        tube = f".{light * 2}. {light}##{body} " + f"{light}{body * 2}{dark} " * 2
        canvas.stamp(tube + f"{body * 2}{dark}s " * (height - 2), x + offset, y - height)


def kelp(canvas: Canvas, x: int, y: int, size: int, ramp: str) -> None:
    dark, body, light = tuple(ramp)
    for up in range(size):
        sway = x + round(2 * math.sin(up / 5 + x))
        canvas.stamp(body + dark, sway, y - up)
        if up % 4 == 3:
            leaf = f"...{light} .{light}{light}{body} {body}{body}{dark}."
            canvas.stamp(leaf, sway + (1 if up % 8 == 3 else -4), y - up - 2, flip=up % 8 != 3)
