"""The word DEEPWELL, built of small blocks."""

from PIL import Image, ImageFilter

from . import tiles
from .palette import COLOURS, rgb

BLOCK = 8
ROWS = 10
LIT_ROWS = 5
OUTLINE = 4
SHADOW = 6
LETTERS = {
    "D": "#####.. ######. ##..### ##...## ##...## ##...## ##...## ##..### ######. #####..",
    "E": "###### ###### ##.... ##.... #####. #####. ##.... ##.... ###### ######",
    "P": "######. ####### ##...## ##...## ####### ######. ##..... ##..... ##..... ##.....",
    "W": "##......## ##......## ##......## ##..##..## ##..##..## ##..##..## ##..##..## ########## "
         ".########. .###..###.",
    "L": "##.... " * 8 + "###### ######",
}
WORD = (("D", tiles.RED), ("E", tiles.ORANGE), ("E", tiles.YELLOW), ("P", tiles.GREEN),
        ("W", tiles.CYAN), ("E", tiles.BLUE), ("L", tiles.PURPLE), ("L", tiles.RED))


def draw() -> Image.Image:
    columns = sum(len(LETTERS[letter].split()[0]) + 1 for letter, _ in WORD) - 1
    word = Image.new("RGBA", (columns * BLOCK + 2 * OUTLINE, ROWS * BLOCK + 2 * OUTLINE + SHADOW))
    left = OUTLINE
    for letter, gem in WORD:
        rows = LETTERS[letter].split()
        # The upper rows catch the moon, which also lifts the dark colours clear of the sky.
        lit = gem._replace(bottom=gem.right, right=gem.face, face=gem.left, left=gem.top)
        for y, row in enumerate(rows):
            block = tiles.block(lit if y < LIT_ROWS else gem, BLOCK, 1, outline=0)
            for x, cell in enumerate(row):
                if cell == "#":
                    word.paste(block, (left + x * BLOCK, OUTLINE + y * BLOCK))
        left += (len(rows[0]) + 1) * BLOCK
    outline = word.getchannel("A").filter(ImageFilter.MaxFilter(2 * OUTLINE + 1))
    logo = Image.new("RGBA", word.size)
    logo.paste((*rgb(COLOURS["#"]), 170), (0, SHADOW), outline)
    logo.paste((*rgb(COLOURS["#"]), 255), (0, 0), outline)
    logo.alpha_composite(word)
    return logo
