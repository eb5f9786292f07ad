"""The picture of a new record: the crowned cat shows off a golden cup, among rays and sparkles."""

import numpy as np

from art import tiles

from . import cat, props
from .scene import Scene, mirrored

CROWN = mirrored("""
    .......#
    .#....#W
    #W#...#Y
    #YY#.#YY
    #YYY#YWY
    #YWYYYYr
    #YCYYYrr
    #YYYYYYr
    #OOOOOOO
    .#######
""")
CUP = """
    ....#################....
    ...#WFFFWWWWWWWWYYYYO#...
    .####OOOOOOOOOOOOOOR####.
    #WWY#YWFWYYYYYYYYOOO#YYO#
    #W###YWFWYYYFYYYYOOO###O#
    #Y#.#YWFWYYFFFYYYOOO#.#O#
    #Y#.#YWFWFFFFFFFYOOO#.#O#
    #Y#.#YWWYYFFFFFYYOOO#.#O#
    #YY##YWWYYFFOFFYYOOO##OO#
    .#YY#YYWYYFOYOFYYOOO#OO#.
    ..#YO#YWYYYYYYYYOOO#OO#..
    ...###YYWYYYYYYYOOO###...
    ......#YYYYYYYOOOO#......
    .......##OYYOOOO##.......
    .........##OOR##.........
    ..........#WYO#..........
    .........#WYYOO#.........
    ..........#WYO#..........
    ..........#WYO#..........
    ........##WYYOO##........
    .......#WWYYYYOOO#.......
    ......#############......
    ......#fffffffffee#......
    ......#feWWYYYYYed#......
    ......#eeddddddddd#......
    ......#############......
"""
SPARKLES = ((10, 13), (22, 5), (7, 33), (58, 7), (75, 11), (88, 20), (85, 38), (14, 44))


def paint(scene: Scene, frame: int) -> None:
    _rays(scene, frame)
    for index, gem in enumerate((tiles.RED, tiles.ORANGE, tiles.YELLOW, tiles.GREEN, tiles.CYAN, tiles.BLUE,
                                 tiles.PURPLE)):
        props.block(scene, gem, 23 + 8 * index, 51)
    scene.stamp(CUP, 53, 22)
    cat.presenting(scene, 35, 33, beaming=frame == 1)
    scene.stamp(CROWN, 28, 8)
    for index, (x, y) in enumerate(SPARKLES):
        props.sparkle(scene, x, y, large=(index + frame) % 2 == 0)
    props.sparkle(scene, *((72, 22) if frame else (59, 22)), large=True)


def _rays(scene: Scene, frame: int) -> None:
    """Twelve rays that fade outwards, and that move on by half of their spacing in the second frame."""
    dx, dy = scene.x - 47.5, scene.y - 28
    ray = (np.arctan2(dy, dx) / (2 * np.pi) * 12 + frame / 2 + 0.25) % 1 < 0.5
    distance = np.hypot(dx / 47, dy / 28)
    scene.fill(distance < 0.7, "-")
    for reach, colour in ((1, "-"), (0.88, "+"), (0.68, "*")):
        scene.fill(ray & (distance < reach), colour)
