"""Erases sessions for good. Only hashes remain, so that nothing brings them back."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from sessionette_ingest.archive import facts, housekeeping
from sessionette_ingest.archive.batch import Batch
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.families import with_subagents
from sessionette_ingest.archive.rows import subject_key

_UNUSED_FILE = f"""
    delete from source_files where id {AMONG} and id not in (
        select file_id from messages where file_id is not null
        union select file_id from tool_calls where file_id is not null
        union select file_id from _copies where file_id is not null)
"""


@dataclass
class Erased:
    """What a `forget` has taken out, for finding its other copies."""

    session_ids: list[str]
    file_ids: set[int] = field(default_factory=set)
    # The subject keys of those sessions, and of all that hold a copy of any of their rows.
    subject_keys: set[int] = field(default_factory=set)


def forget(changes: Batch, session_ids: Iterable[str]) -> Erased:
    """Delete sessions with their subagents. Their text stays in the file until it is vacuumed."""
    connection = changes.connection
    erased = Erased(with_subagents(connection, session_ids))
    for session_id in erased.session_ids:
        _erase(changes, session_id, erased)
    _erase_what_they_said(changes, erased.session_ids)
    connection.execute(_UNUSED_FILE, [json_list(erased.file_ids)])
    facts.put(connection, housekeeping.ERASURE_PENDING, "yes")
    return erased


def _erase(changes: Batch, session_id: str, erased: Erased) -> None:
    def column(sql: str) -> list[Any]:
        return [row[0] for row in changes.connection.execute(sql, {"id": session_id})]

    file_ids = column(
        "select file_id from messages where session_id = :id union "
        "select file_id from tool_calls where session_id = :id union "
        "select file_id from _copies where session_id = :id"
    )
    aliases = column(
        "select subject_key from _aliases join sessions on number = session_number where id = :id"
    )
    subjects = [subject_key(session_id), *aliases]
    changes.stale_sessions.update(
        column(
            "select id from sessions where parent_id = :id union "
            "select session_id from _copies where key in "
            "(select key from _copies where session_id = :id)"
        )
    )
    rows = changes.tables.of_session(session_id)
    holders = changes.changes.column(
        f"select distinct session_id from _copies where key {AMONG}", json_list(rows)
    )
    erased.subject_keys.update(subjects, map(subject_key, holders))
    erased.file_ids.update(filter(None, file_ids))
    changes.mark_forgotten([*rows, *subjects])
    changes.remove_session(session_id)
    changes.connection.executemany("delete from _copies where key = ?", zip(rows))
    changes.connection.executemany("delete from _annotations where subject_key = ?", zip(subjects))


def _erase_what_they_said(changes: Batch, session_ids: list[str]) -> None:
    """A transcript also holds titles and summaries of other sessions, stored or not."""
    erased = changes.connection.execute(
        f"delete from _annotations where quotes in _forgotten or origin {AMONG} returning subject",
        [json_list(session_ids)],
    )
    for (subject,) in set(erased):
        changes.invalidate(subject)
