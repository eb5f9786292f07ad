"""Measures any game on an 800x600 Xvfb display, from outside."""

import itertools
import re
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from harness.deepwell import BUILD
from harness.display import Display

PROGRAMS = BUILD.bin.parent / "bench"
RUNS = 3
PRESSES = 60
WATCHED_SIZE = (100, 280)
CPU_SECONDS = 10
KEYS_PER_SECOND = 5


def latency_ms(display: Display, corner: tuple[int, int]) -> float:
    """The falling piece has to stay in the watched area for as long as the presses take."""
    output = display.run(str(PROGRAMS / "key_latency"), *corner, *WATCHED_SIZE, PRESSES)
    return median(map(float, output.split()))


def cpu_seconds(pid: int) -> float:
    """From the scheduler's own count, since the usual one moves in steps of a tenth of our figures."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def cpu_percent(display: Display, pid: int, keys: Sequence[str] = ()) -> float:
    start, used = time.monotonic(), cpu_seconds(pid)
    script = itertools.cycle(keys)
    for step in range(1, CPU_SECONDS * KEYS_PER_SECOND + 1):
        if keys:
            display.tap(next(script))
        time.sleep(max(0, start + step / KEYS_PER_SECOND - time.monotonic()))
    return 100 * (cpu_seconds(pid) - used) / (time.monotonic() - start)


def megabytes(pid: int, field: str) -> float:
    (kibibytes,) = re.findall(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kibibytes) * 1024 / 1e6
