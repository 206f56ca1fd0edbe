"""Ties commits to calls and sessions, from the credits that `link` has stored."""

import sqlite3
from collections.abc import Iterable

from sessionette_ingest.archive.binding import AMONG, json_list, values_of
from sessionette_ingest.archive.derived.base import Changes, Derived
from sessionette_ingest.archive.families import IS_ATTACHED, family_of

# The tables whose rows belong to a row of `commits`.
OF_A_COMMIT = ("_clone_commits", "_survivors", "_credits", "commit_calls", "commit_sessions")
# A line that a commit only reformatted keeps its author for `blame`, and counts for nobody here.
_ROLL_UP = (
    f"delete from commit_calls where hash {AMONG}",
    f"delete from commit_sessions where hash {AMONG}",
    f"""
    insert into commit_calls (hash, session_id, seq, path, lines, surviving_lines, evidence)
    select hash, session_id, seq, nullif(_credits.path, ''), json_array_length(numbers),
        (select coalesce(sum(lines), 0) from _survivors
         where (hash, path, key) = (_credits.hash, _credits.path, _credits.key)),
        evidence
    from _credits cross join tool_calls using (key)
    where hash {AMONG} and evidence != 'reformatted'
    """,
    f"""
    with recursive line (member, ancestor, depth) as (
        select distinct session_id, session_id, 0 from commit_calls where hash in chosen
        union
        select member, parent.id, depth + 1
        from line join sessions on sessions.id = ancestor
            join sessions as parent on parent.id = sessions.parent_id
        where sessions.relation {IS_ATTACHED} and depth < 100),
    chosen (hash) as (select hash from commits where hash {AMONG}),
    roots as (select member, ancestor, max(depth) from line group by member)
    insert into commit_sessions (hash, session_id, lines, evidence)
    select hash, ancestor, sum(lines), max(evidence)  -- the strongest is last in the alphabet
    from commit_calls join roots on member = session_id
    where hash in chosen group by hash, ancestor
    """,
    f"""
    update commits set (agent_lines, surviving_lines) = (
        select coalesce(sum(lines), 0), coalesce(sum(commit_calls.surviving_lines), 0)
        from commit_calls where hash = commits.hash)
    where hash {AMONG}
    """,
)
_EARLIEST_CHANGE = f"""
    select min(timestamp) from tool_calls where id {AMONG} and (
        command like '%git%' or command like '%gh %' or exists (
            select 1 from edits where (session_id, seq) = (tool_calls.session_id, tool_calls.seq)))
"""


class CommitLinks(Derived):
    """Keeps `commit_calls` and `commit_sessions` true as calls and sessions come, move and go.

    It also notes from when on the next `link` must look at commits again.
    """

    inputs = {"tool_calls": ("session_id", "seq", "timestamp", "digest")}
    outputs = {
        "commit_calls": "hash, session_id, seq, path, lines, surviving_lines, evidence",
        "commit_sessions": "*",
        "commits": "hash, agent_lines, surviving_lines",
    }

    def remove(self, changes: Changes, table: str, ids: list[int]) -> None:
        if changes.column("select 1 from commits limit 1"):
            _outdate(changes, ids)
            keys = f"select key from tool_calls where id {AMONG}"
            credited = f"select hash from _credits where key in ({keys})"
            changes.stale_commits.update(changes.column(credited, json_list(ids)))

    def refresh(self, changes: Changes) -> None:
        if not changes.column("select 1 from commits limit 1"):
            return
        _outdate(changes, changes.pending(self, "tool_calls"))
        # A subagent's commits are its parent's, from when that arrives.
        of_families = f"""
            select hash from commit_calls where session_id in ({family_of(values_of())})
        """
        hashes = {
            *changes.stale_commits,
            *changes.column(of_families, json_list(changes.stale_sessions)),
        }
        roll_up(changes.connection, hashes)

    def rebuild(self, changes: Changes) -> None:
        for table in ("commit_calls", "commit_sessions"):
            changes.connection.execute(f"delete from {table}")
        roll_up(changes.connection, changes.column("select hash from commits"))
        changes.connection.execute("update _clones set stale_since = ''")


def roll_up(connection: sqlite3.Connection, hashes: Iterable[str]) -> None:
    """Derive the public rows of these commits, and drop the credits of calls that are gone."""
    chosen = [json_list(hashes)]
    for table in ("_credits", "_survivors"):
        connection.execute(
            f"delete from {table} where hash {AMONG} "
            f"and not exists (select 1 from tool_calls where key = {table}.key)",
            chosen,
        )
    for statement in _ROLL_UP:
        connection.execute(statement, chosen)


def _outdate(changes: Changes, call_ids: list[int]) -> None:
    (since,) = changes.column(_EARLIEST_CHANGE, json_list(call_ids))
    changes.connection.execute(
        "update _clones set stale_since = ?1 where ?1 < coalesce(stale_since, 'never')", [since]
    )
