"""Erases sessions for good. Only hashes remain, so that nothing brings them back."""

import sqlite3
from collections.abc import Sequence
from typing import Any

from sessionette_ingest.archive import facts, housekeeping
from sessionette_ingest.archive.batch import Batch
from sessionette_ingest.archive.binding import AMONG, among, json_list
from sessionette_ingest.archive.derived.commit_links import OF_A_COMMIT
from sessionette_ingest.archive.derived.vocabulary import VOCABULARIES
from sessionette_ingest.archive.keys import subject_key
from sessionette_ingest.archive.rows import TABLES

_HOLDERS_OF_COPIES = "select distinct session_id from _copies where key in ({})".format(
    " union all ".join(
        f"select key from {table} where session_id {among('?1')}" for table in TABLES
    )
)
_UNUSED_FILE = f"""
    delete from source_files where id {AMONG} and id not in (
        select file_id from messages where file_id is not null
        union select file_id from tool_calls where file_id is not null
        union select file_id from _copies where file_id is not null)
"""

_REPOSITORIES_OF_THESE_ALONE = f"""
    select repository from commits join commit_calls using (hash)
    group by repository having min(session_id {AMONG})
"""


def subject_keys_at_stake(connection: sqlite3.Connection, family: Sequence[str]) -> set[int]:
    """Return the keys of these sessions, their aliases, and all that hold copies of their rows."""
    ids = [json_list(family)]
    holders = [holder for (holder,) in connection.execute(_HOLDERS_OF_COPIES, ids)]
    aliases = connection.execute(
        "select subject_key from _aliases join sessions on number = session_number "
        f"where id {AMONG}",
        ids,
    )
    return {*map(subject_key, [*family, *holders]), *(key for (key,) in aliases)}


def forget(changes: Batch, family: Sequence[str]) -> None:
    """Delete sessions, given with their subagents. Their text stays in the file until a vacuum."""
    connection = changes.connection
    _erase_their_repositories(connection, family)
    file_ids = {file_id for session_id in family for file_id in _erase(changes, session_id)}
    _erase_what_they_said(changes, family)
    connection.execute(_UNUSED_FILE, [json_list(file_ids)])
    for vocabulary in VOCABULARIES.values():
        vocabulary.clear(connection)
    facts.put(connection, housekeeping.ERASURE_PENDING, "yes")


def _erase_their_repositories(connection: sqlite3.Connection, family: Sequence[str]) -> None:
    """Delete the commits and clones of each repository that no other session has credit in."""
    for name in connection.execute(_REPOSITORIES_OF_THESE_ALONE, [json_list(family)]).fetchall():
        for table in OF_A_COMMIT:
            connection.execute(
                f"delete from {table} "
                "where hash in (select hash from commits where repository = ?)",
                name,
            )
        for table in ("commits", "_clones"):
            connection.execute(f"delete from {table} where repository = ?", name)


def _erase(changes: Batch, session_id: str) -> set[int]:
    """Delete one session, and return the ids of the files that held it."""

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
    changes.mark_forgotten([*rows, *subjects])
    changes.remove_session(session_id)
    changes.connection.executemany("delete from _copies where key = ?", zip(rows))
    changes.connection.executemany("delete from _annotations where subject_key = ?", zip(subjects))
    return set(filter(None, file_ids))


def _erase_what_they_said(changes: Batch, session_ids: Sequence[str]) -> None:
    """Delete the titles and summaries that their transcripts gave other sessions, stored or not."""
    erased = changes.connection.execute(
        f"delete from _annotations where quotes in _forgotten or origin {AMONG} returning subject",
        [json_list(session_ids)],
    )
    for (subject,) in set(erased):
        changes.invalidate(subject)
