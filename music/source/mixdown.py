"""Play an arrangement into one stereo loop. Every tail and echo wraps round to the start."""

from functools import cache

import numpy as np
from scipy import signal

from arrangement import Arrangement, Note
from dsp import RATE, Samples, add_looped, clock, fade, filtered, filtered_loop, gain, noise, panned
from instruments import INSTRUMENTS
from notation import Score, Time, Voice
from percussion import DRUMS

LEAD_IN = 0.006  # seconds; the file is cut in the lull just before the first beat
ROOM_SECONDS = 1.6


@cache
def note_samples(voice: Voice, sound: int | str, held: float) -> Samples:
    if isinstance(sound, str):
        if sound not in DRUMS:
            raise ValueError(f"unknown drum '{sound}'")
        return DRUMS[sound]
    if voice.instrument not in INSTRUMENTS:
        raise ValueError(f"unknown instrument '{voice.instrument}'")
    return panned(INSTRUMENTS[voice.instrument](440 * 2 ** ((sound - 69) / 12), held), voice.pan)


def playing_level(stem: Samples) -> float:
    """The RMS of a voice while it plays, weighted roughly as the ear does."""
    weighted = filtered(stem, "highpass", 70, order=1) + 0.6 * filtered(stem, "highpass", 1500, order=1)
    power = (weighted**2).sum(axis=0)
    block = RATE * 2 // 5
    blocks = power[:len(power) // block * block].reshape(-1, block).mean(axis=1)
    return float(np.sqrt(blocks[blocks > blocks.max() / 30].mean()))


def render_voice(voice: Voice, notes: list[Note], time: Time, length: int) -> Samples:
    stem = np.zeros((2, length))
    for note in notes:
        start, end = time.seconds(note.start), time.seconds(note.end)
        sound = note_samples(voice, note.sound, round(end - start, 3))
        add_looped(stem, note.velocity * sound, round((start + LEAD_IN) * RATE))
    note_samples.cache_clear()
    return stem * (gain(voice.level) / playing_level(stem))


def impulse_response(delay: float, side: int) -> Samples:
    """One ear's impulse response: a soft wash, and every other repeat of a bouncing echo."""
    wash = noise(ROOM_SECONDS, (200, 4000), seed=side) * np.exp(-7 * clock(ROOM_SECONDS) / ROOM_SECONDS)
    wash = fade(wash, 0.04, 0.1)
    response = np.pad(0.6 * wash / np.linalg.norm(wash), (0, round(4 * delay * RATE)))
    for repeat in (1 + side, 3 + side):
        response[round(repeat * delay * RATE)] += 0.5 ** (repeat - 1)
    return response


def mix(score: Score, arrangement: Arrangement) -> Samples:
    """The finished loop, with its peak at 1."""
    length = round(score.time.seconds(arrangement.steps) * RATE)
    loop, send = np.zeros((2, length)), np.zeros(length)
    for name, voice in score.voices.items():
        stem = render_voice(voice, arrangement.parts[name], score.time, length)
        loop += stem
        send += voice.echo * stem.mean(axis=0)
    send = filtered_loop(send, "bandpass", (250, 3200))
    for side in (0, 1):
        response = impulse_response(score.time.echo * score.time.step_seconds, side)
        add_looped(loop[side], signal.oaconvolve(send, response), 0)
    loop = filtered_loop(loop, "highpass", 30)
    return loop / float(np.abs(loop).max())
