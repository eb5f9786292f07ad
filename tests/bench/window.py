"""Measures the real game in an 800x600 Xvfb display, with music mixed for SDL's dummy audio driver."""

import itertools
import os
import re
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from harness.deepwell import BUILD
from harness.display import Display
from harness.launcher import Game, Launcher
from harness.waiting import TIMEOUT

from table import Row

PROGRAMS = BUILD.bin.parent / "bench"
RUNS = 3
PRESSES = 60
# Classic's first piece stays in here for as long as the presses take.
WATCHED = (340, 10, 100, 280)
CPU_SECONDS = 10
KEYS_PER_SECOND = 5
# A piece every two seconds, to each side in turn.
PLAY = ["Up", *["Left"] * 4, *["Down"] * 4, "space", "Up", *["Right"] * 4, *["Down"] * 4, "space"]


@contextmanager
def new_player() -> Iterator[Launcher]:
    with tempfile.TemporaryDirectory() as home, Display() as display, ExitStack() as cleanup:
        yield Launcher(display, Path(home), cleanup)


def latency_in(launcher: Launcher, area: tuple[int, int, int, int]) -> float:
    return median(map(float, launcher.display.run(str(PROGRAMS / "key_latency"), *area, PRESSES).split()))


def key_latency_ms() -> float:
    with new_player() as launcher:
        launcher.play()
        return latency_in(launcher, WATCHED)


def versus_latency_ms() -> float:
    with new_player() as launcher:
        launcher.open()
        # Against level 5 in Deep, whose well is tall enough for the presses.
        launcher.display.tap(*"Down Down Return Down Right Right Right Right Down Right Right Return".split())
        time.sleep(2)
        return latency_in(launcher, (195, 50, *WATCHED[2:]))


def first_frame_ms() -> float:
    with new_player() as launcher:
        start = time.perf_counter()
        program = launcher.spawn()
        while launcher.display.screenshot().getbbox() is None:
            if not program.running() or time.perf_counter() - start > TIMEOUT:
                raise RuntimeError(f"the game drew nothing: {program.stderr()}")
            time.sleep(0.002)
        return (time.perf_counter() - start) * 1000


def cpu_seconds(pid: int) -> float:
    after_name = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system = after_name[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def cpu_percent(game: Game, keys: Sequence[str] = ()) -> float:
    start, used = time.monotonic(), cpu_seconds(game.program.pid)
    script = itertools.cycle(keys)
    for step in range(1, CPU_SECONDS * KEYS_PER_SECOND + 1):
        if keys:
            game.display.tap(next(script))
        time.sleep(max(0, start + step / KEYS_PER_SECOND - time.monotonic()))
    return 100 * (cpu_seconds(game.program.pid) - used) / (time.monotonic() - start)


def peak_megabytes(pid: int) -> float:
    (kibibytes,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kibibytes) * 1024 / 1e6


def responsiveness() -> Iterator[Row]:
    solo = median(key_latency_ms() for _ in range(RUNS))
    yield Row("Key press to changed pixel", solo, "ms", limit=3)
    versus = median(versus_latency_ms() for _ in range(RUNS))
    yield Row("The same against level 5", versus, "ms", limit=round(solo + 1, 2))
    yield Row("Launch to first frame", median(first_frame_ms() for _ in range(RUNS)), "ms", limit=300)


def footprint() -> Iterator[Row]:
    with new_player() as launcher:
        game = launcher.play()
        playing = cpu_percent(game, PLAY)
        if game.sees_overlay():
            raise RuntimeError("the game paused or ended while its play was being measured")
        yield Row("CPU in play", playing, "% of a core", limit=3)
        game.display.tap("p")
        game.wait_for_overlay()
        yield Row("CPU when paused", cpu_percent(game), "% of a core", limit=1)
        yield Row("Peak resident memory", peak_megabytes(game.program.pid), "MB", limit=50)
