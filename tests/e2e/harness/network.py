"""Network matches between real processes."""

import json
import os
import re
import subprocess
from pathlib import Path
from typing import Any

from .deepwell import BUILD
from .program import Program
from .waiting import wait_for

LOOPBACK = "127.0.0.1"
TO_NETWORK_PLAY = [*["Down"] * 4, "Return", "Down", "Down", "Return"]
# A match in so small a well is over within seconds.
SHORT_MATCH = ["--rules", "modern", "--set", "height=4", "--set", "width=5", "--set", "spawn_column=middle"]


class Bot(Program):
    """`deepwell-cli host` or `join`, which records its match in `replay`."""

    def __init__(self, replay: Path, *arguments: str):
        self.replay = replay
        super().__init__([BUILD.bin / "deepwell-cli", *arguments, "--record", replay], os.environ)

    def address(self) -> str:
        return wait_for("the host to listen", lambda: re.search(r"players on (\S+)\n", self.stderr()))[1]

    def port(self) -> int:
        return int(self.address().rpartition(":")[2])

    def end(self, status: int = 0) -> dict[str, Any]:
        assert self.wait(200) == status, self.stderr()
        return state_of(self.replay)


def state_of(replay: Path) -> dict[str, Any]:
    return dict(json.loads(subprocess.check_output([BUILD.bin / "deepwell-cli", "verify", "--json", replay])))
