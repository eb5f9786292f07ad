"""A go-between on the loopback address that makes one guest look like another build of the game."""

import contextlib
import socket
import threading
from collections.abc import Iterator

from .network import LOOPBACK

# These are the kinds of message in docs/protocol.md.
HELLO = 0
CHECKSUM = 7


def forward(source: socket.socket, target: socket.socket, altered_kind: int) -> None:
    """Passes on whole messages, and changes the first byte in the body of those of one kind."""
    with contextlib.suppress(OSError), source.makefile("rb") as stream:
        while length := stream.read(3):
            message = bytearray(stream.read(int.from_bytes(length, "little")))
            if message[0] == altered_kind:
                message[1] ^= 0x40
            target.sendall(length + message)
        target.shutdown(socket.SHUT_WR)


@contextlib.contextmanager
def altering_relay(host_port: int, kind: int) -> Iterator[str]:
    """Gives the address at which one guest can join the host."""

    def serve() -> None:
        with listener.accept()[0] as guest, socket.create_connection((LOOPBACK, host_port)) as host:
            back = threading.Thread(target=forward, args=(host, guest, kind), daemon=True)
            back.start()
            forward(guest, host, kind)
            back.join()

    with socket.create_server((LOOPBACK, 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield f"{LOOPBACK}:{listener.getsockname()[1]}"
