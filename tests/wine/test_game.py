"""The installed game, played with real key presses."""

import shutil

from PIL import Image

from desktop import REPLAY_CLASS, USER_CLASSES
from harness.audio import AUDIBLE
from harness.deepwell import CHECKOUT, DataFolder
from harness.opening import SCORE_AND_LINES, clear_a_line
from harness.player import shape, top_edge
from harness.waiting import assert_stays, wait_for

SHORT_TRACK = CHECKOUT / "tests/e2e/half-second.ogg"


def test_enter_starts_a_game_and_restarts_it_after_game_over(system, display):
    player = system.open()
    display.tap("Return")
    player.wait_for_piece()
    player.drop_until_game_over()
    display.tap("Return")
    player.wait_for_piece()


def test_arrows_and_wasd_both_play(system, display):
    player = system.play()
    for left, right, turn in ("Left", "Right", "Up"), ("a", "d", "w"):
        player.shift(left, -1)
        before = shape(player.shift(right, 1))
        display.tap(turn)
        wait_for(f"{turn} to turn the piece", lambda: shape(player.wait_for_piece()) != before)
    for down in "Down", "s":
        goal = top_edge(player.wait_for_piece()) + 8
        display.tap(*[down] * 8)
        # Gravity alone would take several seconds.
        wait_for(f"{down} to lower the piece", lambda: top_edge(player.wait_for_piece()) >= goal, timeout=3)


def test_a_score_outlasts_a_restart_a_reinstall_and_uninstalling(installed):
    player = installed.play()
    clear_a_line(player)
    player.drop_until_game_over()
    installed.close_game()
    assert installed.data.games() == [SCORE_AND_LINES]

    installed.install()
    installed.play().drop_until_game_over()
    installed.close_game()
    installed.uninstall()
    assert installed.data.games() == [SCORE_AND_LINES, (0, 0)]


def test_a_chinese_data_dir_is_understood(system, display):
    data = DataFolder(system.folder.parent / "存档 Ωé")
    player = system.play("--data-dir", system.wine.windows_path(data.path))
    display.tap("m")
    player.drop_until_game_over()
    system.close_game()
    assert len(data.games()) == 1
    assert data.settings()
    assert not system.data.database.exists()


def test_the_shipped_music_is_heard(system, recording):
    system.open(env=recording.env)
    recording.wait_for_sound()
    assert recording.peak(recording.seconds() + 1, 1) >= AUDIBLE


def test_music_goes_on_past_the_end_of_the_track(system, recording):
    music = system.folder / "music"
    shutil.rmtree(music)
    music.mkdir()
    shutil.copy(SHORT_TRACK, music / "短曲.ogg")

    system.open(env=recording.env)
    recording.wait_for_sound()
    start, step = recording.seconds(), 0.01
    assert min(recording.peak(start + index * step, step) for index in range(200)) >= AUDIBLE


def test_the_players_own_tracks_and_skin_load(system, recording):
    for folder in "music", "skins/皮肤":
        (system.data.path / folder).mkdir(parents=True)
    Image.new("RGB", (90, 90), "blue").save(system.data.path / "skins/皮肤/Background.PNG", "JPEG")
    for suffix in ".mp3", ".flac":
        shutil.copy(SHORT_TRACK.with_suffix(suffix), system.data.path / f"music/歌{suffix.upper()}")
    system.data.settings_file.write_text("music = 'own'\nskin = '皮肤'", "utf-16")

    player = system.open(env=recording.env)
    recording.wait_for_sound()
    player.display.tap("n")
    # A notice about a file would cover this corner.
    assert_stays("the corner is blue", lambda: player.canvas().getpixel((30, 30))[2] > 240, seconds=1)


def test_a_double_click_on_a_replay_opens_it_until_the_game_is_uninstalled(installed, display):
    replay = shutil.copy(CHECKOUT / "tests/samples/replay-1.dwr", installed.folder.parent / "a game.dwr")
    installed.double_click(replay)
    installed.find_game()
    # Only in the viewer does this key export.
    display.tap("e")
    wait_for("the export", lambda: list(installed.data.path.glob("replays/*.dwr")))
    installed.close_game()
    installed.uninstall()
    for name in ".dwr", REPLAY_CLASS:
        assert installed.wine.run("reg", "query", rf"{USER_CLASSES}\{name}").returncode != 0


def test_records_are_filed_as_on_linux(system, display):
    system.open("--rules", "modern")
    display.tap("space")
    wait_for("a save", lambda: system.data.query("SELECT fingerprint FROM games"))
    assert system.data.query("SELECT fingerprint FROM games") == [(40687674478980423,)]


def test_a_killed_game_is_continued(system, display):
    system.play()
    display.tap("space")
    wait_for("a save", lambda: system.data.query("SELECT pieces FROM games") == [(1,)])
    system.wine.run("taskkill", "/f", "/im", "deepwell.exe")
    wait_for("the window to go", lambda: not display.windows("Deepwell$"))
    system.open()
    display.tap("Down", "Return", "Return", "Return", "space")
    wait_for("the same game", lambda: system.data.query("SELECT pieces FROM games") == [(2,)])
