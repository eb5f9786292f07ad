"""The installed console tool."""

import json
import shutil
import subprocess

from harness.deepwell import BUILD, CHECKOUT
from harness.opening import MOVES

# Clears a line, then holds keys and waits, so that scoring, auto-repeat and gravity all reach the hash.
SCRIPT = [*MOVES, *"900ms press:left 400ms release:left cw drop press:right 2500ms drop 30000ms".split()]


def test_a_script_gives_the_same_hash_as_on_linux(system):
    hashes = set()
    for seed in "1", "4294967295":
        arguments = ["sim", "--json", "--seed", seed, *SCRIPT]
        on_linux = json.loads(subprocess.check_output([BUILD.bin / "deepwell-cli", *arguments]))
        on_windows = json.loads(system.cli(*arguments).stdout)
        assert on_windows == on_linux
        hashes.add(on_windows["hash"])
    assert len(hashes) == 2


def test_a_ruleset_with_a_chinese_path_loads(system):
    rules = shutil.copy(system.folder / "assets/rules/classic.toml", system.folder / "规则 Ωé.toml")
    result = system.cli("rules", system.wine.windows_path(rules))
    assert result.returncode == 0, result.stdout


def test_an_unknown_move_exits_2_and_is_named(system):
    result = system.cli("sim", "跳")
    assert result.returncode == 2
    assert "跳" in result.stdout


def test_the_golden_replays_verify(system):
    replays = shutil.copytree(CHECKOUT / "tests/replays", system.folder / "录像")
    files = [system.wine.windows_path(file) for file in replays.iterdir()]
    result = system.cli("verify", *files)
    assert result.returncode == 0, result.stdout
    assert result.stdout.count(": ok: ") == len(files) > 0


def test_the_bot_plays_the_same_game_as_on_linux(system):
    arguments = "bot --json --rules modern --aim score --pieces 60 --games 2".split()
    on_linux = json.loads(subprocess.check_output([BUILD.bin / "deepwell-cli", *arguments]))
    assert json.loads(system.cli(*arguments).stdout) == on_linux
