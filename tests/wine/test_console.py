"""Both programs, started from a console."""

import os
import pty
import re
import subprocess
from contextlib import suppress
from pathlib import Path

from harness.project import VERSION
from wine import PATIENCE, Wine

ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def in_console(wine: Wine, folder: Path, line: str) -> str:
    """What a console shows after this line has run in the folder. Wine makes a console of a terminal."""
    screen, terminal = pty.openpty()
    command = ["wine", "cmd", "/c", *line.split()]
    with subprocess.Popen(
        command, env=wine.env, cwd=folder, stdin=terminal, stdout=terminal, stderr=terminal
    ) as shell:
        os.close(terminal)
        shell.wait(PATIENCE)
    os.set_blocking(screen, False)
    shown = b""
    with suppress(OSError):
        while chunk := os.read(screen, 4096):
            shown += chunk
    os.close(screen)
    return ESCAPE_SEQUENCE.sub(" ", shown.decode(errors="replace"))


def test_the_game_prints_its_help_and_version(system):
    line = "start /b /wait deepwell.exe --help & start /b /wait deepwell.exe --version"
    shown = in_console(system.wine, system.folder, line)
    assert "--data-dir" in shown
    assert VERSION in shown


def test_the_game_prints_its_help_into_a_file(system):
    result = system.wine.run(system.folder / "deepwell.exe", "--help")
    assert result.returncode == 0
    assert "--data-dir" in result.stdout


def test_the_tool_prints_any_script_and_leaves_the_code_page_alone(system):
    shown = in_console(system.wine, system.folder, "chcp 850 & deepwell-cli.exe sim Жук & chcp")
    assert "Жук" in shown
    assert shown.split()[-1] == "850"
