"""Cuts a painted world into the files that the game reads."""

from pathlib import Path
from typing import NamedTuple

from PIL import Image

from . import sprites
from .canvas import Canvas
from .layout import BOTTOM, DEPTHS, HEIGHT


def indexed(picture: Image.Image) -> Image.Image:
    """The same pixels with a palette, which the game keeps in a quarter of the memory."""
    result = picture.convert("RGB").quantize(dither=Image.Dither.NONE)
    assert result.convert("RGB").tobytes() == picture.convert("RGB").tobytes(), "too many colours"
    return result


class Scenery(NamedTuple):
    background: Image.Image
    depths: Image.Image | None = None
    sheet: sprites.Sheet | None = None

    def save(self, folder: Path) -> None:
        indexed(self.background).save(folder / "background.png", optimize=True)
        if self.depths:
            indexed(self.depths).save(folder / "depths.png", optimize=True)
        if self.sheet:
            self.sheet.picture.save(folder / "sprites.png", optimize=True)
            (folder / "scenery.toml").write_text(self.sheet.script, encoding="utf-8", newline="\n")


def cut(world: Canvas) -> Scenery:
    """Both pictures come from one painting, so they agree where they overlap."""
    sheet = sprites.pack(world)
    picture = world.doubled().convert("RGB")
    return Scenery(picture.crop((0, 0, picture.width, 2 * HEIGHT)),
                   picture.crop((0, 2 * DEPTHS, picture.width, 2 * BOTTOM)), sheet)
