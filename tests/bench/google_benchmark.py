"""Rows from Google Benchmark programs."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

from table import Row


def rows(program: Path, repetitions: int) -> Iterator[Row]:
    """One row for each benchmark. Its label names the row; its counter `limit` or `least` is the target.

    One that measures no time gives the counter `result`, and its unit after a | in the label.
    """
    flags = ["--benchmark_format=json", f"--benchmark_repetitions={repetitions}"]
    output = subprocess.check_output([program, *flags])
    for entry in json.loads(output)["benchmarks"]:
        if entry.get("error_occurred"):
            raise RuntimeError(f"{entry['name']}: {entry['error_message']}")
        if entry.get("aggregate_name") == "median" or entry["repetitions"] == 1:
            name, _, unit = entry["label"].partition("|")
            result = entry.get("result", entry["real_time"])
            yield Row(name, result, unit or entry["time_unit"], entry.get("limit"), entry.get("least"))
