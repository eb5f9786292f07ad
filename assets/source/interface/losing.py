"""The picture of a loss: the cat droops on a toppled heap of blocks, beside a lantern that has gone out."""

from art import tiles

from . import cat, props
from .scene import Scene, mirrored

# Blocks as gem, x, y and tilt, back to front.
HEAP = ((tiles.ORANGE, 23, 47, 0), (tiles.GREEN, 31, 47, 0), (tiles.RED, 39, 47, 0), (tiles.CYAN, 47, 47, 0),
        (tiles.BLUE, 57, 47, 0), (tiles.PURPLE, 35, 39, 0), (tiles.YELLOW, 43, 39, 0),
        (tiles.GREEN, 52, 39, 45), (tiles.RED, 67, 45, 45), (tiles.BLUE, 13, 45, 45),
        (tiles.YELLOW, 79, 47, 0))
DARK_LANTERN = mirrored("""
    ...###
    ..#eff
    .#####
    #lkllk
    lkllkl
    lkllkl
    lkllkl
    lkllkl
    #kbkkb
    .#kkkk
    ..#eff
    ...##e
    .....l
    .....l
""")
SMOKE = "..v.. ..... .vv.. v.... m.... .m... ..mm. ....m ....m ...m. ..m.. .m... .m... ..m.. ...m."
MOON = "..MMM.. .MMm... MMm.... MMm.... MMm.... MMMm..m .MMMMm. ..mmm.."


def paint(scene: Scene, frame: int) -> None:
    scene.fill(scene.oval(47, 32, 43, 30) & (scene.y < props.FLOOR), "~")
    scene.stamp(MOON, 11, 14)
    for index, (x, y) in enumerate(((21, 23), (11, 31), (64, 11), (62, 29))):
        scene.stamp(".5. 5M5 .5." if (index + frame) % 2 else "... .m.", x, y)
    props.lawn(scene, "i", "h", "g")
    _lantern(scene, frame)
    for gem, x, y, tilt in HEAP:
        props.block(scene, gem, x, y, tilt)
    cat.drooping(scene, 41, 23, sighing=frame == 1)


def _lantern(scene: Scene, frame: int) -> None:
    scene.solid(scene.line([(87, 50), (87, 22), (84, 19), (76, 19)], 2), "f", "e")
    scene.fill(scene.box(77, 21, 1, 3), "f")
    scene.stamp(DARK_LANTERN, 72, 24)
    scene.stamp(SMOKE, 70, 11 - frame, flip=frame == 1)
