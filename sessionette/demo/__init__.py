"""Invented agent histories in their native formats, for demos, tests and benchmarks."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from sessionette.demo import bulk, schedule
from sessionette.demo.dice import Dice
from sessionette.demo.stores import WRITERS, Stores
from sessionette.demo.styles import Readable
from sessionette.demo.totals import Totals

__all__ = ["Totals", "generate"]

DEFAULT_END = datetime(2026, 12, 19, tzinfo=UTC)
DEFAULT_SESSIONS = 120
# The mean number of follow-up turns that a session adds to its outline.
DEMO_FOLLOW_UPS = 1.5


def generate(
    home: Path,
    *,
    seed: int = 0,
    sessions: int = DEFAULT_SESSIONS,
    megabytes: float | None = None,
    sources: Sequence[str] = ("claude", "codex", "dsh"),
    end: datetime | None = None,
    workers: int = 1,
) -> Totals:
    """Write a history of the 120 days before `end` under `home`, and return its true totals.

    `sessions` counts top-level sessions, forks among them. With `megabytes`, longer sessions in an
    open vocabulary are written until that size is reached instead, by up to `workers` processes.
    Equal arguments give equal bytes, however many workers there are.
    """
    _check_target(home, sources)
    end = end or DEFAULT_END
    if megabytes is not None:
        return bulk.write(home, seed, megabytes, sources, end, workers)
    follow_ups = DEMO_FOLLOW_UPS * min(1, sessions / DEFAULT_SESSIONS)
    history = schedule.sessions(Dice(seed), sources, end, follow_ups, Readable())
    stores = Stores(home)
    while stores.totals.sessions - stores.totals.subagent_sessions < sessions:
        stores.save(*next(history))
    return stores.finish()


def _check_target(home: Path, sources: Sequence[str]) -> None:
    if not sources or not set(sources) <= set(WRITERS):
        raise ValueError(f"sources must be some of {', '.join(WRITERS)}, not {list(sources)}")
    for source in sources:
        # Invented sessions must never get mixed into somebody's real history.
        if any((store := home / f".{source}").glob("*")):
            raise FileExistsError(f"{store} is not empty")
