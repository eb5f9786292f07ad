"""What lies buried: pots, coins, a sword, fossils."""

import math

from .canvas import Canvas, grown, moved, rim

VASE = """
    ...aaaaaa...
    ..ammmm55a..
    ...amm55a...
    ...a4443a...
    ..ammm555a..
    .amMmmm555a.
    amM4mm4m535a
    am4m44m4353a
    amm4mm4m535a
    ammmmmm5555a
    .a44444333a.
    .ammmm5555a.
    ..ammm555a..
    ..a444333a..
    ...aaaaaa...
"""
POT = """
    ...aaaaaaaa...
    ..affffeeeda..
    ...aaeeddaa...
    ..aeffeeedda..
    .aefBfeeaeeda.
    aefffeeeeaddca
    alRlRlRlalklka
    aRlRlRlRlalkla
    aeffeeeeddddca
    .aeeeeeddddca.
    ..aedddddcca..
    ...aaaaaaaa...
"""
COIN = ".YYO. YfffO Yfaff Offfe .Oee."
SMALL_COIN = ".YO. YOfe .ee."
CHEST = """
    ..aaaaaaaaaaaaaaaa..
    .aefOffffffffffOeda.
    aeeeOeeeeeeeeeeOddca
    adddfddddddddddfccca
    aaaaaaaaaYYOaaaaaaaa
    aYWYOYYOaYaOaYOYOOfa
    aeeeOeeeaOOfaeeOddca
    adddfddddaaaddcfccca
    aeeeOeeeeeeeeeeOddca
    adddfddddddddddfccca
    aaaaaaaaaaaaaaaaaaaa
"""
SWORD = """
    .......fa.................
    aa.....faaaaaaaaaaaaaaa...
    ffdedeefjjijjjjiijjjjjjja.
    fecdcdceiihiihiiiihiiiiija
    aa.....eaaaaaaaaaaaaaaaaa.
    .......ea.................
"""
SKULL = """
    .....BBBBBBBB.......
    ..BBBBBBBBfBBBB.....
    BBBfBBBBBaaaBBBB....
    BaBBBffBBaaaBBfBB...
    BBBBBBBBBBaBBffBBB..
    fBfBfBfBffBBBBBBfB..
    .B.B.B.B..affBBBf...
    .........aaafBBf....
    ....B.B.B.BBBBf.....
    ..BBBBBBBBBBff......
    ...fffffffff........
"""
FISH = """
    ......f.f.f........
    ..BB..B.B.B.f....fB
    .BBBB.B.B.B.B.f.fB.
    BBaBBBBBBBBBBBBBB..
    .fBBf.B.B.B.B.f.fB.
    ..ff..f.f.f.f....ff
"""
BONE = "BB.....BB .BBBBBBf. BfaaaaaBf aa.....aa"
TRILOBITE = """
    ..vvvvv..
    .vmvmvmv.
    vvvvmvvvv
    v#uuvuu#v
    .vvvmvvv.
    .#uuvuu#.
    .vvvmvvv.
    ..#uvu#..
    ..vvmvv..
    ...#v#...
"""
WORM = ".RR....R R..R..R. l...ll.."


def paint(canvas: Canvas) -> None:
    for sprite, x, y in ((VASE, 385, 92), (POT, 2, 122), (POT, 64, 131), (VASE, 80, 126), (CHEST, 338, 128),
                         (SWORD, 298, 140), (FISH, 300, 173), (FISH, 366, 186), (BONE, 386, 140),
                         (BONE, 97, 104), (TRILOBITE, 387, 212), (TRILOBITE, 92, 219), (WORM, 76, 84),
                         (WORM, 4, 100), (TRILOBITE, 302, 214)):
        canvas.stamp(sprite, x, y)
    for x, y in ((18, 130), (56, 139), (361, 135), (389, 121), (330, 131)):
        canvas.stamp(COIN, x, y)
    for x, y in ((24, 135), (12, 137), (50, 142), (368, 138), (394, 127), (357, 141), (385, 128)):
        canvas.stamp(SMALL_COIN, x, y)
    _skeleton(canvas, 24, 166)
    for x, y, radius in ((9, 178, 7), (345, 178, 9), (391, 169, 6)):
        _ammonite(canvas, x, y, radius)


def _ammonite(canvas: Canvas, x: int, y: int, radius: int) -> None:
    # Overlapping chambers, smallest last, leave the seam of the spiral between them.
    for step in range(34):
        angle, reach = step * 0.42 + 1, radius * 0.72 * 0.945 ** step
        size = reach * 0.42 + 0.7
        chamber = canvas.oval(x + reach * math.cos(angle), y + reach * math.sin(angle), size, size)
        canvas.fill(grown(chamber) & ~canvas.having("Bfe"), "a")
        canvas.fill(chamber, "Be"[step % 2] if step < 15 else "f")
    turns = [(step * 0.2 + 1, radius * 0.5 * 0.973 ** step) for step in range(70)]
    canvas.fill(canvas.line([(x + r * math.cos(a), y + r * math.sin(a)) for a, r in turns]), "b")


def _skeleton(canvas: Canvas, x: int, y: int) -> None:
    spine = [(x + 17 + step, y + 7 - 4 * math.sin(step / 9 - 0.9) + step / 9) for step in range(68)]
    bones = canvas.line(spine[:42], 2) | canvas.line(spine[41:])
    for step in range(2, 64, 3):
        sx, sy = spine[step]
        bones |= canvas.line([(sx, sy), (sx + 1, sy - (3 if step < 44 else 1))])
        if 10 < step < 34:
            length = 11 - abs(step - 20) / 2.5
            bones |= canvas.line([(sx, sy), (sx + 1, sy + length / 2), (sx - 1, sy + length)])
    for step, stride in ((8, 5), (38, 8)):
        sx, sy = spine[step]
        foot = sy + 2 * stride
        bones |= canvas.line([(sx, sy), (sx - 3, sy + stride)], 2)
        bones |= canvas.line([(sx - 3, sy + stride), (sx + 1, foot - 2), (sx - 1, foot), (sx - 5, foot)])
    canvas.fill(grown(bones) | moved(bones, 1, 1), "b")
    canvas.fill(bones, "f")
    canvas.fill(rim(bones, 0, -1), "B")
    canvas.stamp(SKULL, x, y + 3)
