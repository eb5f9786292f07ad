"""Kills the real game at random moments, and counts the times that it lost more than its last two seconds."""

import json
import random
import shutil
import subprocess
import time
import tomllib
from collections.abc import Callable, Iterator

from harness.deepwell import BUILD, CHECKOUT
from harness.launcher import Launcher, new_player

from table import Row

SAMPLES = CHECKOUT / "tests/samples"
KILLS_OF_EACH_KIND = 13
GRACE = 2.0


def stored_games(launcher: Launcher) -> list[dict[str, object]]:
    command = [str(BUILD.bin / "deepwell-cli"), "scores", "--json", "--data-dir", str(launcher.data.path)]
    return list(json.loads(subprocess.check_output(command))["games"])


def in_a_game(launcher: Launcher, chance: random.Random, opening: list[str]) -> bool:
    game = launcher.open()
    launcher.display.tap(*opening)
    time.sleep(0.5)
    start = time.monotonic()
    launcher.display.tap("Left", "Left", "Left", "space", "Right", "Right", "Right", "space")
    time.sleep(GRACE + 2 * chance.random())
    played = time.monotonic() - start
    game.program.kill()
    ((saved_ms, replay),) = launcher.data.query("SELECT time_ms, bytes FROM games, replays")
    (launcher.home / "game.dwr").write_bytes(replay)
    subprocess.check_output([BUILD.bin / "deepwell-cli", "verify", launcher.home / "game.dwr"])
    return bool(saved_ms / 1000 >= played - GRACE)


def in_classic(launcher: Launcher, chance: random.Random) -> bool:
    return in_a_game(launcher, chance, ["Return"])


def in_a_stage(launcher: Launcher, chance: random.Random) -> bool:
    return in_a_game(launcher, chance, ["Down", "Return", "Down", "Return", "Return"])


def in_a_drill(launcher: Launcher, chance: random.Random) -> bool:
    file = launcher.data.path / "mistakes.toml"
    shutil.copy(SAMPLES / "mistakes-1.toml", file)
    before = tomllib.loads(file.read_text())["mistake"]
    game = launcher.open()
    # More games, the last of its modes, and the first drill. Two drops answer the exercise.
    launcher.display.tap(*"Down Down Down Return Right Up Return Return space space".split())
    waited = chance.choice([0, 0.002, 0.01, 0.05, GRACE])
    time.sleep(waited)
    game.program.kill()
    after = tomllib.loads(file.read_text())["mistake"]
    same_positions = [each["board"] for each in after] == [each["board"] for each in before]
    return same_positions and (waited < GRACE or after != before)


def in_a_migration(launcher: Launcher, chance: random.Random) -> bool:
    shutil.copytree(SAMPLES / "folder-1.0.0", launcher.data.path, dirs_exist_ok=True)
    before, settings = stored_games(launcher), launcher.data.settings()
    shutil.copytree(SAMPLES / "folder-1.0.0", launcher.data.path, dirs_exist_ok=True)
    program = launcher.spawn()
    # The database is migrated as it is first opened, and its journal shows when that is.
    deadline = time.monotonic() + 1
    while time.monotonic() < deadline and not any(launcher.data.path.glob("deepwell.db-*")):
        pass
    time.sleep(0.004 * chance.random())
    program.kill()
    launcher.open().quit()
    return stored_games(launcher) == before and launcher.data.settings() == settings


def losses() -> Iterator[Row]:
    chance = random.Random(1)
    kinds: list[Callable[[Launcher, random.Random], bool]]
    kinds = [in_classic, in_a_stage, in_a_drill, in_a_migration]
    for kind in kinds:
        kept = 0
        for _ in range(KILLS_OF_EACH_KIND):
            with new_player() as launcher:
                launcher.data.path.mkdir(parents=True)
                whole = kind(launcher, chance)
                kept += whole and launcher.data.query("PRAGMA integrity_check") in ([], [("ok",)])
        name = kind.__name__.replace("_", " ")
        yield Row(f"Kills {name} that lost nothing", kept, "kills", least=KILLS_OF_EACH_KIND)
