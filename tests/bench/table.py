"""The table of targets and results."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    name: str
    result: float
    unit: str
    limit: float | None = None  # the result should stay under it

    @property
    def missed(self) -> bool:
        return self.limit is not None and self.result >= self.limit


def markdown(rows: Sequence[Row]) -> str:
    lines = [("Measure", "Target", "Result")]
    for row in rows:
        target = "none" if row.limit is None else f"under {row.limit:g} {row.unit}"
        lines.append((row.name, target, f"{row.result:.1f} {row.unit}" + (" MISSED" if row.missed else "")))
    widths = [max(map(len, column)) for column in zip(*lines)]
    padded = [[text.ljust(width) for text, width in zip(line, widths)] for line in lines]
    padded.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(line)} |" for line in padded)
