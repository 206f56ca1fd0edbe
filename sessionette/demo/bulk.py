"""A history of a given size, in parts that separate processes can write."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime
from functools import lru_cache, partial
from math import ceil
from pathlib import Path

from sessionette.demo import schedule
from sessionette.demo.dice import Dice
from sessionette.demo.stores import Stores
from sessionette.demo.styles import Bulk
from sessionette.demo.totals import Totals

FOLLOW_UPS = 4
PART_MEGABYTES = 50

# A process keeps its stock of recurring text from one part to the next.
_style_of = lru_cache(maxsize=1)(Bulk)


def write(
    home: Path, seed: int, megabytes: float, sources: Sequence[str], end: datetime, workers: int
) -> Totals:
    """Write about `megabytes` of sessions under `home`, and return their totals."""
    count = max(1, ceil(megabytes / PART_MEGABYTES))
    write_part = partial(_write_part, home, seed, megabytes / count, sources, end)
    if min(workers, count) > 1:
        with ProcessPoolExecutor(min(workers, count)) as pool:
            parts = list(pool.map(write_part, range(count)))
    else:
        parts = list(map(write_part, range(count)))
    totals = Totals()
    for part in parts:
        totals.include(part.finish())
    return totals


def _write_part(
    home: Path, seed: int, megabytes: float, sources: Sequence[str], end: datetime, number: int
) -> Stores:
    dice = Dice(seed << 32 | number)
    history = schedule.sessions(dice, sources, end, FOLLOW_UPS, _style_of(seed))
    stores = Stores(home)
    while stores.totals.bytes_written < megabytes * 1e6:
        stores.save(*next(history))
    return stores
