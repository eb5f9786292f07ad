#!/usr/bin/python3
"""Remake every file in assets/images. Needs Pillow and numpy."""

from pathlib import Path

from art import background, digits, icon, logo, tiles

OUTPUT = Path(__file__).resolve().parent.parent / "images"


def main() -> None:
    OUTPUT.mkdir(exist_ok=True)
    pictures = {
        "background.png": background.draw(),
        "tiles.png": tiles.draw(),
        "digits.png": digits.draw(),
        "logo.png": logo.draw(),
        "icon.png": icon.draw(256),
    }
    for name, picture in pictures.items():
        picture.save(OUTPUT / name, optimize=True)
    # Each size is supplied, or Pillow would blur the largest down.
    pictures["icon.png"].save(
        OUTPUT / "icon.ico",
        sizes=[(size, size) for size in (16, 32, 48, 256)],
        append_images=[icon.draw(size) for size in (16, 32, 48)],
    )


if __name__ == "__main__":
    main()
