"""The ways in which scenery moves. Each adds an animation, which is painted over everything else."""

from collections.abc import Sequence

import numpy as np

from .canvas import Animation, Canvas
from .palette import Shift

Box = tuple[int, int, int, int]


def _size(*sprites: str) -> tuple[int, int]:
    return (max(len(row) for sprite in sprites for row in sprite.split()),
            max(len(sprite.split()) for sprite in sprites))


def poses(canvas: Canvas, x: int, y: int, sprites: Sequence[str], sequence: Sequence[int], ticks: int = 2,
          drift: tuple[int, int] | None = None) -> None:
    def paint(target: Canvas, frame: int) -> None:
        target.stamp(sprites[frame], x, y)
    canvas.animations.append(Animation((x, y, *_size(*sprites)), paint, sequence, ticks, drift))


def flicker(canvas: Canvas, x: int, y: int) -> None:
    """A painted flame leans, sinks and swells. Every palette names its fire R, O, Y and W."""
    def paint(target: Canvas, frame: int) -> None:
        changed = (target.x > x + 9, target.x < x, target.x > x, target.y <= y, target.y >= y - 1)[frame]
        target.shift(changed, "YW OY" if frame == 4 else "WY YO")
    sequence = (0, 1, 0, 4, 0, 0, 2, 3, 0, 4, 4, 0, 2, 0, 1, 3)
    canvas.animations.append(Animation((x - 3, y - 4, 7, 9), paint, sequence))


def glint(canvas: Canvas, x: int, y: int, ramp: str) -> None:
    dim, lit = tuple(ramp)
    stars = (".", "..... ..a.. .aba. ..a..", "..a.. ..b.. abbba ..b.. ..a..")
    sprites = [star.translate({ord("a"): dim, ord("b"): lit}) for star in stars]
    poses(canvas, x - 2, y - 2, sprites, [0] * (9 + x % 7) + [1, 2, 2, 1])


def mote(canvas: Canvas, x: int, y: int, ramp: str) -> None:
    """A firefly, a spore or a spark."""
    dim, lit = tuple(ramp)
    sprites = (f".{dim}. {dim}{lit}{dim} .{dim}.", f"... .{lit}.", f"... .{dim}.")
    poses(canvas, x, y, sprites, (0, 0, 0, 0, 1, 2, 2, 1), 3, (14, 7))


def blink(canvas: Canvas, box: Box, shift: Shift, rest: int = 17, hold: int = 1) -> None:
    """The colours in a box change for a moment, as when an eye shuts or a rune dims."""
    def paint(target: Canvas, frame: int) -> None:
        target.shift(target.box(*box), shift if frame else "")
    canvas.animations.append(Animation(box, paint, [0] * rest + [1] * hold))


def swim(canvas: Canvas, sprite: str, x: int, y: int) -> None:
    """A creature drawn facing left goes a little way, turns, and comes back."""
    def paint(target: Canvas, frame: int) -> None:
        target.stamp(sprite, x + abs(7 - frame) - (frame > 7), y + (frame % 8 in (3, 4, 5)), frame > 7)
    width, height = _size(sprite)
    sequence = (0, 0, *range(8), 7, *range(8, 16))
    canvas.animations.append(Animation((x, y, width + 8, height + 1), paint, sequence))


def bob(canvas: Canvas, sprite: str, x: int, y: int) -> None:
    poses(canvas, x, y, [". " * drop + sprite for drop in range(3)], (0, 0, 1, 2, 2, 1), 3)


def rise(canvas: Canvas, x: int, y: int, puffs: Sequence[str]) -> None:
    """Bubbles or smoke, which change shape as they climb."""
    def paint(target: Canvas, frame: int) -> None:
        for index, puff in enumerate(puffs):
            up = 6 * index + frame
            target.stamp(puff, x + round(1.4 * np.sin(up / 2.5)), y - up)
    canvas.animations.append(Animation((x - 2, y - 6 * len(puffs), 10, 6 * len(puffs) + 4), paint, range(6)))


def flow(canvas: Canvas, box: Box, colours: str, dx: int, dy: int, sway: bool = False) -> None:
    """The painted pixels of these colours stream along in a loop, or sway from side to side."""
    def paint(target: Canvas, frame: int) -> None:
        before, liquid = target.pixels.copy(), target.having(colours)
        step = np.round(np.sin(frame * np.pi / 2 + target.y / 1.5)) * bool(frame) if sway else frame
        rows = (target.y - target.top - step * dy).astype(int) % target.height
        columns = (target.x - target.left - step * dx).astype(int) % target.width
        liquid &= liquid[rows, columns]
        target.pixels[liquid] = before[rows, columns][liquid]
    sequence = (1, 2, 3, 4) if sway else range(box[3] // dy)
    canvas.animations.append(Animation(box, paint, sequence, 3 if sway else 2))


def ripples(canvas: Canvas, x: int, y: int, water: str, ramp: str) -> None:
    """A strip of wavelets that swell, slide and fade on the colours named by water."""
    def paint(target: Canvas, frame: int) -> None:
        wet = target.having(water)
        for index in range(6):
            age = (frame + index * 3 + x) % 8
            half = (0, 1, 2, 3, 3, 2, 1, 0)[age]
            middle, row = x + 3 + 7 * index + age, y + (index * 3 + x) % 4
            target.fill(wet & target.box(middle - half, row, 2 * half, 1), ramp[0])
            target.fill(wet & target.box(middle - half + 2, row, 2 * half - 3, 1), ramp[1])
    canvas.animations.append(Animation((x, y, 48, 4), paint, range(8)))


def snore(canvas: Canvas, x: int, y: int, colour: str) -> None:
    letter = "zzzz ..z. .z.. zzzz".replace("z", colour)
    rise(canvas, x, y, (letter, letter))
