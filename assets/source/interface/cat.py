"""The white cat: its heads, its faces and its poses. A pose is placed by the middle of the cat's chin."""

from .scene import Scene, mirrored

EARS_UP = mirrored("""
    ...##.........
    ..#FF#........
    ..#FFF##......
    .#FFPFFF#.....
    .#FPPPFFF#####
    .#FPPPPFFFFGFG
    .#FPPFFFFFFGFG
    .#FFFFFFFFFFFG
    .#FFFFFFFFFFFF
""")
EARS_DOWN = mirrored("""
    ...................
    ...................
    ...................
    ...................
    .............######
    ..........###FFFGFG
    ###########FFFFFGFG
    #FFFFFFFFFFFFFFFFFG
    .#FPPPPPFFFFFFFFFFF
    ..#FPPPPFFFFFFFFFFF
    ...#GPPFFFFFFFFFFFF
    ....##GFFFFFFFFFFFF
""")
CHEEKS = mirrored("""
    .#FFFFFFFFFFFFF
    .#FFFFFFFFFFFFF
    .#FFFFFFFFFFFFF
    .#FFFFFFFFFFFFF
    #FFFFFFFFFFFFFF
    #GFFFFFFFFFFFFF
    .#FFFFFFFFFFFFF
    .#GFFFFFFFFFFFF
    ..#GGFFFFFFFFFF
    ...##GGFFFFFFFF
    .....##GGGGGGGG
    .......########
""")
LAUGHING = mirrored("""
    ............
    ....###.....
    ...#...#....
    ...#...#...P
    ............
    .PPP.....###
    .PPP.....#RR
    .........#RP
    ..........##
""")
SAD = mirrored("""
    ......HH....
    ....HH......
    ............
    ...#...#....
    ....###.....
    ...........P
    .PP.........
    ...........#
    ..........#.
""")
PROUD = mirrored("""
    ............
    .....###....
    ....#F###...
    ....#####...
    ....#####..P
    .....#Y#....
    .PPP....#..#
    .........##.
""")
GLAD = mirrored("""
    ............
    ............
    .....###....
    ....#...#...
    ....#...#..P
    ............
    .PPP....#..#
    .........##.
""")
COLLAR = mirrored("#rrrrrrr .#RRRR#Y ......YW ......OY .......O")
WHISKERS = "GGG.H. ...... .GGG.H"
PAW_PADS = "..P.. P...P ..P.. .PPP."


def _centred(scene: Scene, sprite: str, x: int, y: int) -> None:
    scene.stamp(sprite, x - len(sprite.split()[0]) // 2, y)


def _head(scene: Scene, x: int, y: int, ears: str, face: str) -> None:
    _centred(scene, COLLAR, x, y + 1)
    _centred(scene, CHEEKS, x, y - 11)
    _centred(scene, ears, x, y - 20)
    _centred(scene, face, x, y - 11)
    scene.stamp(WHISKERS, x - 17, y - 6)
    scene.stamp(WHISKERS, x + 12, y - 6, flip=True)


def _sitting_body(scene: Scene, x: int, y: int, height: int) -> None:
    floor = y + height
    body = scene.oval(x, floor - 6, 8, height - 2) | scene.oval(x, floor - 3, 11, 6)
    scene.solid(body & (scene.y <= floor), "F", "G")
    _centred(scene, mirrored("""
        .....G.....
        ....GH....H
        ....GH....H
        .HHHH.....H
        H...H.....H
        ..H.H..H..H
    """), x, floor - 5)


def cheering(scene: Scene, x: int, y: int, leaping: bool) -> None:
    """On its hind legs, with both paws in the air."""
    tail = [(5, 12), (12, 13), (16, 11), (18, 7)] if leaping else [(5, 12), (12, 13), (17, 12), (21, 9)]
    scene.solid(scene.stroke([(x + dx, y + dy) for dx, dy in tail], 1.9), "F", "G")
    reach, lift = (18, 5) if leaping else (16, -1)
    body = scene.oval(x, y + 9, 8.6, 8)
    for side in (-1, 1):
        foot = (x + side * 8, y + 16) if leaping else (x + side * 5, y + 17)
        body |= scene.stroke([(x + side * 4, y + 12), foot], 2.6)
        arm = [(x + side * 5, y + 5), (x + side * 12, y + 3), (x + side * reach, y - lift)]
        body |= scene.stroke(arm, 2.6)
    scene.solid(body, "F", "G")
    _centred(scene, "G.......G .G.....G. ..G.G.G.. ...G.G...", x, y + 4)
    _head(scene, x, y, EARS_UP, LAUGHING)
    for side in (-1, 1):
        scene.solid(scene.oval(x + side * reach, y - lift - 1, 3.7, 3.7), "F", "F")
        _centred(scene, PAW_PADS, x + side * reach, y - lift - 3)


def drooping(scene: Scene, x: int, y: int, sighing: bool) -> None:
    """Seated, with its ears flat, a tear on its cheek and its tail hanging."""
    tip = (x - 19, y + 19) if sighing else (x - 16, y + 21)
    scene.solid(scene.stroke([(x - 8, y + 8), (x - 13, y + 10), (x - 15, y + 16), tip], 1.9), "F", "G")
    _sitting_body(scene, x, y, 11)
    _head(scene, x, y + sighing, EARS_DOWN, SAD)
    scene.stamp(".y. yCy yyy .x.", x + 6, y - 6 + 3 * sighing)


def presenting(scene: Scene, x: int, y: int, beaming: bool) -> None:
    """Seated, with one paw held out to the right."""
    tip = (x - 21, y + 3) if beaming else (x - 18, y + 1)
    scene.solid(scene.stroke([(x - 8, y + 11), (x - 14, y + 10), (x - 18, y + 6), tip], 1.9), "F", "G")
    scene.solid(scene.stroke([(x + 6, y + 5), (x + 13, y + 5), (x + 18, y + 1)], 2.6), "F", "G")
    _sitting_body(scene, x, y, 13)
    _head(scene, x, y, EARS_UP, GLAD if beaming else PROUD)
