"""What a finder reports: something to change, with its size and its evidence."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

MOST_EVIDENCE = 3


@dataclass(frozen=True)
class Evidence:
    """An entry that shows a finding, with one short plain line about it."""

    session_id: str
    seq: int
    text: str
    session_title: str | None = None  # finders leave this to `collect`


@dataclass(frozen=True)
class Finding:
    """One thing to change. Its texts are plain, and can quote transcripts.

    It rests on the canned `query`. Run with the user's filters and `parameters`, that gives `count`
    rows. Where each is one occurrence, they are in `sessions` different sessions.
    """

    kind: str
    title: str
    advice: str
    count: int
    unit: str  # what one of those rows is, such as `request`
    sessions: int
    cost_usd: float | None  # no other finding counts these dollars; None if there is no estimate
    evidence: Sequence[Evidence]
    query: str
    method: str  # how it was found, and how its cost is estimated
    parameters: Mapping[str, str] = field(default_factory=dict)
    rule: str | None = None  # one line for CLAUDE.md or AGENTS.md


# Takes the archive, and the common filters as canned queries' parameters.
Finder = Callable[[sqlite3.Connection, Mapping[str, str]], Iterable[Finding]]
