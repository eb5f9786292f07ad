"""Read a .score file.

A line starts with a keyword; indented lines continue it, and "# " starts a comment.

    title TEXT
    time bpm=108 beat=2 bar=8 strong=4 swing=0.5 echo=1.5
        Lengths count steps. `beat` and `bar` are so many steps long, every `strong` steps a written
        note must belong to the chord, `swing` is the first step's share of each pair, and `echo` is
        the delay of the echo.
    voice NAME INSTRUMENT level=-3 pan=0.2 echo=0.3 floor=C3
        `level` is its loudness while it plays, in dB; `pan` runs from -1 (left) to 1; chord roots
        and voicings fall in the octave above `floor`. The instrument `kit` plays drums.
    phrase NAME  BAR | BAR ...
        A bar is a row of SOUND:STEPS, one step if none is given. A sound is a note (F#4), a degree
        of the chord (1 3 5 7 8 10 12 14), the whole chord (*), the semitone under the next chord's
        root (>), a drum (see percussion.py), a rest (r), a tie (~) or, in the phrases that a section
        takes its harmony from, a chord name. + joins sounds; a final ! accents, a final ? softens.
    section NAME chords=PHRASES VOICE=PHRASES ...
        Sections play in order, each as long as its chords. PHRASES is a list such as beat*7,fill
        or tune^-12 (an octave down), and repeats until the section is full.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from harmony import pitch_of

VELOCITIES = {"": 1.0, "!": 1.3, "?": 0.5}


@dataclass(frozen=True)
class Time:
    bpm: float = 120
    beat: float = 2
    bar: float = 8
    strong: float = 4
    swing: float = 0.5
    echo: float = 1.5

    @property
    def step_seconds(self) -> float:
        return 60 / self.bpm / self.beat

    def seconds(self, step: Fraction) -> float:
        """When a step falls, with swing."""
        pair, offset = divmod(float(step), 2)
        swung = min(offset, 1) * self.swing + max(offset - 1, 0) * (1 - self.swing)
        return 2 * (pair + swung) * self.step_seconds


@dataclass(frozen=True)
class Voice:
    instrument: str
    floor: int
    level: float = 0
    pan: float = 0
    echo: float = 0


@dataclass(frozen=True)
class Token:
    sound: str
    steps: Fraction
    velocity: float


@dataclass
class Score:
    title: str = ""
    time: Time = Time()
    voices: dict[str, Voice] = field(default_factory=dict)
    phrases: dict[str, list[Token]] = field(default_factory=dict)
    sections: dict[str, dict[str, str]] = field(default_factory=dict)


@contextmanager
def located(place: str) -> Iterator[None]:
    """Say where in the score a mistake lies."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None


def parse_settings(words: list[str]) -> dict[str, str]:
    for word in words:
        if "=" not in word:
            raise ValueError(f"expected KEY=VALUE, found '{word}'")
    return dict(word.split("=", 1) for word in words)


def numbers(settings: dict[str, str], known: str) -> dict[str, float]:
    for key in settings:
        if key not in known.split():
            raise ValueError(f"unknown setting '{key}'")
    return {key: float(value) for key, value in settings.items()}


def parse_token(word: str) -> Token:
    match = re.fullmatch(r"([^:!?]+)([!?]?)(?::(\d*\.?\d+))?", word)
    if not match:
        raise ValueError(f"cannot read '{word}'")
    return Token(match[1], Fraction(match[3] or 1), VELOCITIES[match[2]])


def parse_phrase(text: str, bar_steps: float) -> list[Token]:
    phrase = []
    for number, bar in enumerate(text.strip("| ").split("|"), 1):
        tokens = [parse_token(word) for word in bar.split()]
        steps = float(sum(token.steps for token in tokens))
        if steps != bar_steps:
            raise ValueError(f"bar {number} has {steps:g} steps, not {bar_steps:g}")
        phrase += tokens
    return phrase


def apply_statement(score: Score, words: list[str]) -> None:
    match words:
        case ["title", *title]:
            score.title = " ".join(title)
        case ["time", *rest]:
            score.time = Time(**numbers(parse_settings(rest), "bpm beat bar strong swing echo"))
        case ["voice", name, instrument, *rest] if name not in score.voices:
            settings = parse_settings(rest)
            floor = pitch_of(settings.pop("floor", "C3"))
            score.voices[name] = Voice(instrument, floor, **numbers(settings, "level pan echo"))
        case ["phrase", name, *rest] if name not in score.phrases:
            score.phrases[name] = parse_phrase(" ".join(rest), score.time.bar)
        case ["section", name, *rest] if name not in score.sections:
            score.sections[name] = parse_settings(rest)
        case _:
            raise ValueError("unknown keyword, or a name used twice")


def read_score(path: Path) -> Score:
    """Raises ValueError for a score with a mistake, such as a bar that does not add up."""
    score = Score()
    text = re.sub(r"(?m)(^| )#( .*)?$", "", path.read_text(encoding="utf-8"))
    for statement in re.split(r"\n(?=\S)", text):
        if words := statement.split():
            with located(" ".join(words[:2])):
                apply_statement(score, words)
    if not (score.title and score.sections):
        raise ValueError("a score needs a title and a section")
    return score
