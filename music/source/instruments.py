"""The pitched instruments. Each turns a frequency and a held length into one mono note."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from dsp import RATE, Samples, clock, fade

HARMONICS = np.arange(1, 33)
TOP_HZ = 11000  # nothing is made above this, so nothing aliases
TABLE_SIZE = 2048

TRIANGLE = np.sin(np.pi * HARMONICS / 2) / HARMONICS**2
SAW = 1 / HARMONICS


def pulse(duty: float) -> Samples:
    return np.asarray(np.sin(np.pi * HARMONICS * duty) / HARMONICS)


def oscillate(spectrum: Samples, hertz: float, cutoff: float, cycles: Samples) -> Samples:
    """Read a band-limited wave, its harmonics rolled off above `cutoff`, at the given phases."""
    partials = HARMONICS * hertz
    strengths = spectrum * (partials < TOP_HZ) / np.sqrt(1 + (partials / cutoff) ** 4)
    table = np.fft.irfft(np.concatenate(([0], -1j * strengths)), TABLE_SIZE) * TABLE_SIZE / 2
    return np.interp(cycles % 1 * TABLE_SIZE, np.arange(TABLE_SIZE + 1), np.append(table, table[0]))


@dataclass(frozen=True)
class Sustained:
    """A held wave that settles after its attack and takes on vibrato when held long."""
    spectrum: Samples
    cutoff: float
    attack: float = 0.008
    sustain: float = 0.65
    release: float = 0.07
    vibrato: float = 0  # cents
    chorus: float = 0  # cents between the wave and a quieter copy

    def __call__(self, hertz: float, held: float) -> Samples:
        # Letting go early keeps repeated notes apart and neighbours from smearing.
        time = clock(held + self.release / 2)
        cents = self.vibrato * np.clip((time - 0.2) / 0.3, 0, 1) * np.sin(2 * np.pi * 5.4 * time)
        cycles = np.cumsum(hertz * 2 ** (cents / 1200)) / RATE
        wave = oscillate(self.spectrum, hertz, self.cutoff, cycles)
        if self.chorus:
            wave += 0.5 * oscillate(self.spectrum, hertz, self.cutoff, cycles * 2 ** (self.chorus / 1200))
        body = self.sustain * np.exp(-time / 5) + (1 - self.sustain) * np.exp(-time / 0.15)
        return fade(wave * body, self.attack, self.release)


@dataclass(frozen=True)
class Plucked:
    """A string: bright at first, then mellow as it dies away."""
    spectrum: Samples
    decay: float
    release: float

    def __call__(self, hertz: float, held: float) -> Samples:
        time = clock(held + self.release)
        bright, mellow = (oscillate(self.spectrum, hertz, cutoff, hertz * time)
                          for cutoff in (4500, 2.2 * hertz))
        wave = mellow + (bright - mellow) * np.exp(-4 * time / self.decay)
        return fade(wave * np.exp(-time / self.decay), 0.003, self.release)


@dataclass(frozen=True)
class Struck:
    """Two-operator FM whose overtones fade before the note does."""
    ratio: float
    index: float
    decay: float
    release: float

    def __call__(self, hertz: float, held: float) -> Samples:
        time = clock(held + self.release)
        phase = 2 * np.pi * hertz * time
        # High notes get less modulation, or they would be shrill and alias.
        index = self.index * min(1, 500 / hertz) * np.exp(-3 * time / self.decay)
        wave = np.sin(phase + index * np.sin(self.ratio * phase))
        return fade(wave * np.exp(-time / self.decay), 0.003, self.release)


INSTRUMENTS: dict[str, Callable[[float, float], Samples]] = {
    "flute": Sustained(TRIANGLE + 0.3 * pulse(0.3), 3200, attack=0.025, sustain=0.85, vibrato=18),
    "square": Sustained(pulse(0.5), 3000, vibrato=16),
    "pulse": Sustained(pulse(0.25), 3400, vibrato=20),
    "reed": Sustained(pulse(0.14), 2600, attack=0.015, sustain=0.75, vibrato=14),
    "pad": Sustained(SAW, 1100, attack=0.16, sustain=1, release=0.35, chorus=8),
    "stab": Sustained(pulse(0.33), 2200, attack=0.005, sustain=0.3, release=0.05),
    # The pulse in the basses lets small speakers carry the line.
    "bass": Sustained(TRIANGLE + 0.35 * pulse(0.3), 800, attack=0.006, release=0.04),
    "drive": Sustained(TRIANGLE + 0.7 * pulse(0.25), 1100, attack=0.004, sustain=0.4, release=0.035),
    "harp": Plucked(pulse(0.2), decay=0.55, release=0.4),
    "pluck": Plucked(pulse(0.3), decay=0.22, release=0.1),
    "bell": Struck(ratio=4, index=1.3, decay=0.75, release=0.45),
    "keys": Struck(ratio=1, index=1.8, decay=0.6, release=0.1),
    "mallet": Struck(ratio=3, index=1.7, decay=0.25, release=0.15),
}
