"""The ember skin: a forge in a lava cavern, with tiles of glazed brick."""

from ..skin import Skin, Theme
from . import background, brick

THEME = Theme(
    text="#F6E8DA", faint="#D2B4A2", disabled="#80625A", accent="#FFD066", warning="#FF9488", lcd="#FFAC70",
    panel="#190C0E", edge="#8A4C34", button="#3C1E1C", button_lit="#622E22", well="#10080A", grid="#281618",
)


def draw() -> Skin:
    return Skin(background.draw(), brick.draw(), THEME)
