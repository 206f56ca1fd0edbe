"""Invented agent histories in their native formats, for demos, tests and benchmarks."""

import os
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sessionette.demo.conversation import Session
from sessionette.demo.dice import Dice
from sessionette.demo.simulation import Agent
from sessionette.demo.story import load_story
from sessionette.demo.totals import Totals
from sessionette.demo.writers import claude, codex, dsh

__all__ = ["Totals", "generate"]

WRITERS = {"claude": claude.files, "codex": codex.files, "dsh": dsh.files}
DEFAULT_END = datetime(2026, 12, 19, tzinfo=UTC)
DEFAULT_SESSIONS = 120
# The mean number of follow-up turns that a session adds to its outline.
DEMO_FOLLOW_UPS = 1.5
BULK_FOLLOW_UPS = 10


def generate(
    home: Path,
    *,
    seed: int = 0,
    sessions: int = DEFAULT_SESSIONS,
    megabytes: float | None = None,
    sources: Sequence[str] = ("claude", "codex", "dsh"),
    end: datetime | None = None,
) -> Totals:
    """Write a history of the 120 days before `end` under `home`, and return its true ledger.

    `sessions` counts top-level sessions, forks among them. With `megabytes`, longer sessions
    are written until that size is reached instead. Equal arguments give equal bytes.
    """
    _check_target(home, sources)
    follow_ups = DEMO_FOLLOW_UPS * min(1, sessions / DEFAULT_SESSIONS)
    if megabytes is not None:
        follow_ups = BULK_FOLLOW_UPS
    history = _history(Dice(seed), sources, end or DEFAULT_END, follow_ups)
    totals = Totals()
    while (
        totals.sessions - totals.subagent_sessions < sessions
        if megabytes is None
        else totals.bytes_written < megabytes * 1e6
    ):
        source, session = next(history)
        totals.add(session)
        for name, content in WRITERS[source](session):
            totals.bytes_written += _append(home / f".{source}" / name, content, session.ended)
    return totals


def _check_target(home: Path, sources: Sequence[str]) -> None:
    if not sources or not set(sources) <= set(WRITERS):
        raise ValueError(f"sources must be some of {', '.join(WRITERS)}, not {list(sources)}")
    for source in sources:
        # Invented sessions must never get mixed into somebody's real history.
        if any((store := home / f".{source}").glob("*")):
            raise FileExistsError(f"{store} is not empty")


def _history(
    dice: Dice, sources: Sequence[str], end: datetime, follow_ups: float
) -> Iterator[tuple[str, Session]]:
    profiles = load_story().sources
    counts = dict.fromkeys(sources, 0)
    agents: dict[str, Agent] = {}
    while True:
        # Whichever source is furthest behind its share goes next, so each gets an early turn.
        name = min(counts, key=lambda source: counts[source] / profiles[source].share)
        profile = profiles[name]
        outline = profile.outlines[counts[name] % len(profile.outlines)]
        counts[name] += 1
        if outline.fork:
            agents[name].fork(outline)
        else:
            agents[name] = Agent.begin(dice, profile, outline, _start_time(dice, end))
        yield name, agents[name].work(dice.long_tail(follow_ups))


def _start_time(dice: Dice, end: datetime) -> int:
    midnight = end.astimezone(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    while True:
        # Two days' margin lets the longest session and its fork finish before the end.
        day = midnight - timedelta(days=dice.between(2, 120))
        if day.weekday() < 5 or dice.chance(0.12):
            hour = dice.between(8, 17) if dice.chance(0.9) else dice.between(18, 22)
            return (int(day.timestamp()) + hour * 3600) * 1000 + dice.between(0, 3_599_999)


def _append(path: Path, content: bytes, modified: int) -> int:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        file.write(content)
    os.utime(path, (modified / 1000, modified / 1000))
    return len(content)
