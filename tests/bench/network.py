"""Measures a network match in the real window, through a slow proxy on the loopback address."""

import queue
import random
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from statistics import median

from harness.launcher import new_player
from harness.network import LOOPBACK, TO_NETWORK_PLAY, Bot

from probes import RUNS, latency_ms
from table import Row
from window import key_latency_ms

DELAY = 0.1
JITTER = 0.03


class SlowLink:
    """Passes on one direction of a connection late, and counts its bytes."""

    def __init__(self, source: socket.socket, target: socket.socket):
        self.bytes = 0
        self._waiting: queue.Queue[tuple[float, bytes]] = queue.Queue()
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        threading.Thread(target=self._read, args=[source], daemon=True).start()
        threading.Thread(target=self._write, args=[target], daemon=True).start()

    def _read(self, source: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(65536):
                self.bytes += len(data)
                self._waiting.put((time.monotonic() + DELAY + random.uniform(0, JITTER), data))

    def _write(self, target: socket.socket) -> None:
        with suppress(OSError):
            while True:
                due, data = self._waiting.get()
                time.sleep(max(0, due - time.monotonic()))
                target.sendall(data)


def as_guest(flags: list[str], corner: tuple[int, int]) -> tuple[float, float]:
    """Returns the key latency, and the bytes a second in the busier direction."""
    hosting = ["host", "--bind", LOOPBACK, "--port", "0", "--level", "1", *flags]
    with new_player() as launcher, Bot(launcher.home / "match.dwr", *hosting) as host:
        launcher.open("--bind", LOOPBACK)
        with socket.create_server((LOOPBACK, 0)) as proxy:
            proxy.settimeout(10)
            launcher.display.tap(*TO_NETWORK_PLAY, "Down", "Return")
            launcher.display.run("xdotool", "type", f"{LOOPBACK}:{proxy.getsockname()[1]}\r")
            guest, _ = proxy.accept()
        with guest, socket.create_connection((LOOPBACK, int(host.address().split(":")[1]))) as server:
            links = SlowLink(guest, server), SlowLink(server, guest)
            time.sleep(1)
            launcher.display.tap("Return")
            time.sleep(2.2)
            start, before = time.monotonic(), [link.bytes for link in links]
            latency = latency_ms(launcher.display, corner)
            sent = max(link.bytes - earlier for link, earlier in zip(links, before))
            return latency, sent / (time.monotonic() - start)


def through_a_proxy() -> Iterator[Row]:
    local = median(key_latency_ms() for _ in range(RUNS))
    yield Row("Key press to changed pixel, alone", local, "ms")
    matches = [("Versus", ["--rules", "deep"], (505, 50)), ("Together", ["--together"], (430, 10))]
    for name, flags, corner in matches:
        runs = [as_guest(flags, corner) for _ in range(RUNS)]
        latency = median(run[0] for run in runs)
        yield Row(f"The same in network {name}", latency, "ms", limit=round(local + 1, 2))
        yield Row(f"Sent for a seat of {name}", max(run[1] for run in runs), "bytes/s", limit=2000)
