"""Network play with real sockets."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack

import pytest

from harness.deepwell import BUILD
from harness.display import Display
from harness.launcher import Launcher
from harness.namespaces import can_make_namespaces, two_computers
from harness.network import LOOPBACK, SHORT_MATCH, TO_NETWORK_PLAY, Bot, state_of
from harness.relay import CHECKSUM, HELLO, altering_relay
from harness.waiting import wait_for

HOST = ["host", "--bind", LOOPBACK, "--port", "0"]


def test_four_processes_end_with_the_same_match(launcher, tmp_path):
    keep = launcher.cleanup.enter_context
    host = keep(Bot(tmp_path / "0.dwr", *HOST, *SHORT_MATCH, "--players", "4"))
    guests = [keep(Bot(tmp_path / f"{n}.dwr", "join", host.address())) for n in (1, 2)]
    last = [BUILD.bin / "deepwell-cli", "join", host.address(), "--level", "1", "--json"]
    printed = json.loads(subprocess.check_output(last, timeout=200))
    assert printed["over"] and len(printed["wins"]) == 4
    assert [bot.end() for bot in (host, *guests)] == [printed] * 3


def test_a_guest_keeps_the_match_when_the_host_is_killed(tmp_path):
    with Bot(tmp_path / "0.dwr", *HOST) as host, Bot(tmp_path / "1.dwr", "join", host.address()) as guest:
        time.sleep(4)
        host.kill()
        assert not guest.end(status=1)["over"]
        assert "The connection to the host was lost." in guest.stderr()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_host_that_is_told_to_stop_says_goodbye_and_keeps_the_match(tmp_path, stop):
    with Bot(tmp_path / "0.dwr", *HOST) as host, Bot(tmp_path / "1.dwr", "join", host.address()) as guest:
        time.sleep(3)
        os.kill(host.pid, stop)
        assert not host.end(status=1)["over"] and not guest.end(status=1)["over"]
        assert "The host has left." in guest.stderr()


def test_both_sides_hear_that_their_versions_differ(tmp_path):
    with Bot(tmp_path / "0.dwr", *HOST) as host, altering_relay(host.port(), HELLO) as address:
        with Bot(tmp_path / "1.dwr", "join", address) as guest:
            assert guest.wait() == 2
            assert "The host has another version of the game." in guest.stderr()
        wait_for("the host's news", lambda: "they have another version of the game" in host.stderr())
        assert host.running()


def test_both_sides_hear_that_their_hashes_differ_and_keep_the_match(tmp_path):
    with Bot(tmp_path / "0.dwr", *HOST) as host, altering_relay(host.port(), CHECKSUM) as address:
        with Bot(tmp_path / "1.dwr", "join", address) as guest:
            for bot in host, guest:
                assert not bot.end(status=1)["over"]
                assert "came out differently" in bot.stderr()


def test_a_taken_port_and_a_missing_host_are_named(tmp_path):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = str(taken.getsockname()[1])
        with Bot(tmp_path / "host.dwr", *HOST[:-1], port) as host:
            assert host.wait() == 2
            assert f"Port {port} is taken" in host.stderr()
    with Bot(tmp_path / "guest.dwr", "join", f"{LOOPBACK}:{port}") as guest:
        assert guest.wait() == 2
        assert f"No game answered at {LOOPBACK}:{port}" in guest.stderr()


def sockets_of(pid):
    lines = subprocess.check_output(["ss", "--no-header", "-tuanp"], text=True).splitlines()
    return [line.split()[4].rsplit(":", 1)[0] for line in lines if f"pid={pid}," in line]


def test_a_game_has_no_socket_and_a_host_on_loopback_has_none_elsewhere(launcher, tmp_path):
    assert sockets_of(launcher.play().program.pid) == []
    with Bot(tmp_path / "host.dwr", *HOST) as host:
        host.address()
        assert sockets_of(host.pid) == [LOOPBACK, LOOPBACK]


def test_two_windows_find_each_other_and_play_through_a_pulled_cable(launcher, tmp_path):
    if not can_make_namespaces():
        pytest.skip("network namespaces cannot be made here")
    with two_computers() as wrappers, Display() as second, ExitStack() as cleanup:
        players = [
            Launcher(display, tmp_path / str(number), cleanup, wrapper=wrappers[number])
            for number, display in enumerate([launcher.display, second])
        ]
        games = [player.open() for player in players]
        host, guest = (player.display for player in players)

        def connected():
            return subprocess.check_output([*wrappers[0], "ss", "--no-header", "-t", "state", "established"])

        host.tap(*TO_NETWORK_PLAY, "Return")
        guest.tap(*TO_NETWORK_PLAY)
        time.sleep(2)
        # The last row is the game that was found. The host's cursor jumps to the row that admits the guest.
        guest.tap("Up", "Return")
        wait_for("the guest to connect", connected)
        time.sleep(1)
        host.tap("Return", "Return")
        time.sleep(1)
        guest.tap("Return")
        time.sleep(2)
        subprocess.check_call([*wrappers[1], *"ip link set cable down".split()])
        time.sleep(5)
        subprocess.check_call([*wrappers[1], *"ip link set cable up".split()])

        def rounds():
            guest.tap("space")
            ended = "SELECT rounds_won, rounds_lost FROM games WHERE state = 2"
            results = [player.data.query(ended) for player in players]
            return all(results) and results

        assert wait_for("the match to end", rounds, 90) == [[(2, 0)], [(0, 2)]]
        for number, player in enumerate(players):
            games[number].quit()
            (tmp_path / f"{number}.dwr").write_bytes(player.data.query("SELECT bytes FROM replays")[0][0])
        assert state_of(tmp_path / "0.dwr") == state_of(tmp_path / "1.dwr")
