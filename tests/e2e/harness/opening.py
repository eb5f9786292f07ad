"""The first moves of the game that `Launcher.play` starts. The last of them clears a line."""

from collections.abc import Mapping

from .deepwell import BUILD
from .launcher import CLASSIC_GAME, Game
from .waiting import wait_for

PLACEMENTS = [
    "down cw left left left left left drop",
    "cw left left left drop",
    "left drop",
    "right drop",
    "ccw right right right drop",
    "cw right right right right right right drop",
]
MOVES = " ".join(PLACEMENTS).split()
SCORE_AND_LINES = (14, 1)

ARROWS = {"left": "Left", "right": "Right", "down": "Down", "cw": "Up", "ccw": "z", "drop": "space"}


def clear_a_line(game: Game, keys: Mapping[str, str] = ARROWS) -> None:
    """Types the moves, and waits until the screen shows the stack that the simulator makes of them."""
    expected = BUILD.simulate(*CLASSIC_GAME, *MOVES, "200ms")
    game.display.tap(*(keys[move] for move in MOVES))

    def stack_is_right() -> bool:
        cells = game.cells()
        return expected.items() <= cells.items() and len(cells) == len(expected) + 4

    wait_for(f"the stack {expected} and the next piece", stack_is_right)
