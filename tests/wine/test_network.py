"""The Windows program against the Linux one, on the loopback address."""

import time

from harness.display import Rect
from harness.network import LOOPBACK, SHORT_MATCH, TO_NETWORK_PLAY, Bot
from harness.player import Player
from harness.waiting import wait_for


def test_windows_joins_a_linux_host(system, tmp_path):
    with Bot(tmp_path / "host.dwr", "host", "--bind", LOOPBACK, "--port", "0", *SHORT_MATCH) as host:
        result = system.cli("join", host.address(), "--level", "1")
        assert result.returncode == 0, result.stdout
        assert f"hash {host.end()['hash']}" in result.stdout


def test_linux_joins_a_windows_host(system, tmp_path):
    command = [system.folder / "deepwell-cli.exe", "host", "--bind", LOOPBACK, "--port", "0", *SHORT_MATCH]
    with system.wine.spawn(*command) as host:
        address = wait_for("the host to listen", lambda: host.stderr().partition("players on ")[2].strip())
        with Bot(tmp_path / "guest.dwr", "join", address, "--level", "1") as guest:
            assert guest.end()["over"]
        assert host.wait() == 0, host.stderr()


def test_a_match_goes_on_while_a_player_drags_their_window(system, display, tmp_path):
    system.data.path.mkdir(parents=True)
    system.data.settings_file.write_text("window = [40, 60, 640, 480]")
    with Bot(tmp_path / "host.dwr", "host", "--bind", LOOPBACK, "--port", "0", "--level", "1") as host:
        # On a desktop of its own, Wine draws the title bar and keeps the thread in a drag, as Windows does.
        game = system.wine.windows_path(system.folder / "deepwell.exe")
        system.start("explorer", "/desktop=drag,800x600", game, "--bind", LOOPBACK)
        Player(display, Rect(100, 100, 400, 300)).wait_for_picture()
        display.click(60, 300)
        display.tap(*TO_NETWORK_PLAY, "Down", "Return")
        time.sleep(1)
        display.run("xdotool", "type", host.address())
        display.tap("Return", "Return")
        time.sleep(2)
        display.run("xdotool", "mousemove", 300, 50, "mousedown", 1, "sleep", 0.2, "mousemove", 320, 70)
        time.sleep(1)
        before = display.screenshot()
        time.sleep(5)
        was_held = display.screenshot() == before
        host.quit()
        display.run("xdotool", "mouseup", 1)
        assert was_held
        # A match that waited for the window would have stopped within its first two seconds.
        assert host.end(status=1)["time_ms"] > 3000
