"""Debian's other games of this kind, measured in the same way where they are installed."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from harness.display import Display
from harness.launcher import new_player
from harness.program import Program

from probes import cpu_percent, latency_ms, megabytes
from table import Row

GAMES = Path("/usr/games")


@dataclass(frozen=True)
class Rival:
    name: str
    # What starts a game, and the corner of the area that its first piece falls through.
    clicks: list[tuple[int, int]]
    corner: tuple[int, int]
    files: dict[str, str] = field(default_factory=dict)


# By default LTris plays a demo, and its piece glides and its shadow pulses, which would pass for answers.
LTRIS_SETTINGS = "@\ngametype»1\nhelp»0\nblock_by_block»1\n"
RIVALS = [
    Rival("ltris", [(160, 268), (160, 227)], (120, 0), {".lgames/ltris.conf": LTRIS_SETTINGS}),
    Rival("quadrapassel", [(492, 538)], (150, 60)),
]


def installed() -> list[Rival]:
    return [rival for rival in RIVALS if (GAMES / rival.name).exists()]


@contextmanager
def playing(rival: Rival) -> Iterator[tuple[Display, int]]:
    with new_player() as launcher:
        for name, text in rival.files.items():
            (launcher.home / name).parent.mkdir(parents=True)
            (launcher.home / name).write_text(text, "latin-1")
        display = launcher.display
        env = display.env | {"HOME": str(launcher.home), "SDL_AUDIODRIVER": "dummy"}
        with Program([GAMES / rival.name], env) as program:
            time.sleep(3)
            for x, y in rival.clicks:
                display.point(x, y)
                time.sleep(0.2)
                display.click(x, y)
                time.sleep(0.5)
            time.sleep(1.5)
            yield display, program.pid


def latency(rival: Rival, tries: int = 3) -> float:
    """Now and then a rival shows no answer to one press, which spoils that run."""
    try:
        with playing(rival) as (display, _):
            return latency_ms(display, rival.corner)
    except RuntimeError:
        if tries == 1:
            raise
        return latency(rival, tries - 1)


def footprint(rival: Rival) -> Iterator[Row]:
    with playing(rival) as (display, pid):
        yield Row(f"CPU of {rival.name} in play", cpu_percent(display, pid, ["Left", "Right"]), "% of a core")
        yield Row(f"Peak resident memory of {rival.name}", megabytes(pid, "VmHWM"), "MB")
