"""Finds a session by its id, or by the start of it."""

import json
import sqlite3

from sessionette.db import sql
from sessionette.db.clauses import Parameters
from sessionette.db.conditions import id_begins
from sessionette_ingest.errors import NotFoundError, SessionetteError
from sessionette_ingest.readers import id_prefixes, without_id_prefix

_FORMERLY = """
    select id from _annotations join sessions on id = subject where name = 'formerly' and value = ?
"""


class UnknownSessionError(NotFoundError):
    """No session has that id, or several begin with it."""


def matching(connection: sqlite3.Connection, prefix: str) -> list[str]:
    """Return the ids that begin with `prefix`, or only the exact match if there is one.

    A subagent whose id begins with its parent's does not make the parent's ambiguous.
    """
    bare = without_id_prefix(prefix)  # people may add an agent's prefix that the id lacks
    bind = Parameters()
    query = (
        "select id, parent_id, relation from sessions "
        f"where {id_begins(bind, prefix)} or id = {bind(bare)} order by +id"  # `+` avoids a scan
    )
    rows = sql.select(connection, query, bind) if prefix else []
    if not rows:  # an old link
        return [name for (name,) in connection.execute(_FORMERLY, [prefix])]
    ids = {row["id"] for row in rows}
    for exact in (prefix, *(start + prefix for start in id_prefixes()), bare):
        if exact in ids:
            return [exact]
    return [r["id"] for r in rows if not (r["relation"] == "subagent" and r["parent_id"] in ids)]


def resolve(connection: sqlite3.Connection, prefix: str) -> str:
    """Return the id of the one session that begins with `prefix`, or raise an error."""
    ids = matching(connection, prefix)
    if not ids:
        raise UnknownSessionError(f"No session has the id `{prefix}`. Try `sessionette list`.")
    if len(ids) > 1:
        some = ", ".join(ids[:3]) + (", …" if len(ids) > 3 else "")
        raise UnknownSessionError(f"{len(ids)} sessions begin with `{prefix}`: {some}. Type more.")
    return ids[0]


def shortened(session_id: str) -> str:
    """Shorten an id. Codex ids begin with a time, so eight characters would be too few."""
    return session_id if "_" in session_id else without_id_prefix(session_id)[:13]


def in_workspace(connection: sqlite3.Connection, name: str) -> list[str]:
    """Return the ids of a workspace's sessions, or raise an error if it has none."""
    rows = connection.execute("select id from sessions where workspace = ?", [name]).fetchall()
    if not rows:
        raise SessionetteError(
            f"No workspace is called `{name}`. See `sessionette query sessions_per_workspace`."
        )
    return [row[0] for row in rows]


def decoded(row: sql.Row) -> sql.Row:
    """Return a row of `sessions` with `prompts_only` and `notes` as Python values."""
    return row | {
        "prompts_only": bool(row["prompts_only"]),
        "notes": json.loads(row["notes"] or "{}"),
    }
