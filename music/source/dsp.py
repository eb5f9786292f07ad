"""Sample arrays and the few operations on them that everything else shares."""

import numpy as np
from numpy.typing import NDArray
from scipy import signal

# Time runs along the last axis; stereo has the shape (2, samples).
Samples = NDArray[np.float64]

RATE = 44100


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE)) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def fade(sound: Samples, attack: float, release: float) -> Samples:
    """Start and end in silence, so that no note clicks."""
    time = np.arange(len(sound)) / RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    faded: Samples = sound * np.sin(ramp * np.pi / 2) ** 2
    return faded


def filtered(sound: Samples, kind: str, hertz: float | tuple[float, float], order: int = 2) -> Samples:
    result: Samples = signal.sosfilt(signal.butter(order, hertz, kind, fs=RATE, output="sos"), sound)
    return result


def noise(seconds: float, band: tuple[float, float], seed: int = 0) -> Samples:
    """Noise within a band, at unit power. RandomState gives the same stream in every numpy."""
    sound = filtered(np.random.RandomState(seed).standard_normal(round(seconds * RATE)), "bandpass", band)
    return sound / float(sound.std())


def panned(sound: Samples, pan: float) -> Samples:
    angle = (np.clip(pan, -1, 1) + 1) * np.pi / 4
    return np.outer((np.cos(angle), np.sin(angle)), sound)


def add_looped(loop: Samples, sound: Samples, start: int) -> None:
    """Add a sound to a loop; what runs past the end comes round to the start."""
    while sound.shape[-1]:
        start %= loop.shape[-1]
        count = min(sound.shape[-1], loop.shape[-1] - start)
        loop[..., start:start + count] += sound[..., :count]
        sound, start = sound[..., count:], 0


def filtered_loop(loop: Samples, kind: str, hertz: float | tuple[float, float]) -> Samples:
    """Filter a loop, warming the filter on its last second so that the seam stays smooth."""
    return filtered(np.concatenate((loop[..., -RATE:], loop), axis=-1), kind, hertz)[..., RATE:]
