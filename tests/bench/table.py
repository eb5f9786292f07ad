"""The table of targets and results."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    name: str
    result: float
    unit: str
    limit: float | None = None  # the result should stay under it
    least: float | None = None  # the result should reach it

    @property
    def missed(self) -> bool:
        too_high = self.limit is not None and self.result >= self.limit
        return too_high or (self.least is not None and self.result < self.least)

    @property
    def target(self) -> str:
        if self.least is not None:
            return f"at least {self.least:g} {self.unit}"
        return "none" if self.limit is None else f"under {self.limit:g} {self.unit}"


def markdown(rows: Sequence[Row]) -> str:
    lines = [("Measure", "Target", "Result")]
    for row in rows:
        result = f"{row.result:.{2 if row.result < 10 else 1}f} {row.unit}"
        lines.append((row.name, row.target, result + (" MISSED" if row.missed else "")))
    widths = [max(map(len, column)) for column in zip(*lines)]
    padded = [[text.ljust(width) for text, width in zip(line, widths)] for line in lines]
    padded.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(line)} |" for line in padded)
