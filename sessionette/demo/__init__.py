"""Invented agent histories in their native formats, for demos, tests and benchmarks."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from subprocess import CalledProcessError

from sessionette.demo import bulk, repositories, schedule, showcase
from sessionette.demo.dice import Dice
from sessionette.demo.stores import WRITERS, Stores
from sessionette.demo.styles import Readable
from sessionette.demo.totals import Totals

__all__ = ["Totals", "generate", "generate_with_repositories"]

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
    history = schedule.sessions(Dice(seed), sources, end, _follow_ups(sessions), Readable())
    stores = Stores(home)
    while stores.totals.sessions - stores.totals.subagent_sessions < sessions:
        stores.save(*next(history))
    return stores.finish()


def generate_with_repositories(
    home: Path, *, seed: int = 0, sessions: int = DEFAULT_SESSIONS, end: datetime | None = None
) -> list[Path]:
    """Write a history as `generate` does, and a few sessions more, with their git repositories.

    Return the repositories, which are under `home` too. There are none if git cannot be run.
    """
    _check_target(home, list(WRITERS))
    dice, end = Dice(seed), end or DEFAULT_END
    history = schedule.sessions(dice, list(WRITERS), end, _follow_ups(sessions), showcase.Lasting())
    own_dice = Dice(Dice(seed).bits(64))  # so that the showcase is the same on every day
    played = [*islice(history, sessions), *showcase.sessions(own_dice, end)]
    written = []
    with suppress(OSError, CalledProcessError):
        written = repositories.write(home / "code", [session for _, session in played])
    stores = Stores(home)
    for source, session in played:
        stores.save(source, session)
    stores.finish()
    return written


def _follow_ups(sessions: int) -> float:
    return DEMO_FOLLOW_UPS * min(1, sessions / DEFAULT_SESSIONS)


def _check_target(home: Path, sources: Sequence[str]) -> None:
    if not sources or not set(sources) <= set(WRITERS):
        raise ValueError(f"sources must be some of {', '.join(WRITERS)}, not {list(sources)}")
    for source in sources:
        # Invented sessions must never get mixed into somebody's real history.
        if any((store := home / f".{source}").glob("*")):
            raise FileExistsError(f"{store} is not empty")
