"""Blends of "#rrggbb" colours, for tiles whose shades all come from one face colour."""

from .palette import rgb


def mix(start: str, end: str, share: float) -> str:
    pairs = zip(rgb(start[1:]), rgb(end[1:]))
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
