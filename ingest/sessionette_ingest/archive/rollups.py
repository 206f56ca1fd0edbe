"""Derives a session's totals from its rows, and workspaces and branches from sessions."""

import sqlite3
from collections.abc import Iterable, Mapping

from sessionette_ingest.archive.matching import PART_SIZE
from sessionette_ingest.archive.tables import PROMPT_OF_CALL
from sessionette_ingest.archive.workspaces import workspace_of
from sessionette_ingest.records import TOKEN_COLUMNS

PER_SESSION = ("_session_tools", "_session_models", "_session_branches")

_PROMPT = PROMPT_OF_CALL.format(session_id=":id", seq="tool_calls.seq")
_TOKENS = ", ".join(TOKEN_COLUMNS)
_TOKEN_SUMS = ", ".join(f"coalesce(sum({column}), 0)" for column in TOKEN_COLUMNS)

_SESSION_STEPS = (
    f"update tool_calls set prompt_id = {_PROMPT} "
    f"where session_id = :id and prompt_id is not {_PROMPT}",
    *(f"delete from {table} where session_id = :id" for table in PER_SESSION),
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


def count_session(connection: sqlite3.Connection, session_id: str) -> str | None:
    """Returns the session's most used branch, for the caller to store: that column is indexed."""
    session = {"id": session_id}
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
    connection.execute(
        "update sessions set started_at = ?, ended_at = ? where id = ?",
        [min(moments), max(moments), session_id],
    )
    return on_branches[0][1] if on_branches else None


def count_workspaces(
    connection: sqlite3.Connection, names: Iterable[str], renames: Mapping[str, str]
) -> None:
    for name in names:
        connection.execute("delete from workspaces where name = ?", [name])
        connection.execute("delete from branches where workspace = ?", [name])
        commonest = connection.execute(
            "select cwd from sessions where workspace = ? "
            "group by cwd order by count(*) desc, cwd limit 1",
            [name],
        ).fetchone()
        if commonest is None:
            continue
        connection.execute(
            """
            insert into workspaces
            select workspace, ?, min(started_at), max(ended_at), count(*)
            from sessions where workspace = ?
            """,
            [commonest[0] and workspace_of(commonest[0], renames).path, name],
        )
        connection.execute(
            """
            insert into branches
            select workspace, used.branch, min(first_seen), max(last_seen), count(*)
            from sessions join _session_branches as used on used.session_id = sessions.id
            where workspace = ? group by used.branch
            """,
            [name],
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
