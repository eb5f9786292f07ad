"""Note and chord names, as MIDI pitches (60 is C4, middle C)."""

import re
from dataclasses import dataclass

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
# Semitones above the root of the third, the fifth and the added note, if any.
QUALITIES = {
    "": (4, 7), "m": (3, 7), "sus4": (5, 7),
    "6": (4, 7, 9), "m6": (3, 7, 9), "add9": (4, 7, 14), "madd9": (3, 7, 14),
    "7": (4, 7, 10), "m7": (3, 7, 10), "maj7": (4, 7, 11), "7sus4": (5, 7, 10), "m7b5": (3, 6, 10),
}


def split_name(name: str) -> tuple[int, str]:
    """Split "F#m7" or "F#4" into semitones above C and the rest of the name."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"'{name}' does not start with a note name")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]], match[3]


def pitch_of(name: str) -> int:
    semitones, octave = split_name(name)
    if not octave.isdigit():
        raise ValueError(f"'{name}' needs an octave, as in C4")
    return 12 * (int(octave) + 1) + semitones


def at_or_above(floor: int, pitch: int) -> int:
    """Move a pitch into the octave that starts at `floor`."""
    return floor + (pitch - floor) % 12


@dataclass(frozen=True)
class Chord:
    name: str
    root: int
    intervals: tuple[int, ...]

    @staticmethod
    def named(name: str) -> "Chord":
        root, quality = split_name(name)
        if quality not in QUALITIES:
            raise ValueError(f"unknown chord '{name}'")
        return Chord(name, root, (0, *QUALITIES[quality]))

    def contains(self, pitch: int) -> bool:
        return pitch in self.voicing(pitch)

    def voicing(self, floor: int) -> list[int]:
        """Every note within one octave, so that successive chords move by small steps."""
        return sorted(at_or_above(floor, self.root + interval) for interval in self.intervals)

    def degree(self, number: int, floor: int) -> int:
        """Degree 1, 3, 5 or 7, or 8, 10, 12 or 14 an octave up. A triad's 7 is its octave."""
        octave, step = divmod(number - 1, 7)
        if number < 1 or step % 2:
            raise ValueError(f"a chord has no degree {number}")
        return at_or_above(floor, self.root) + 12 * octave + (*self.intervals, 12)[step // 2]
