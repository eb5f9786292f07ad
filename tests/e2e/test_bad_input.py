"""What the game says, and whether it plays on, when something around it is wrong."""

import pytest

from harness.waiting import wait_for

ASSETS = ["assets/images/tiles.png", "assets/images/background.png", "assets/fonts/unifont.otf"]
ASSETS += ["assets/rules/classic.toml", "assets/lang/en.toml"]


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["--frobnicate"], "--frobnicate"),
        (["--lang", "klingon"], "klingon"),
        (["--seed", "many"], "many"),
        (["--rules", "no-such-rules"], "no-such-rules"),
    ],
)
def test_bad_arguments_exit_2_with_the_cause(launcher, arguments, cause):
    program = launcher.spawn(*arguments)
    assert program.wait() == 2
    assert cause in program.stderr()


def test_no_display_exits_with_a_message(launcher):
    del launcher.display.env["DISPLAY"]
    program = launcher.spawn()
    assert program.wait() > 0
    assert "display" in program.stderr().lower()


@pytest.mark.parametrize("damage", ["missing", "broken"])
@pytest.mark.parametrize("asset", ASSETS)
def test_a_bad_asset_is_named_and_gets_a_message_box(launcher, display, tmp_path, asset, damage):
    launcher.install = launcher.install.copy_to(tmp_path / "install")
    file = launcher.install.share / asset
    file.unlink()
    if damage == "broken":
        file.write_bytes(b"\x89 not what its name says")

    # In a UTF-8 locale xdotool can't read the title of SDL's box.
    program = launcher.spawn(env={"LANG": "C"})
    wait_for(f"{file.name} on stderr", lambda: file.name in program.stderr())
    box = display.wait_for_window()
    assert display.geometry(box).height < 400
    assert program.running()

    def dismissed() -> bool:
        display.run("xdotool", "windowfocus", box, "key", "Return", check=False)
        return not program.running()

    wait_for("the game to exit", dismissed)
    assert program.wait() > 0


def test_a_damaged_database_is_kept_and_play_goes_on(launcher):
    data, damaged = launcher.data, b"These were once scores. " * 200
    data.path.mkdir(parents=True)
    data.database.write_bytes(damaged)

    game = launcher.play()
    game.drop_until_game_over()
    game.quit()

    assert data.games() == [(0, 0)]
    (kept,) = (file for file in data.path.iterdir() if file.is_file() and file.read_bytes() == damaged)
    assert kept.name in game.program.stderr()


def test_an_unusable_data_folder_does_not_stop_play(launcher, tmp_path):
    obstacle = tmp_path / "a file"
    obstacle.write_text("not a folder")

    game = launcher.play("--data-dir", obstacle / "data")
    game.display.tap("m")
    game.drop_until_game_over()
    game.display.tap("Return")
    game.shift("Left", -1)
    game.quit()

    assert "saved" in game.program.stderr()
    assert obstacle.read_text() == "not a folder"
