"""Prints medians with their range, and the machine that they come from."""

import os
import platform
import sqlite3
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

import click

MEGABYTE = 1_000_000


def hardware() -> str:
    """Describe this machine, its Python and its SQLite in one line."""
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    return (
        f"{_processor()}, {cores()} cores, {memory / 2**30:.0f} GiB, {platform.system()}, "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    )


def cores() -> int:
    """Return the number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())


def note(text: str) -> None:
    """Print a line of the report."""
    click.echo(text)


def row(label: str, text: str) -> None:
    """Print a label and its text in aligned columns."""
    note(f"{label:44} {text}")


def show(label: str, values: Sequence[float], unit: str, remark: str = "") -> None:
    """Print the median of the values and, if there are several, their range."""
    spread = f" ({_number(min(values))} to {_number(max(values))})" if len(values) > 1 else ""
    row(label, f"{_number(median(values)):>7} {unit}{spread}  {remark}".rstrip())


def show_times(label: str, cases: Sequence[Callable[[], object]], runs: int) -> None:
    """Time each case `runs` times, and print the median and range.

    With several cases the range is of their medians. With one it is of its runs.
    """
    times = [[milliseconds(case) for _ in range(runs)] for case in cases]
    show(label, times[0] if len(times) == 1 else list(map(median, times)), "ms")


def milliseconds(case: Callable[[], object]) -> float:
    """Return how long one call of `case` takes."""
    started = time.perf_counter()
    case()
    return 1000 * (time.perf_counter() - started)


def _number(value: float) -> str:
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"
