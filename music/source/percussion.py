"""The drum kit, by the letters that scores use."""

import numpy as np

from dsp import RATE, Samples, clock, fade, noise, panned


def damped(sound: Samples) -> Samples:
    return fade(sound * np.exp(-5 * np.linspace(0, 1, len(sound))), 0.0015, 0.01)


def drumhead(start_hz: float, end_hz: float, seconds: float) -> Samples:
    hertz = end_hz + (start_hz - end_hz) * np.exp(-clock(seconds) / 0.022)
    return damped(np.sin(2 * np.pi * np.cumsum(hertz) / RATE))


def hiss(low_hz: float, high_hz: float, seconds: float) -> Samples:
    return damped(noise(seconds, (low_hz, high_hz)))


DRUMS: dict[str, Samples] = {
    "k": panned(drumhead(170, 54, 0.24), 0),  # kick
    "s": panned(0.5 * drumhead(260, 185, 0.18) + 0.27 * hiss(900, 5500, 0.18), 0.05),  # snare
    "b": panned(0.12 * fade(hiss(1500, 6000, 0.26), 0.015, 0.01), -0.15),  # brush
    "h": panned(0.1 * hiss(5500, 10000, 0.06), 0.35),  # closed hi-hat
    "o": panned(0.08 * hiss(5000, 10000, 0.28), 0.35),  # open hi-hat
    "c": panned(0.1 * hiss(3200, 9000, 1.5), -0.3),  # cymbal
    "w": panned(0.35 * drumhead(930, 880, 0.06) + 0.1 * drumhead(2300, 2200, 0.06), -0.35),  # wood block
    "t": panned(0.6 * drumhead(270, 180, 0.22), -0.3),  # high tom
    "l": panned(0.7 * drumhead(180, 115, 0.3), 0.3),  # low tom
}
