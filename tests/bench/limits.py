"""How time and memory grow when an input is ten times its usual size."""

import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from harness.deepwell import BUILD

from table import Row

CLI = BUILD.bin / "deepwell-cli"
BARS = ["--rules", "modern", "--set", "width=4", "--set", 'pieces={I={shape="....\\n####\\n....\\n...."}}']
Job = tuple[list[str | Path], str]  # arguments and standard input


def script(size: int, _: Path) -> Job:
    return ["sim", *BARS, "-"], "left 30ms drop 100ms\n" * 20_000 * size


def replay(size: int, folder: Path) -> Job:
    arguments, moves = script(size, folder)
    cost([*arguments, "--record", folder / "game.dwr"], moves)
    return ["verify", folder / "game.dwr"], ""


def fumen(size: int, _: Path) -> Job:
    return ["fumen", "decode", "-"], "v115@" + "vhAAgH" * 200 * size


def ruleset(size: int, folder: Path) -> Job:
    (folder / "long.toml").write_text("extends = 'modern'\n" + "# a comment line\n" * 1400 * size)
    return ["rules", folder / "long.toml"], ""


def protocol(size: int, _: Path) -> Job:
    return ["tbp"], '{"type": "rules"}\n' * 10_000 * size


def cost(arguments: list[str | Path], text: str) -> tuple[float, float]:
    """Seconds, and kilobytes at the peak."""
    # A child of Python itself would inherit Python's own peak.
    command: list[str | Path] = ["/usr/bin/time", "--format=%M", CLI, *arguments]
    start = time.perf_counter()
    result = subprocess.run(command, input=text, text=True, capture_output=True, check=True)
    return time.perf_counter() - start, float(result.stderr)


def growth() -> Iterator[Row]:
    jobs: list[Callable[[int, Path], Job]] = [script, replay, fumen, ruleset, protocol]
    with tempfile.TemporaryDirectory() as folder:
        for job in jobs:
            small, large = (min(cost(*job(size, Path(folder))) for _ in range(3)) for size in (1, 10))
            yield Row(f"Time for ten times the {job.__name__}", large[0] / small[0], "times", limit=11)
            yield Row(f"Memory for ten times the {job.__name__}", large[1] / small[1], "times", limit=11)
