"""Measures the real game in an Xvfb display, with music mixed for SDL's dummy audio driver."""

import time
from collections.abc import Iterator
from statistics import median

from harness.launcher import new_player
from harness.waiting import TIMEOUT

import rivals
from probes import PROGRAMS, RUNS, cpu_percent, latency_ms, megabytes
from table import Row

# A piece every two seconds, to each side in turn.
PLAY = ["Up", *["Left"] * 4, *["Down"] * 4, "space", "Up", *["Right"] * 4, *["Down"] * 4, "space"]


def key_latency_ms() -> float:
    with new_player() as launcher:
        launcher.play()
        return latency_ms(launcher.display, (340, 10))


def versus_latency_ms() -> float:
    with new_player() as launcher:
        launcher.open()
        # Against level 5 in Deep, whose well is tall enough for the presses.
        launcher.display.tap(*"Down Down Down Down Return Return Down Right Right Right Right".split())
        launcher.display.tap(*"Down Down Right Right Return".split())
        time.sleep(2)
        return latency_ms(launcher.display, (195, 50))


def first_frame_ms() -> float:
    with new_player() as launcher:
        start = time.perf_counter()
        program = launcher.spawn()
        while launcher.display.screenshot().getbbox() is None:
            if not program.running() or time.perf_counter() - start > TIMEOUT:
                raise RuntimeError(f"the game drew nothing: {program.stderr()}")
            time.sleep(0.002)
        return (time.perf_counter() - start) * 1000


def responsiveness() -> Iterator[Row]:
    others = {rival.name: median(rivals.latency(rival) for _ in range(RUNS)) for rival in rivals.installed()}
    solo = median(key_latency_ms() for _ in range(RUNS))
    yield Row("Key press to changed pixel", solo, "ms", limit=round(others.get("ltris", 3), 2))
    versus = median(versus_latency_ms() for _ in range(RUNS))
    yield Row("The same against level 5", versus, "ms", limit=round(solo + 1, 2))
    yield from (Row(f"The same in {name}", latency, "ms") for name, latency in others.items())
    yield Row("Launch to first frame", median(first_frame_ms() for _ in range(RUNS)), "ms", limit=150)


def footprint() -> Iterator[Row]:
    with new_player() as launcher:
        game = launcher.play()
        pid = game.program.pid
        playing = cpu_percent(game.display, pid, PLAY)
        if game.sees_overlay():
            raise RuntimeError("the game paused or ended while its play was being measured")
        yield Row("CPU in play", playing, "% of a core", limit=4)
        game.display.tap("p")
        game.wait_for_overlay()
        yield Row("CPU in a still menu", cpu_percent(game.display, pid), "% of a core", limit=0.5)
        yield Row("Peak resident memory", megabytes(pid, "VmHWM"), "MB", limit=32)
    with new_player() as launcher:
        launcher.data.path.mkdir(parents=True, exist_ok=True)
        launcher.data.settings_file.write_text("reduced_motion = true")
        game = launcher.play()
        playing = cpu_percent(game.display, game.program.pid, PLAY)
        yield Row("CPU in play with reduced motion", playing, "% of a core", limit=2)
    with new_player() as launcher:
        game = launcher.play(env={"LD_PRELOAD": str(PROGRAMS / "libvirtual_pad.so")})
        game.display.tap("p")
        game.wait_for_overlay()
        paused = cpu_percent(game.display, game.program.pid)
        yield Row("CPU in a still menu with a gamepad", paused, "% of a core", limit=1)
    for rival in rivals.installed():
        yield from rivals.footprint(rival)
