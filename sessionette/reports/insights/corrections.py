"""Finds what the person keeps refusing, interrupting or being asked to approve."""

import re
import sqlite3
from collections.abc import Iterator, Mapping, Sequence

from sessionette.db.sql import Row
from sessionette.formatting import one_line
from sessionette.reports.insights.finding import Evidence, Finding
from sessionette.reports.insights.rows import (
    from_different_sessions,
    grouped,
    rows_of,
    session_count,
)

_LEAST_REFUSALS = 3
_LEAST_CORRECTIONS = 5
_LEAST_REQUESTS = 10
_LEAST_SESSIONS = 2
_BY_THE_PERSON = "refused,stopped,interrupted,objected"
_QUOTE_LENGTH = 160
_REPROACH = re.compile(r"(?i)\b(?:no|not|don['’]?t|never|always|instead|stop|wrong|again|why)\b")
_COSTED = "Each counts its share of the output and cached context of the request that made it."


def find(connection: sqlite3.Connection, values: Mapping[str, str]) -> Iterator[Finding]:
    """Yield the findings about refusals, interruptions and approvals."""
    rows = rows_of(connection, "corrections", values)
    blocked = [row for row in rows if row["kind"] == "blocked"]
    corrections = [row for row in rows if row["kind"] in _BY_THE_PERSON.split(",")]
    refusals = [row for row in corrections if row["kind"] == "refused"]
    for subject, same in grouped(refusals, "subject").items():
        # Refusing an edit is about that edit. Only a command can be unwelcome in itself.
        if _recurs(same, _LEAST_REFUSALS) and subject in (same[0]["target"] or ""):
            yield _refused(subject, same)
    for subject, same in grouped(blocked, "subject").items():
        if _recurs(same, _LEAST_REFUSALS):
            yield _blocked(subject, same)
    if _recurs([row for row in corrections if row["you_said"]], _LEAST_CORRECTIONS):
        yield _corrected(corrections)
    requests = rows_of(connection, "sandbox_requests", values)
    for program, same in grouped(requests, "program").items():
        if _recurs(same, _LEAST_REQUESTS) and all(row["answer"] != "refused" for row in same):
            yield _asked(program, same)


def _recurs(rows: Sequence[Row], least: int) -> bool:
    return len(rows) >= least and session_count(rows) >= _LEAST_SESSIONS


def _cost(rows: Sequence[Row]) -> float | None:
    return round(sum(row["cost_usd"] or 0 for row in rows), 6) or None


def _refused(program: str, rows: Sequence[Row]) -> Finding:
    reasons = [row["you_said"] for row in rows if row["said_when"] == "then"]
    rule = f"Ask before running `{program}`."
    if reasons:
        commonest = one_line(max(reasons, key=reasons.count), _QUOTE_LENGTH)
        rule += f" When I refused it, I said: “{commonest}”"
    return Finding(
        kind="refused_command",
        title=f"You refused `{program}` {len(rows):,} times",
        advice="Say in CLAUDE.md or AGENTS.md what to do instead, so that the agent stops trying.",
        count=len(rows),
        unit="refusal",
        sessions=session_count(rows),
        cost_usd=_cost(rows),
        evidence=_evidence(rows),
        query="corrections",
        parameters={"kind": "refused", "subject": program},
        method=f"Calls of this program that you refused when asked to approve them. {_COSTED}",
        rule=rule,
    )


def _blocked(subject: str, rows: Sequence[Row]) -> Finding:
    return Finding(
        kind="blocked_call",
        title=f"`{subject}` was blocked {len(rows):,} times",
        advice="If the agent needs it, allow it in the agent's settings. "
        "If not, say so in CLAUDE.md or AGENTS.md, so that it stops trying.",
        count=len(rows),
        unit="call",
        sessions=session_count(rows),
        cost_usd=_cost(rows),
        evidence=_evidence(rows),
        query="corrections",
        parameters={"kind": "blocked", "subject": subject},
        method="Calls that did not run, as a policy forbade them or nobody approved them. "
        + _COSTED,
    )


def _corrected(rows: Sequence[Row]) -> Finding:
    return Finding(
        kind="corrections",
        title=f"You interrupted, refused or objected to the agent {len(rows):,} times",
        advice="Read what you said each time. Whatever holds beyond that task belongs in "
        "CLAUDE.md or AGENTS.md.",
        count=len(rows),
        unit="correction",
        sessions=session_count(rows),
        cost_usd=None,
        evidence=_evidence(rows),
        query="corrections",
        parameters={"kind": _BY_THE_PERSON},
        method="Interrupted turns, calls that you refused or stopped, and prompts that open with "
        "an objection, but not plans that you sent back. "
        "What you typed next may be about something else.",
    )


def _asked(program: str, rows: Sequence[Row]) -> Finding:
    return Finding(
        kind="sandbox_requests",
        title=f"Codex asked to run `{program}` outside its sandbox {len(rows):,} times, "
        "and was never refused",
        advice="The requests say what the sandbox lacks, such as a writable folder or the network. "
        "Grant that in Codex's settings, and it need not ask.",
        count=len(rows),
        unit="request",
        sessions=session_count(rows),
        cost_usd=None,
        evidence=[
            Evidence(row["session_id"], row["seq"], one_line(row["reason"] or row["command"], 200))
            for row in from_different_sessions(rows)
        ],
        query="sandbox_requests",
        parameters={"program": program},
        method="Calls that asked for more permissions. A transcript does not show which of them "
        "you approved yourself, and which a saved rule did.",
    )


def _evidence(rows: Sequence[Row]) -> list[Evidence]:
    """Cite the latest corrections, and first those whose words are most clearly about them."""
    ranked = sorted(
        rows,
        key=lambda row: (
            ("then", "next", None).index(row["said_when"]),
            not _REPROACH.search((row["you_said"] or "")[:_QUOTE_LENGTH]),
        ),
    )
    return [
        Evidence(row["session_id"], row["said_seq"] or row["seq"], _told(row))
        for row in from_different_sessions(ranked)
    ]


def _told(row: Row) -> str:
    event = f"{row['kind'].capitalize()} {one_line(row['target'] or row['subject'] or '', 60)}"
    if not row["you_said"]:
        return event.strip()
    then = "" if row["kind"] == "objected" else ", then"
    return f"{event.strip()}{then}: “{one_line(row['you_said'], _QUOTE_LENGTH)}”"
