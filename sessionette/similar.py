"""Sessions that are about the same thing as another, where the archive has vectors."""

import json
import sqlite3

from sessionette import extras, semantic, sql
from sessionette_ingest.archive.families import with_subagents
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.records import ATTACHED

_MOST = 5
_LEAST_CLOSENESS = 0.75
_NUMBERS = "select number from sessions where id in (select value from json_each(?))"
# A subagent is stood for by the session that ran it.
_SHOWN = f"""
    select shown.id as session_id, shown.title, shown.workspace, shown.ended_at
    from sessions as near
    left join sessions as parent on parent.id = near.parent_id and near.relation in {ATTACHED}
    join sessions as shown on shown.id = coalesce(parent.id, near.id)
    where near.id = ?
"""


def sessions(connection: sqlite3.Connection, session_id: str) -> list[sql.Row]:
    """The nearest first. Its own family is left out."""
    archive = semantic.embedded_archive(connection)
    if archive is None or not extras.is_installed("semantic"):
        return []
    from sessionette.semantic.nearest import Vicinity

    def numbers(session_ids: list[str]) -> list[int]:
        return [number for (number,) in connection.execute(_NUMBERS, [json.dumps(session_ids)])]

    (root,) = sql.select(connection, _SHOWN, [session_id])
    family = numbers(with_subagents(connection, [root["session_id"]]))
    try:
        nearby = Vicinity(connection, archive).of_sessions(numbers([session_id]), but=family)
    except SessionetteError:  # `status` and `check` report it
        return []
    found: dict[str, sql.Row] = {}
    close = (near for near in nearby if near.closeness >= _LEAST_CLOSENESS)
    for near in sorted(close, key=lambda near: near.closeness, reverse=True):
        (row,) = sql.select(connection, _SHOWN, [near.session_id])
        found.setdefault(row["session_id"], row)
    return list(found.values())[:_MOST]
