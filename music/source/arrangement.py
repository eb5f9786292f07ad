"""Lay a score's sections end to end and turn their phrases into timed notes."""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from fractions import Fraction

from harmony import Chord, at_or_above, pitch_of
from notation import Score, Time, Token, Voice, located


@dataclass(frozen=True)
class Note:
    start: Fraction
    end: Fraction
    sound: int | str  # a pitch or a drum
    velocity: float


@dataclass(frozen=True)
class Arrangement:
    steps: Fraction
    parts: dict[str, list[Note]]


@dataclass(frozen=True)
class Cue:
    """A token at its place in the track."""
    start: Fraction
    token: Token
    transpose: int

    @property
    def end(self) -> Fraction:
        return self.start + self.token.steps


class Progression:
    def __init__(self, cues: list[Cue]) -> None:
        self.starts = [cue.start for cue in cues]
        chords = [Chord.named(cue.token.sound) for cue in cues]
        self.chords = [replace(chord, root=chord.root + cue.transpose) for chord, cue in zip(chords, cues)]

    def at(self, step: Fraction, ahead: int = 0) -> Chord:
        return self.chords[(bisect_right(self.starts, step) - 1 + ahead) % len(self.chords)]


def lay_out(score: Score, phrases: str, start: Fraction) -> list[Cue]:
    """Play a list such as "beat*7,fill" once, from `start`."""
    cues = []
    for item in phrases.split(","):
        match = re.fullmatch(r"([\w-]+)(?:\^(-?\d+))?(?:\*([1-9]\d*))?", item)
        if not match or match[1] not in score.phrases:
            raise ValueError(f"unknown phrase '{item}'")
        for token in score.phrases[match[1]] * int(match[3] or 1):
            cues.append(Cue(start, token, int(match[2] or 0)))
            start += token.steps
    return cues


def fill(score: Score, phrases: str, start: Fraction, end: Fraction) -> list[Cue]:
    cues = lay_out(score, phrases, start)
    while cues[-1].end < end:
        cues += lay_out(score, phrases, cues[-1].end)
    if cues[-1].end != end:
        raise ValueError(f"'{phrases}' does not fit the section")
    return cues


def pitches(symbol: str, cue: Cue, floor: int, progression: Progression, time: Time) -> list[int]:
    chord = progression.at(cue.start)
    if symbol == "*":
        return [pitch + cue.transpose for pitch in chord.voicing(floor)]
    if symbol == ">":
        return [at_or_above(floor, progression.at(cue.start, ahead=1).root) - 1 + cue.transpose]
    if symbol.isdigit():
        return [chord.degree(int(symbol), floor) + cue.transpose]
    pitch = pitch_of(symbol) + cue.transpose
    if cue.start % time.strong == 0 and not chord.contains(pitch):
        raise ValueError(f"{symbol} is on a strong beat but not in {chord.name}")
    return [pitch]


def play(cues: list[Cue], voice: Voice, progression: Progression, time: Time) -> list[Note]:
    notes: list[Note] = []
    for cue in cues:
        if cue.token.sound == "~":
            notes = [replace(note, end=cue.end) if note.end == cue.start else note for note in notes]
        elif cue.token.sound != "r":
            with located(f"bar {cue.start // time.bar + 1:g}"):
                for symbol in cue.token.sound.split("+"):
                    sounds: list[str] | list[int] = (
                        [symbol] if voice.instrument == "kit"
                        else pitches(symbol, cue, voice.floor, progression, time))
                    notes += [Note(cue.start, cue.end, sound, cue.token.velocity) for sound in sounds]
    return notes


def arrange(score: Score) -> Arrangement:
    cues: dict[str, list[Cue]] = {name: [] for name in ("chords", *score.voices)}
    start = Fraction(0)
    for section, parts in score.sections.items():
        with located(f"section {section}"):
            if "chords" not in parts:
                raise ValueError("no chords")
            end = lay_out(score, parts["chords"], start)[-1].end
            for name, phrases in parts.items():
                if name not in cues:
                    raise ValueError(f"unknown voice '{name}'")
                cues[name] += fill(score, phrases, start, end)
        start = end
    progression = Progression(cues["chords"])
    notes = {}
    for name, voice in score.voices.items():
        with located(f"voice {name}"):
            notes[name] = play(cues[name], voice, progression, score.time)
            if not notes[name]:
                raise ValueError("never plays")
    return Arrangement(start, notes)
