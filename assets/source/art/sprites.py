"""Turns a world's animations into a sheet of frames and the script that plays them."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from .canvas import Animation, Canvas
from .layout import LEFT, SHAFT_LEFT, SHAFT_RIGHT

SHEET_WIDTH = 1024


class Sheet(NamedTuple):
    picture: Image.Image
    script: str


class Strip(NamedTuple):
    animation: Animation
    x: int
    y: int
    width: int
    picture: Image.Image


def pack(world: Canvas) -> Sheet:
    """Pack the frames of all animations into one sheet, and paint each one's frame 0 into the world."""
    strips = [_strip(world, animation) for animation in world.animations]
    picture = Image.new("RGBA", (SHEET_WIDTH, SHEET_WIDTH))
    places: dict[tuple[int, bytes], tuple[int, int]] = {}
    x = y = bottom = 0
    for strip in sorted(strips, key=lambda strip: -strip.picture.height):
        if _key(strip) not in places:
            if x + strip.picture.width > SHEET_WIDTH:
                x, y = 0, bottom
            places[_key(strip)] = (x, y)
            picture.paste(strip.picture, (x, y))
            x, bottom = x + strip.picture.width, max(bottom, y + strip.picture.height)
    entries = "".join(_entry(strip, places[_key(strip)], index) for index, strip in enumerate(strips))
    heading = "# Written by assets/source/make_images.py.\nversion = 1\n"
    return Sheet(picture.crop((0, 0, SHEET_WIDTH, bottom)), heading + entries)


def _key(strip: Strip) -> tuple[int, bytes]:
    return strip.picture.width, strip.picture.tobytes()


def _strip(world: Canvas, animation: Animation) -> Strip:
    """The animation's frames side by side, holding only the pixels that ever change."""
    ground = world.window(*animation.box)
    painted = []
    for number in range(max(animation.sequence) + 1):
        target = Canvas(ground.width, ground.height, world.colours, ground.left, ground.top)
        if not animation.drift:
            target.pixels[:] = ground.pixels
        animation.paint(target, number)
        painted.append(target.pixels)
    frames = np.array(painted)
    changing = (frames != (0 if animation.drift else frames[0])).any(axis=0)
    if not animation.drift:
        ground.pixels[:] = frames[0]
    rows, columns = np.nonzero(changing)
    if not rows.size:
        raise ValueError(f"Nothing moves in {animation.box}.")
    frames = (frames * changing)[:, rows.min():rows.max() + 1, columns.min():columns.max() + 1]
    count, height, width = frames.shape
    x, reach = ground.left + int(columns.min()), animation.drift[0] if animation.drift else 0
    if x + width + reach > SHAFT_LEFT and x - reach < SHAFT_RIGHT:
        raise ValueError(f"The animation in {animation.box} touches the shaft.")
    strip = Canvas(count * width, height, world.colours)
    strip.pixels[:] = np.hstack(list(frames))
    return Strip(animation, x, ground.top + int(rows.min()), width, strip.doubled())


def _entry(strip: Strip, place: tuple[int, int], index: int) -> str:
    animation = strip.animation
    lines = ["", "[[sprite]]", f"at = {[2 * (strip.x - LEFT), 2 * strip.y]}",
             f"frame = {[*place, 2 * strip.width, strip.picture.height]}",
             f"sequence = {list(animation.sequence)}", f"ticks = {animation.ticks}",
             f"phase = {index * 37 % (len(animation.sequence) * animation.ticks)}"]
    if animation.drift:
        lines.append(f"drift = {[2 * reach for reach in animation.drift]}")
    return "\n".join(lines) + "\n"
