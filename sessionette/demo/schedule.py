"""An endless run of sessions: which agent works next, on which outline, and when."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta

from sessionette.demo.conversation import Session
from sessionette.demo.dice import Dice
from sessionette.demo.simulation import Agent
from sessionette.demo.story import load_story
from sessionette.demo.styles import Readable


def sessions(
    dice: Dice, sources: Sequence[str], end: datetime, follow_ups: float, style: Readable
) -> Iterator[tuple[str, Session]]:
    """Yield simulated sessions without end, each with the name of its source."""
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
            agents[name] = Agent.begin(dice, profile, outline, _start_time(dice, end), style)
        yield name, agents[name].work(dice.long_tail(follow_ups))


def _start_time(dice: Dice, end: datetime) -> int:
    """Draw a time in the 120 days before `end`, most often in working hours."""
    midnight = end.astimezone(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    while True:
        # Two days' margin lets the longest session and its fork finish before the end.
        day = midnight - timedelta(days=dice.between(2, 120))
        if day.weekday() < 5 or dice.chance(0.12):
            hour = dice.between(8, 17) if dice.chance(0.9) else dice.between(18, 22)
            return (int(day.timestamp()) + hour * 3600) * 1000 + dice.between(0, 3_599_999)
