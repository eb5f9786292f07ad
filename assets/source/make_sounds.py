#!/usr/bin/python3
"""Write the sound effects to assets/sounds. To add one, add a line to EFFECTS."""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import signal

Sound = NDArray[np.float64]

RATE = 44100
FOLDER = Path(__file__).resolve().parent.parent / "sounds"

# A timbre lists its partials as (frequency ratio, strength).
Timbre = tuple[tuple[float, float], ...]
ROUND: Timbre = ((1, 1), (2, 0.3), (3, 0.15))
CHIP: Timbre = ((1, 1), (2, 0.2), (3, 0.3), (5, 0.12), (7, 0.05))
BELL: Timbre = ((1, 1), (2, 0.35), (3, 0.12), (4.2, 0.08))


def clock(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE)) / RATE


def strike(sound: Sound) -> Sound:
    """Rise from silence in 2 ms and die away to silence, so that neither end clicks."""
    progress = np.linspace(0, 1, len(sound))
    attack = np.minimum(np.arange(len(sound)) / (0.002 * RATE), 1)
    shaped: Sound = sound * attack * np.exp(-2.5 * progress) * (1 - progress**2)
    return shaped


def tone(timbre: Timbre, pitch: float, seconds: float, slide: float = 0) -> Sound:
    """One note at a MIDI pitch (60 is middle C), gliding by `slide` semitones."""
    pitches = pitch + slide * clock(seconds) / seconds
    phase = 2 * np.pi * np.cumsum(440 * 2 ** ((pitches - 69) / 12)) / RATE
    return strike(np.sum([strength * np.sin(ratio * phase) for ratio, strength in timbre], axis=0))


def dust(low_hz: float, high_hz: float, seconds: float) -> Sound:
    """A puff of noise within a band."""
    noise = np.random.RandomState(0).standard_normal(len(clock(seconds)))
    band = signal.sosfilt(signal.butter(2, (low_hz, high_hz), "bandpass", fs=RATE, output="sos"), noise)
    return strike(band / np.abs(band).max())


def layer(*sounds: Sound, gap: float = 0) -> Sound:
    """Add sounds together, each starting `gap` seconds after the one before."""
    starts = [round(index * gap * RATE) for index in range(len(sounds))]
    total = np.zeros(max(start + len(sound) for start, sound in zip(starts, sounds)))
    for start, sound in zip(starts, sounds):
        total[start:start + len(sound)] += sound
    return total


def run(timbre: Timbre, pitches: list[int], gap: float, ring: float) -> Sound:
    """Notes `gap` seconds apart, of which the last rings for `ring` seconds."""
    passing = [tone(timbre, pitch, 2.5 * gap) for pitch in pitches[:-1]]
    return layer(*passing, tone(timbre, pitches[-1], ring), gap=gap)


def echo(sound: Sound) -> Sound:
    return layer(sound, 0.25 * sound, 0.07 * sound, gap=0.11)


# Name: (peak in dBFS, recipe). The more often a sound is heard, the quieter it is. The tunes keep to
# G A B D E, which sits well with the keys of the music.
EFFECTS: dict[str, tuple[float, Callable[[], Sound]]] = {
    "move": (-20, lambda: tone(ROUND, 74, 0.035, slide=-2)),
    "rotate": (-19, lambda: tone(CHIP, 76, 0.06, slide=5)),
    "lock": (-13, lambda: layer(tone(ROUND, 55, 0.09, slide=-7), 0.5 * dust(500, 2200, 0.03))),
    "drop": (-10, lambda: layer(tone(ROUND, 52, 0.17, slide=-16), 0.8 * dust(250, 2500, 0.09))),
    "clear1": (-11, lambda: echo(run(BELL, [74, 79], 0.05, 0.2))),
    "clear2": (-10, lambda: echo(run(BELL, [74, 79, 83], 0.05, 0.26))),
    "clear3": (-9.5, lambda: echo(run(BELL, [74, 79, 83, 86], 0.05, 0.34))),
    "clear4": (-8, lambda: echo(layer(run(BELL, [74, 79, 83, 86, 88, 91], 0.05, 0.55),
                                      0.7 * run(CHIP, [55, 62, 67], 0.125, 0.55)))),
    "level": (-11, lambda: echo(run(CHIP, [69, 74, 76, 74, 81], 0.075, 0.35))),
    "start": (-12, lambda: echo(run(CHIP, [62, 67, 69, 74], 0.08, 0.3))),
    "game_over": (-10, lambda: echo(layer(run(CHIP, [76, 74, 71, 69, 64], 0.16, 0.8),
                                          0.8 * run(ROUND, [57, 55, 52], 0.32, 0.8)))),
    "record": (-9, lambda: echo(layer(run(BELL, [79, 83, 86, 83, 86, 88, 91], 0.1, 0.7),
                                      0.7 * run(CHIP, [67, 71, 74, 79], 0.2, 0.7)))),
    "hold": (-17, lambda: run(ROUND, [71, 67], 0.04, 0.08)),
    "tick": (-14, lambda: tone(CHIP, 62, 0.12)),
    "garbage": (-13, lambda: layer(tone(ROUND, 43, 0.2, slide=5), 0.7 * dust(150, 900, 0.16))),
    "menu_move": (-18, lambda: tone(ROUND, 79, 0.045)),
    "menu_select": (-14, lambda: run(CHIP, [74, 81], 0.055, 0.14)),
}


def write(path: Path, sound: Sound, peak_db: float) -> None:
    samples = np.round(sound / np.abs(sound).max() * 10 ** (peak_db / 20) * 32767)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples.astype("<i2").tobytes())


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (peak_db, recipe) in EFFECTS.items():
        write(FOLDER / f"{name}.wav", recipe(), peak_db)


if __name__ == "__main__":
    main()
