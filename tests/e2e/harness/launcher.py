"""Starts the game for a player who has a home folder of their own."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from .deepwell import BUILD, DataFolder, Install
from .display import Display
from .player import Player
from .program import Program

SEED = "1"
CLASSIC_GAME = ("--rules", "classic", "--seed", SEED)


@dataclass
class Game(Player):
    """A running game: what a `Player` can do with it, its process and its X window."""

    program: Program = field(kw_only=True)
    window_id: int = field(kw_only=True)

    def title(self) -> str:
        return self.display.title(self.window_id)

    def quit(self) -> None:
        assert self.program.quit() == 0, self.program.stderr()


@dataclass
class Launcher:
    """Change a field to change how later games start. `cleanup` kills whatever is still running."""

    display: Display
    home: Path
    cleanup: ExitStack
    install: Install = BUILD
    wrapper: Sequence[str] = ()
    started: list[Program] = field(default_factory=list)

    @property
    def data(self) -> DataFolder:
        """Where the game keeps its files when it is given no --data-dir."""
        return DataFolder(self.home / ".local/share/deepwell")

    def spawn(self, *arguments: str | Path, env: Mapping[str, str] = {}) -> Program:
        self.home.mkdir(parents=True, exist_ok=True)
        defaults = self.display.env | {"HOME": str(self.home), "SDL_AUDIODRIVER": "dummy"}
        program = Program([*self.wrapper, self.install.game, *arguments], defaults | dict(env), self.home)
        self.started.append(self.cleanup.enter_context(program))
        return program

    def open(self, *arguments: str | Path, env: Mapping[str, str] = {}) -> Game:
        """Starts the game and waits for its first frame."""
        program = self.spawn(*arguments, env=env)
        game = Game(self.display, program=program, window_id=0)
        # SDL may replace its window while it sets up a renderer, so look for the window once it has drawn.
        game.wait_for_picture()
        game.window_id = self.display.wait_for_window()
        game.window = self.display.geometry(game.window_id)
        return game

    def play(self, *arguments: str | Path, env: Mapping[str, str] = {}) -> Game:
        """Starts Classic, always with the same pieces, and waits for the first of them."""
        game = self.open(*CLASSIC_GAME, *arguments, env=env)
        game.wait_for_piece()
        return game


@contextmanager
def new_player(width: int = 800) -> Iterator[Launcher]:
    """A launcher with an empty home folder and a display of its own."""
    with tempfile.TemporaryDirectory() as home, Display(width) as display, ExitStack() as cleanup:
        yield Launcher(display, Path(home), cleanup)
