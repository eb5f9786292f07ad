"""The picture of a win: the cat cheers under festival lanterns and fireworks."""

import math

from . import cat, props
from .scene import WIDTH, Scene

LANTERNS = (11, 29, 66, 84)
# Fireworks as x, y, radius and colour.
FIREWORKS = ((13, 32, 11, "C"), (82, 32, 11, "V"))


def paint(scene: Scene, frame: int) -> None:
    scene.fill(scene.oval(48, 35, 27, 23) & (scene.y < props.FLOOR), "-")
    _garland(scene, frame)
    _confetti(scene, frame)
    for index, (x, y, radius, colour) in enumerate(FIREWORKS):
        _firework(scene, x, y, radius, colour, spent=index == frame)
    props.lawn(scene, "j", "i", "h")
    scene.fill(scene.oval(48, props.FLOOR, 11 - 3 * frame, 1.6) & scene.having("j"), "i")
    cat.cheering(scene, 48, 31 - 3 * frame, leaping=frame == 1)


def _cord_height(x: int) -> int:
    return round(1 + 3 * abs(math.sin(math.pi * x / (WIDTH - 1) * 2)))


def _garland(scene: Scene, frame: int) -> None:
    for x in LANTERNS:
        scene.fill(scene.oval(x, _cord_height(x) + 6, 8.5, 7.5), "+" if (x + frame) % 2 else "-")
    for x in range(1, WIDTH - 1):
        scene.dot(x, _cord_height(x), "f")
    for x in LANTERNS:
        top = _cord_height(x) + 1
        scene.stamp(props.LIT_LANTERN, x - 5, top)
        scene.stamp(".r. r.. r.." if frame else ".r. .r. ..r", x - 1, top + 11)
    for x, colour in ((20, "L"), (40, "C"), (48, "Y"), (56, "V"), (75, "L")):
        scene.stamp("XXXXX .XXX. ..X..".replace("X", colour), x - 2, _cord_height(x) + 1)


def _firework(scene: Scene, x: int, y: int, radius: int, colour: str, spent: bool) -> None:
    """Sixteen trails, which start near the middle and have flown outwards once the firework is spent."""
    for trail in range(16):
        dx, dy = math.cos(trail * math.pi / 8), math.sin(trail * math.pi / 8)
        if trail % 2:
            far = radius * (0.85 if spent else 0.6)
            scene.dot(x + round(dx * far), y + round(dy * far), "Y")
            continue
        near, far = (radius * 0.55, radius * 0.7) if spent else (3, radius * 0.75)
        tip = (x + round(dx * far), y + round(dy * far))
        scene.fill(scene.line([(x + round(dx * near), y + round(dy * near)), tip]), colour)
        if spent:
            star = ".X. XFX .X.".replace("X", colour)
            scene.stamp(star, x + round(dx * radius) - 1, y + round(dy * radius) - 1)
        else:
            scene.dot(*tip, "F")
    props.sparkle(scene, x, y, large=not spent)


def _confetti(scene: Scene, frame: int) -> None:
    for index, (x, y) in enumerate(((24, 19), (72, 18), (29, 40), (34, 45), (22, 46), (72, 46), (38, 8),
                                    (58, 8), (10, 46), (86, 46))):
        shape = "XX" if (index + frame) % 2 else "X X"
        scene.stamp(shape.replace("X", "rYCLVP"[index % 6]), x, y + frame)
