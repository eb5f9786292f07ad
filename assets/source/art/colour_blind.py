"""The bevelled tiles in colours that stay apart under protanopia, deuteranopia and tritanopia."""

from PIL import Image

from . import tiles

# The faces nearest to the usual ones that are 25 apart (CIE76) under each of Machado's 2009 simulations,
# with a lightness of about 40 or more. The margin is easily lost: measure again after any change.
FACES = "#58e9fb #e42e2a #06b05d #9436b4 #f49109 #1960fa #fffb67 #757a8c".split()


def _gem(face: str) -> tiles.Gem:
    """The bevel keeps the face's hue, so that it cannot be taken for another piece's colour."""
    return tiles.shaded(face, "#080814", (0.76, 0.42, 0.2), "#ffffff", (0.22, 0.5, 0.88))


def draw() -> Image.Image:
    return tiles.sheet([tiles.tile(gem) for gem in (*map(_gem, FACES), tiles.WHITE)])
