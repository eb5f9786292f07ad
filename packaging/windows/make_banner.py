"""Cuts the picture for the installer's first and last pages from the game's background.

Usage: make_banner.py BACKGROUND.png BANNER.bmp
"""

import sys

from PIL import Image

# NSIS shows 164x314. Twice that stays sharp on a scaled display.
BANNER_SIZE = (328, 628)
AREA = (0, 0, 256, 490)


def main() -> None:
    background, banner = sys.argv[1:]
    Image.open(background).convert("RGB").crop(AREA).resize(BANNER_SIZE).save(banner)


if __name__ == "__main__":
    main()
