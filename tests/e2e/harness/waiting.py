"""Polling, so that nothing depends on how fast the machine is."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

TIMEOUT = 30.0
POLL_INTERVAL = 0.02


def wait_for(what: str, probe: Callable[[], T | None], timeout: float = TIMEOUT) -> T:
    """Returns the first true value that `probe` gives."""
    deadline = time.monotonic() + timeout
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {timeout:g} s for {what}")
        time.sleep(POLL_INTERVAL)
    return value


def assert_stays(what: str, probe: Callable[[], object], seconds: float) -> None:
    """Watches for something that must not happen. A slow machine cannot make this fail."""
    deadline = time.monotonic() + seconds
    while True:
        last_look = time.monotonic() > deadline
        assert probe(), f"no longer true: {what}"
        if last_look:
            return
        time.sleep(POLL_INTERVAL)
