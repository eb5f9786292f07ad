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
AMMONITE = """
    .....bbbbb......
    ...bbBfBBfbb....
    ..bBfBeBfeBBb...
    .bBBefbbbbfefb..
    .bfebbBfBbbBBfb.
    bBBfbBfeefBbfeb.
    bfebBfbbbefbBBfb
    bBBbfebBfbfbfeeb
    bfebBfbfbbebBBfb
    bBfbbfebbfbbfeeb
    .bfBbbeffbbBBBfb
    .beffBbbbbbBfffb
    ..befefBfbBfeeeb
    ...bbeefebfaaaeb
    .....bbbbbbbbbb.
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
    for sprite, x, y in ((VASE, 385, 92), (POT, 2, 123), (POT, 64, 131), (VASE, 80, 126), (CHEST, 338, 128),
                         (SWORD, 298, 140), (FISH, 300, 173), (FISH, 366, 186), (BONE, 386, 140),
                         (BONE, 97, 104), (TRILOBITE, 387, 212), (TRILOBITE, 92, 219), (WORM, 76, 84),
                         (WORM, 4, 100), (TRILOBITE, 302, 214)):
        canvas.stamp(sprite, x, y)
    for x, y in ((18, 130), (56, 139), (361, 135), (389, 121), (330, 131)):
        canvas.stamp(COIN, x, y)
    for x, y in ((24, 135), (12, 137), (50, 142), (368, 138), (394, 127), (357, 141), (385, 128)):
        canvas.stamp(SMALL_COIN, x, y)
    _skeleton(canvas, 24, 166)
    for x, y in ((2, 172), (338, 174), (383, 163)):
        canvas.stamp(AMMONITE, x, y, flip=x < 10)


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
