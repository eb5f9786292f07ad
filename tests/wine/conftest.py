import shutil
from contextlib import ExitStack

import pytest

from desktop import INSTALLER, Desktop
from harness.audio import Recording
from harness.display import Display
from wine import Wine


@pytest.fixture(scope="session")
def display():
    with Display(800, 600) as display:
        yield display


@pytest.fixture(scope="session")
def wine(display, tmp_path_factory):
    """A prefix takes long to make, so the tests share one and `desktop` tidies it."""
    if not INSTALLER.exists():
        pytest.exit(f"{INSTALLER} is missing: run ./dev installer", returncode=2)
    wine = Wine(display, tmp_path_factory.mktemp("wine"))
    try:
        wine.boot()
        yield wine
    finally:
        wine.shut_down()


@pytest.fixture
def desktop(display, wine, tmp_path):
    with ExitStack() as cleanup:
        desktop = Desktop(display, wine, cleanup)
        yield desktop
        # pytest shows this line only for a test that failed.
        display.screenshot().save(tmp_path / "screen.png")
        print(f"last screen: {tmp_path / 'screen.png'}")
    desktop.reset()


@pytest.fixture
def installed(desktop):
    desktop.install()
    return desktop


@pytest.fixture(scope="session")
def installed_files(display, wine, tmp_path_factory):
    with ExitStack() as cleanup:
        desktop = Desktop(display, wine, cleanup)
        desktop.install()
        files = shutil.move(desktop.folder, tmp_path_factory.mktemp("installed"))
    desktop.reset()
    return files


@pytest.fixture
def system(installed_files, desktop):
    """The installed files alone, which are quicker to copy than to install. tests/e2e has this name too."""
    shutil.copytree(installed_files, desktop.folder)
    return desktop


@pytest.fixture
def recording(tmp_path):
    return Recording(tmp_path / "sound.raw")
