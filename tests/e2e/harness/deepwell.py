"""The built game and the files that it keeps for a player."""

import json
import os
import shutil
import sqlite3
import subprocess
import tomllib
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .well import Cells

CHECKOUT = Path(__file__).resolve().parents[3]
TILE_LETTERS = "ISZTLJO"


@dataclass(frozen=True)
class Install:
    bin: Path

    @property
    def game(self) -> Path:
        return self.bin / "deepwell"

    @property
    def share(self) -> Path:
        return self.bin.parent / "share/deepwell"

    def copy_to(self, prefix: Path) -> "Install":
        copy = Install(prefix / "bin")
        copy.bin.mkdir(parents=True)
        shutil.copy(self.game, copy.game)
        shutil.copytree(self.share, copy.share)
        return copy

    def simulate(self, *arguments: str) -> Cells:
        """The settled cells that `deepwell-cli sim` ends with."""
        output = subprocess.check_output([self.bin / "deepwell-cli", "sim", "--json", *arguments])
        return {
            (column, row): TILE_LETTERS.index(letter)
            for row, letters in enumerate(json.loads(output)["board"])
            for column, letter in enumerate(letters)
            if letter != "."
        }


BUILD = Install(Path(os.environ.get("DEEPWELL_BIN", CHECKOUT / "build/release/bin")).resolve())


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @property
    def database(self) -> Path:
        return self.path / "deepwell.db"

    @property
    def settings_file(self) -> Path:
        return self.path / "settings.toml"

    def games(self) -> list[tuple[int, int]]:
        """The score and lines of each game that has ended, oldest first."""
        return self.query("SELECT score, lines FROM games WHERE state != 0 ORDER BY id")

    def query(self, sql: str) -> list[Any]:
        if not self.database.exists():
            return []
        # Not read-only: whoever opens the database after a kill has to roll back what was half written.
        with closing(sqlite3.connect(self.database)) as database:
            return database.execute(sql).fetchall()

    def settings(self) -> dict[str, Any]:
        return tomllib.loads(self.settings_file.read_text("utf-8")) if self.settings_file.exists() else {}
