"""Finds the skills, MCP servers and subagents that keep failing, or are loaded and never used."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence

from sessionette.db.sql import Row
from sessionette.formatting import one_line, plural
from sessionette.reports.insights.finding import Evidence, Finding
from sessionette.reports.insights.rows import (
    from_different_sessions,
    grouped,
    rows_of,
    session_count,
)

_NOUNS = {"mcp": "MCP server", "skill": "skill", "subagent": "subagent"}
_LEAST_FAILURES = 3
_LEAST_FAILING_SHARE = 0.25
_LEAST_UNUSED_SESSIONS = 10
_LEAST_UNUSED_TOKENS = 500
# Some extensions are used only by subagents, so their transcripts must be nearly all there.
_MOST_UNSEEN_RUNS_PER_SESSION = 0.05


def find(connection: sqlite3.Connection, values: Mapping[str, str]) -> Iterator[Finding]:
    """Yield the findings about what has been added to the agents."""
    for failures, uses in failing(connection, values):
        yield _failing(failures, uses)
    often = {"least_sessions": str(_LEAST_UNUSED_SESSIONS)}
    unused = rows_of(connection, "unused_extensions", {**values, **often})
    for source, rows in grouped(unused, "source").items():
        if sum(row["tokens"] for row in rows) >= _LEAST_UNUSED_TOKENS:
            (overview,) = rows_of(connection, "overview", {**values, "source": source})
            unseen_runs = overview["unmetered_subagents"]
            if unseen_runs <= _MOST_UNSEEN_RUNS_PER_SESSION * overview["sessions"]:
                yield _unused(source, rows, often, unseen_runs)


def failing(
    connection: sqlite3.Connection, values: Mapping[str, str]
) -> Iterator[tuple[list[Row], int]]:
    """Yield the failures of each extension that keeps failing, with the number of its uses."""
    for of_kind in grouped(rows_of(connection, "extension_uses", values), "kind").values():
        for uses in grouped(of_kind, "name").values():
            failures = [use for use in uses if use["status"] == "error"]
            least = max(_LEAST_FAILURES, _LEAST_FAILING_SHARE * len(uses))
            if len(failures) >= least and session_count(failures) > 1:
                yield failures, len(uses)


def _failing(failures: Sequence[Row], uses: int) -> Finding:
    kind, name = failures[0]["kind"], failures[0]["name"]
    return Finding(
        kind="failing_extension",
        title=f"The {_NOUNS[kind]} `{name}` failed in {len(failures):,} of {uses:,} calls",
        advice="Fix what its errors name, or remove it, so that the agent stops trying it.",
        count=len(failures),
        unit="failure",
        sessions=session_count(failures),
        cost_usd=None,
        evidence=[
            Evidence(row["session_id"], row["seq"], one_line(row["error"] or "No message", 200))
            for row in from_different_sessions(failures)
        ],
        query="extension_uses",
        parameters={"kind": kind, "name": name, "status": "error"},
        method="Its calls that ended in an error. Those that you refused are not errors.",
    )


def _unused(
    source: str, rows: Sequence[Row], parameters: Mapping[str, str], unseen_runs: int
) -> Finding:
    by_kind = grouped(rows, "kind")
    counts = ", ".join(plural(len(same), _NOUNS[kind]) for kind, same in by_kind.items())
    advice = (
        f"Their descriptions add about {sum(row['tokens'] for row in rows):,} tokens to a request. "
        "Turn off those that you installed and do not need."
    )
    if unseen_runs:
        runs = plural(unseen_runs, "subagent run")
        advice += f" The archive lacks the work of {runs}, which may have used some."
    return Finding(
        kind="unused_extensions",
        title=f"Loaded by {source}, but never seen in use: {counts}",
        advice=advice,
        count=len(rows),
        unit="extension",
        sessions=max(row["sessions"] for row in rows),
        cost_usd=None,
        evidence=[
            Evidence(
                row["session_id"],
                row["seq"],
                f"`{row['name']}`, the largest {_NOUNS[row['kind']]}: about {row['tokens']:,} "
                f"tokens, listed in {plural(row['sessions'], 'session')}",
            )
            for row, *_ in by_kind.values()
        ],
        query="unused_extensions",
        parameters={**parameters, "source": source},
        method=f"Each was listed in {_LEAST_UNUSED_SESSIONS} or more sessions, and lately. "
        "Tokens are the agent's figure, or four characters each. Some skills may be built in.",
    )
