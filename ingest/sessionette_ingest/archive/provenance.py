"""Stores what a session says of itself, and decides which source counts if it has several."""

import json
from enum import IntEnum
from typing import NamedTuple

from sessionette_ingest.archive.derived.base import Changes
from sessionette_ingest.archive.rows import SessionRows
from sessionette_ingest.records import Completeness


class Provenance(IntEnum):
    """How a session reached the archive. A higher value outranks a lower one."""

    REDACTED = 0  # from a shared archive
    MERGED = 1  # from another archive
    TRANSCRIPT = 2  # from the agent's own file


class Origin(NamedTuple):
    """Where one read of a session came from."""

    provenance: Provenance
    host: str | None = None
    file_id: int | None = None
    is_correction: bool = False  # a newer reader has read what an older one read before
    is_original: bool = False  # read from its kept copy, since the file is gone or rewritten
    lacks_output: bool = False  # some outputs are previews, since their own files are missing


class Stated(NamedTuple):
    """How a read of a session compares with what the archive already had."""

    is_new: bool
    is_outranked: bool  # the archive has the session from a better origin


# A session's number, or else the next free one, and its provenance so far.
_KNOWN = """
    select coalesce(number, 1 + max(
        coalesce((select max(number) from sessions), 0),
        coalesce((select max(rowid) from sessions), 0))), standing
    from (select 1) left join sessions on id = ? left join _stated on session_id = id
"""
# With rowid equal to number, search also works in a Datasette that lacks our plugin.
_SESSION = """
    insert into sessions (rowid, number, id, source, cwd, prompts_only)
    values (?1, ?1, ?2, ?3, ?4, ?5)
"""
_STATED = """
    insert into _stated values (?, ?, ?, ?, ?, ?, null) on conflict do update set
        parent_id = coalesce(excluded.parent_id, parent_id),
        relation = coalesce(excluded.relation, relation),
        agent_type = coalesce(excluded.agent_type, agent_type),
        resume = excluded.resume,
        standing = excluded.standing
    where (parent_id, relation, agent_type, resume, standing) is not (
        excluded.parent_id, excluded.relation, excluded.agent_type, excluded.resume,
        excluded.standing)
"""
_ALIAS = """
    insert into _aliases values (?, ?, ?)
    on conflict do update set position = excluded.position where position != excluded.position
"""


def state(changes: Changes, session: SessionRows, origin: Origin) -> Stated:
    """Create or update a session's own row, lineage, aliases and superseded keys.

    A read that is outranked leaves the folder, lineage and host as they are. Rows that are known
    to be superseded are removed from `session.rows`, if they are stand-ins or another archive's.
    """
    connection = changes.connection
    execute = connection.execute
    number, standing = execute(_KNOWN, [session.id]).fetchone()
    stated = Stated(standing is None, standing is not None and standing > origin.provenance)
    if stated.is_new:
        execute(_SESSION, [number, session.id, session.source, session.cwd, session.prompts_only])
        changes.inserted("sessions", [number])
    elif session.cwd and not stated.is_outranked:
        changes.update_session(session.id, {"cwd": session.cwd})
    if not stated.is_outranked:
        lineage = session.parent_id, session.relation, session.agent_type
        execute(_STATED, [session.id, *lineage, json.dumps(session.resume), origin.provenance])
    if not stated.is_outranked and standing != Provenance.TRANSCRIPT:  # a machine's name can change
        execute(
            "update sessions set host = ?1 where number = ?2 and host is not ?1",
            [origin.host, number],
        )
    aliases = ((number, alias, position) for position, alias in enumerate(session.aliases))
    connection.executemany(_ALIAS, aliases)
    connection.executemany(
        "insert or ignore into _superseded values (?, ?)",
        ((number, key) for key in session.superseded),
    )
    is_copy = origin.provenance < Provenance.TRANSCRIPT
    doubted = {row.key for row in session.rows if is_copy or row.grade == Completeness.STAND_IN}
    if doubted and not stated.is_new:
        gone = execute("select key from _superseded where session_number = ?", [number])
        keys = doubted.intersection(key for (key,) in gone)
        session.rows = [row for row in session.rows if row.key not in keys]
    return stated
