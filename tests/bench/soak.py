"""Plays the real window for twenty minutes, and watches its memory."""

import random
import time
from collections.abc import Iterator

from harness.launcher import new_player
from harness.waiting import wait_for

from probes import megabytes
from table import Row

MINUTES = 20
WARM_UP_MINUTES = 5
# From the title screen to a game of Classic, and then from its end through the coach, history and viewer.
TOUR = """Tab Down Return space Escape Escape Escape Up Up Up Return Return Up Up End Escape Escape
    Down Down Down n"""


def memory() -> Iterator[Row]:
    chance = random.Random(1)
    with new_player() as launcher:
        game = launcher.open()
        start = time.monotonic()
        samples: list[tuple[float, float]] = []

        def drop_a_piece() -> bool:
            game.display.tap(*chance.choices(["Left", "Right", "Up"], k=5), "space")
            time.sleep(0.2)
            return len(launcher.data.games()) > len(samples)

        while (minutes := (time.monotonic() - start) / 60) < MINUTES:
            game.display.tap("Return")
            wait_for("the game to end", drop_a_piece, timeout=120)
            for key in TOUR.split():
                game.display.tap(key)
                time.sleep(0.3)
            samples.append((minutes, megabytes(game.program.pid, "VmRSS")))
    warm = max(size for minute, size in samples if minute < WARM_UP_MINUTES)
    yield Row(f"Resident memory after {WARM_UP_MINUTES} minutes", warm, "MB")
    growth = max(size for _, size in samples) - warm
    yield Row(f"Its growth by minute {MINUTES}, over {len(samples)} games", growth, "MB", limit=1)
