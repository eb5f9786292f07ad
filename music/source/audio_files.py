"""Encode, decode and measure audio, with oggenc and ffmpeg."""

import re
import subprocess
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dsp import RATE, Samples

SOURCE = Path(__file__).resolve().parent
TARGET_LUFS = -18.0
FFMPEG = ["ffmpeg", "-nostdin", "-hide_banner", "-nostats"]
RAW_FLOATS = ["-f", "f32le", "-ar", str(RATE), "-ac", "2"]


class Loudness(NamedTuple):
    lufs: float
    true_peak: float


def all_scores() -> list[Path]:
    return sorted(SOURCE.glob("*.score"))


def track_path(score: Path) -> Path:
    return SOURCE.parent / f"{score.stem}.ogg"


def run(command: list[str], data: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    result = subprocess.run(command, input=data, capture_output=True)
    if result.returncode:
        raise OSError(f"{command[0]} failed: {result.stderr.decode(errors='replace').strip()}")
    return result


def measure(sound: Samples) -> Loudness:
    meter = ["-af", "ebur128=peak=true:framelog=verbose", "-f", "null", "-"]
    log = run([*FFMPEG, *RAW_FLOATS, "-i", "-", *meter], sound.T.astype("<f4").tobytes()).stderr.decode()
    return Loudness(*(float(re.findall(rf"{label}: +(\S+)", log)[-1]) for label in ("I", "Peak")))


def encode(sound: Samples, title: str, path: Path) -> None:
    # oggenc picks a random serial unless given one, which would change the file on every run.
    run(["oggenc", "--quiet", "--raw", "--raw-rate", str(RATE), "--quality", "3", "--serial", "1",
         "--title", title, "--output", str(path), "-"], np.round(sound.T * 32767).astype("<i2").tobytes())


def decode(path: Path) -> Samples:
    # oggdec trims to the exact last sample, which the seam check depends on.
    data = run(["oggdec", "--quiet", "--raw", "--output", "-", str(path)]).stdout
    return np.frombuffer(data, "<i2").reshape(-1, 2).T / 32768
