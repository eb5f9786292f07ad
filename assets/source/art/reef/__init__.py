"""The reef skin: a shaft between coral cliffs, with tiles of sea glass."""

from ..skin import Skin, Theme
from . import background, glass

THEME = Theme(
    text="#E2F4F2", faint="#9FCAD2", disabled="#52788A", accent="#FFD08A", warning="#FF9A94", lcd="#86F2DC",
    panel="#061826", edge="#35788C", button="#10364C", button_lit="#195068", well="#04101C", grid="#0E2436",
)


def draw() -> Skin:
    return Skin(background.draw(), glass.draw(), THEME)
