#!/usr/bin/python3
"""Remake the manual's pictures from the real window, with games that the bot plays."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

DOCS = Path(__file__).resolve().parent.parent
sys.path.append(str(DOCS.parent / "tests/e2e"))  # for the harness

from harness.deepwell import BUILD  # noqa: E402
from harness.launcher import Game, new_player  # noqa: E402
from harness.network import LOOPBACK, TO_NETWORK_PLAY, Bot  # noqa: E402

FRAME_MS = 80
UNCHANGED = 255  # the palette's transparent entry


@contextmanager
def watching(language: str, *bot_flags: str, width: int = 800) -> Iterator[Game]:
    """The viewer, on a game that the bot has just played."""
    with new_player(width) as launcher:
        replay = launcher.home / "game.dwr"
        subprocess.check_output([BUILD.bin / "deepwell-cli", *bot_flags, "--record", replay])
        launcher.data.path.mkdir(parents=True, exist_ok=True)
        launcher.data.settings_file.write_text(f"window = [0, 0, {width}, 600]")
        yield launcher.open("--lang", language, replay)


def classic(language: str, name: str) -> None:
    """A game of Classic some way in, taken over from the bot."""
    with watching(language, *"bot --aim score --seed 3 --pieces 32".split(), width=1066) as game:
        game.display.tap("End", "t", *["Down"] * 7, "Left", "Left")
        time.sleep(0.3)
        game.display.screenshot().save(DOCS / "images" / name, optimize=True)


def descent() -> None:
    """The map as a new player finds it."""
    with new_player() as launcher:
        game = launcher.open("--lang", "en")
        game.display.tap("Down", "Return", "Down")
        time.sleep(0.3)
        game.canvas().quantize().save(DOCS / "images/descent.png", optimize=True)


def coach() -> None:
    """A mistake of the weakest computer player, and the better move."""
    with watching("en", *"match --rules modern --levels 1,3 --seed 2".split()) as game:
        game.display.tap("Tab")
        time.sleep(3)
        game.canvas().quantize().save(DOCS / "images/coach.png", optimize=True)


def lobby() -> None:
    """A host on the loopback address, with one guest and a computer."""
    with new_player() as launcher:
        game = launcher.open("--lang", "en", "--bind", LOOPBACK)
        game.display.tap(*TO_NETWORK_PLAY, "Return", "Up", "Right", *["Up"] * 4)
        time.sleep(0.5)
        with Bot(launcher.home / "match.dwr", "join", LOOPBACK):
            time.sleep(0.5)
            game.display.tap("Return")
            time.sleep(1.2)
            game.canvas().quantize().save(DOCS / "images/lobby.png", optimize=True)


def well_of(rules: str) -> Image.Image:
    """A ruleset's well some way into a game, without the panels beside it."""
    with watching("en", "bot", "--rules", rules, *"--aim score --seed 3 --pieces 24".split()) as game:
        game.display.tap("End", "t", *["Down"] * 3)
        time.sleep(0.3)
        half = 200 if rules in ("walled", "lcd", "pocket", "dw-handheld") else 176
        return game.canvas().crop((400 - half, 0, 400 + half, 600))


def rulesets() -> None:
    """The built-in ones side by side, and the one that the manual writes."""
    names = ["Classic", "Modern", "Deep", "Arena", "Console", "Handheld", "Arcade"]
    names += ["Walled", "LCD", "Pocket", "Campus", "Fives"]
    width, heading, height = 400, 48, 656
    sheet = Image.new("RGB", (4 * width, 3 * height))
    font = ImageFont.truetype(str(BUILD.bin.parent / "share/deepwell/assets/fonts/unifont.otf"), 32)
    for place, name in enumerate(names):
        prefix = "dw-" if name in ("Arena", "Console", "Handheld", "Arcade") else ""
        well = well_of(str(DOCS / "fives.toml") if name == "Fives" else prefix + name.lower())
        middle, top = place % 4 * width + width // 2, place // 4 * height
        sheet.paste(well, (middle - well.width // 2, top + heading))
        ImageDraw.Draw(sheet).text((middle, top + heading // 2), name, font=font, anchor="mm")
    sheet.quantize().save(DOCS / "images/rulesets.png", optimize=True)


def only_changes(before: Image.Image, after: Image.Image) -> Image.Image:
    """Pixels that stay as they are become transparent, which takes next to no room."""
    pixels = (UNCHANGED if old == new else new for old, new in zip(before.tobytes(), after.tobytes()))
    changes = after.copy()
    changes.frombytes(bytes(pixels))
    return changes


def animation() -> None:
    with watching("en", *"match --rules modern --levels 4,5 --seed 2".split()) as game:
        time.sleep(4)
        frames, start = [], time.monotonic()
        for number in range(110):
            time.sleep(max(0, start + number * FRAME_MS / 1000 - time.monotonic()))
            frames.append(game.canvas())
    palette = frames[-1].quantize(UNCHANGED)
    indexed = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    rest = [only_changes(before, after) for before, after in zip(indexed, indexed[1:])]
    indexed[0].save(
        DOCS / "images/versus.gif",
        save_all=True,
        append_images=rest,
        duration=FRAME_MS,
        loop=0,
        transparency=UNCHANGED,
        disposal=1,
        optimize=False,
    )


if __name__ == "__main__":
    classic("en", "classic.png")
    classic("zh", "classic-zh.png")
    descent()
    coach()
    lobby()
    rulesets()
    animation()
