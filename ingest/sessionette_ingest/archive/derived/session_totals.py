"""A session's counts, tokens, cost, span and main branch, and the turn of each of its calls."""

import sqlite3

from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes, Derived
from sessionette_ingest.archive.rows import PART_SIZE
from sessionette_ingest.records import TOKEN_COLUMNS

# The message that began the turn of the call at {session_id}, {seq}.
PROMPT_OF_CALL = """(
    select id from messages
    where session_id = {session_id} and seq < {seq} and kind in ('prompt', 'task')
    order by seq desc limit 1
)"""

_PER_SESSION = ("_session_tools", "_session_models", "_session_branches")
_PROMPT = PROMPT_OF_CALL.format(session_id=":id", seq="tool_calls.seq")
_TOKENS = ", ".join(TOKEN_COLUMNS)
_TOKEN_SUMS = ", ".join(f"coalesce(sum({column}), 0)" for column in TOKEN_COLUMNS)

_SESSION_STEPS = (
    "update _stated set revision = random() where session_id = :id",
    f"update tool_calls set prompt_id = {_PROMPT} "
    f"where session_id = :id and prompt_id is not {_PROMPT}",
    *(f"delete from {table} where session_id = :id" for table in _PER_SESSION),
    """
    insert into _session_models
    select :id, model, count(*) from usage
    where session_id = :id and model is not null group by model
    """,
    """
    insert into _session_tools
    select :id, tool, count(*) from tool_calls where session_id = :id group by tool
    """,
    f"""
    update sessions set
        (message_count, prompt_count) = (
            select count(*), count(*) filter (where kind = 'prompt')
            from messages where session_id = :id),
        (tool_call_count, error_count) = (
            select count(*), count(*) filter (where status = 'error')
            from tool_calls where session_id = :id),
        ({_TOKENS}, cost_usd) = (
            select {_TOKEN_SUMS}, round(sum(cost_usd), 9) from usage where session_id = :id),
        model = coalesce(
            (select model from _session_models where session_id = :id
             order by requests desc, model limit 1),
            (select model from messages where session_id = :id and model is not null
             group by model order by count(*) desc, model limit 1)),
        path = (
            select path from source_files where id = (
                select file_id from (
                    select max(seq) as seq, file_id from messages where session_id = :id
                    union all
                    select max(seq), file_id from tool_calls where session_id = :id
                    union all
                    select max(seq), file_id from _copies where session_id = :id
                    order by seq desc limit 1)))
    where id = :id
    """,
)

_ACTIVITY_BY_BRANCH = """
    select branch, min(timestamp), max(timestamp) from (
        select branch, timestamp from messages where session_id = :id
        union all select branch, timestamp from tool_calls where session_id = :id
        union all select branch, timestamp from usage where session_id = :id)
    group by branch order by count(*) desc, branch
"""


class SessionTotals(Derived):
    """Counts a session's rows again whenever any of them changes."""

    inputs = {"sessions": ()}
    outputs = {"sessions": "*", "tool_calls": "id, prompt_id", **dict.fromkeys(_PER_SESSION, "*")}

    def remove(self, changes: Changes, table: str, ids: list[int]) -> None:
        for output in _PER_SESSION:
            changes.connection.execute(
                f"delete from {output} "
                f"where session_id in (select id from sessions where number {AMONG})",
                [json_list(ids)],
            )

    def refresh(self, changes: Changes) -> None:
        for session_id in changes.existing_stale_sessions():
            _count(changes, session_id)

    def rebuild(self, changes: Changes) -> None:
        for output in _PER_SESSION:
            changes.connection.execute(f"delete from {output}")
        for session_id in changes.column("select id from sessions"):
            _count(changes, session_id)


def _count(changes: Changes, session_id: str) -> None:
    connection, session = changes.connection, {"id": session_id}
    _apply_rewinds(connection, session_id)
    for step in _SESSION_STEPS:
        connection.execute(step, session)
    activity = connection.execute(_ACTIVITY_BY_BRANCH, session).fetchall()
    on_branches = [(session_id, *row) for row in activity if row[0] is not None]
    connection.executemany("insert into _session_branches values (?, ?, ?, ?)", on_branches)
    moments = [moment for _, *span in activity for moment in span if moment]
    if not moments:  # nothing but copies, so far
        copied = "select max(timestamp) from _copies where session_id = :id"
        moments = list(connection.execute(copied, session).fetchone())
    branch = on_branches[0][1] if on_branches else None
    changes.update_session(
        session_id, {"started_at": min(moments), "ended_at": max(moments), "branch": branch}
    )


def _apply_rewinds(connection: sqlite3.Connection, session_id: str) -> None:
    rewinds = connection.execute(
        "select rank, cast(value as integer) from _annotations "
        "where subject = ? and name = 'rewind'",
        [session_id],
    )
    for part, position in rewinds.fetchall():
        for table in ("messages", "tool_calls", "_copies"):
            connection.execute(
                f"update {table} set undone = 1 where session_id = ? and not undone "
                f"and seq < ? and seq % {PART_SIZE} >= ?",
                [session_id, part * PART_SIZE, position],
            )
