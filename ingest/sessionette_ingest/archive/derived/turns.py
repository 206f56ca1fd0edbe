"""The `turns` table, and the turn, context size and cache miss of each request."""

import math
import sqlite3
from collections.abc import Iterable
from typing import Any

from sessionette_ingest.archive import cache_misses, turn_taking
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes, Derived
from sessionette_ingest.archive.turn_taking import Request, Step, Turn
from sessionette_ingest.records import TOKEN_COLUMNS

_COLUMNS = (
    *("session_id", "source", "workspace", "seq", "prompt_id", "branch", "started_at", "ended_at"),
    *("ending", "tool_call_count", "error_count", "request_count", *TOKEN_COLUMNS),
    *("cost_usd", "context_tokens"),
)
_OF_TURNS = ", ".join(_COLUMNS)
_OF_USAGE = "prompt_id, context_tokens, cache_miss"
_IS_EXACT = "select token_note is null from sessions where id = ?"
_STEPS = """
    select seq, id, timestamp, kind, iif(kind = 'context', substr(text, 1, 60), null), branch
    from messages where session_id = ?1
    union all select seq, id, timestamp, 'call', status, branch
    from tool_calls where session_id = ?1
    order by seq
"""
# Requests that share a time, as in copied history, are ordered by their growing context.
IN_ORDER = "timestamp, input_tokens + cache_read_tokens + cache_write_tokens, key"
_REQUESTS = f"""
    select {_OF_USAGE}, {", ".join(Request._fields)} from usage
    where session_id = ? order by {IN_ORDER}
"""


class Turns(Derived):
    """Divides a session into turns again whenever it changes, and writes the rows that differ."""

    inputs = {"sessions": ()}
    outputs = {"turns": _OF_TURNS, "usage": f"id, {_OF_USAGE}"}

    def remove(self, changes: Changes, table: str, ids: list[int]) -> None:
        changes.connection.execute(
            f"delete from turns where session_id in (select id from sessions where number {AMONG})",
            [json_list(ids)],
        )

    def refresh(self, changes: Changes) -> None:
        stale = f"select id, source, workspace from sessions where id {AMONG}"
        for session in changes.connection.execute(stale, [json_list(changes.stale_sessions)]):
            _derive(changes.connection, session)

    def rebuild(self, changes: Changes) -> None:
        changes.connection.execute("delete from turns")
        for session in changes.connection.execute("select id, source, workspace from sessions"):
            _derive(changes.connection, session)


def _derive(connection: sqlite3.Connection, session: tuple[str, str, str | None]) -> None:
    chosen = session[:1]
    steps = [Step._make(row) for row in connection.execute(_STEPS, chosen)]
    stored = {Request._make(row[3:]): row[:3] for row in connection.execute(_REQUESTS, chosen)}
    turns = turn_taking.divide(steps, stored)
    compactions = [step.timestamp for step in steps if step.kind == "summary" and step.timestamp]
    # Under a token note, a row may be a sum, a share, or one of a few requests that were kept.
    (is_exact,) = connection.execute(_IS_EXACT, chosen).fetchone()
    misses = cache_misses.find(turns, compactions) if is_exact else {}
    changed = []
    for turn in turns:
        for request in turn.requests:
            context = request.context_tokens if is_exact else None
            new = (turn.prompt and turn.prompt.id, context, misses.get(request.id))
            if new != stored[request]:
                changed.append((*new, request.id))
    connection.executemany(f"update usage set ({_OF_USAGE}) = (?, ?, ?) where id = ?", changed)
    _store(connection, session[0], [(*session, *_values(turn, is_exact)) for turn in turns])


def _store(
    connection: sqlite3.Connection, session_id: str, rows: Iterable[tuple[Any, ...]]
) -> None:
    """Make these the session's rows in `turns`, and leave alone those that are there already."""
    query = f"select id, {_OF_TURNS} from turns where session_id = ?"
    outdated = {row[1:]: row[:1] for row in connection.execute(query, [session_id])}
    new = [row for row in rows if not outdated.pop(row, None)]
    connection.executemany("delete from turns where id = ?", outdated.values())
    marks = ", ".join("?" * len(_COLUMNS))
    connection.executemany(f"insert into turns ({_OF_TURNS}) values ({marks})", new)


def _values(turn: Turn, is_exact: bool) -> tuple[Any, ...]:
    """Return a turn's columns, from `seq` on."""
    prompt, requests = turn.prompt, turn.requests
    parts: list[Step | Request] = [*filter(None, [prompt]), *turn.steps, *turn.errors, *requests]
    times = [part.timestamp for part in parts if part.timestamp]
    statuses = [step.detail for step in turn.steps if step.kind == "call"]
    costs = [request.cost_usd for request in requests if request.cost_usd is not None]
    return (
        *((prompt.seq, prompt.id) if prompt else (None, None)),
        next((part.branch for part in parts if part.branch), None),
        (prompt and prompt.timestamp) or min(times, default=None),
        max(times, default=None),
        turn.ending,
        *(len(statuses), statuses.count("error"), len(requests)),
        *(sum(getattr(request, name) for request in requests) for name in TOKEN_COLUMNS),
        math.fsum(costs) if costs else None,
        max((request.context_tokens for request in requests if is_exact), default=None),
    )
