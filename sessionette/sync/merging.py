"""Folds other archives into one, through the writer that ingest uses."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from sessionette.config import Config
from sessionette.sync import feeds, prices
from sessionette_ingest.archive import carried_commits, diagnosis, files, housekeeping, replay
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive.batch import batch
from sessionette_ingest.archive.families import with_subagents
from sessionette_ingest.archive.rows import TABLES
from sessionette_ingest.discovery import Exclusions
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.readers import reader_of

# What bad content raises, as it is read, checked or stored.
_FAULTS = (sqlite3.DatabaseError, ValueError, OverflowError, RecursionError)


class Merged(Struct):
    """What merging one file did."""

    path: str
    hosts: list[str]
    sessions: int  # that the file holds
    added: dict[str, int]  # rows, by table
    commits_added: int


def merge(connection: sqlite3.Connection, path: Path, config: Config, label: str | None) -> Merged:
    """Add another archive's sessions to this one: all of them or, on any fault, none.

    They are filed under the host `label`, or else their own host, or else the file's name.
    """
    hosts: dict[str, str] = {}  # by session
    try:
        with (
            archives.open_untrusted(path) as theirs,
            batch(connection, config.workspace_renames) as changes,
        ):
            changes.apply_prices(prices.latest(connection, config))
            for replayed in _sessions(theirs, feeds.exclusions(connection, config)):
                replayed.host = label or replayed.host or path.stem
                hosts[replayed.session.id] = replayed.host
                reader = reader_of(replayed.source)
                replayed.write(changes, has_twin=bool(reader and reader.has_twin_stores))
            commits = carried_commits.carry(theirs, connection, hosts, label or path.stem)
            changes.apply_renames()
            feeds.remember_exclusions(connection, config)
    except _FAULTS as error:
        if diagnosis.is_of_the_disk(error):
            raise
        raise SessionetteError(
            f"Cannot merge {path}: {str(error).rstrip('.')}. Nothing was taken from it."
        ) from error
    housekeeping.refresh_statistics(connection)
    housekeeping.refresh_vocabularies(connection)
    added = {table: changes.added[table] for table in ("sessions", *TABLES)}
    stored_path = files.storable(str(path.absolute()))
    return Merged(stored_path, sorted(set(hosts.values())), len(hosts), added, commits)


def _sessions(theirs: sqlite3.Connection, excluded: Exclusions) -> Iterator[replay.Replayed]:
    """Yield the other archive's sessions, except those of excluded projects."""
    folders = theirs.execute("select id, cast(cwd as text) from sessions")
    unwanted = set(
        with_subagents(theirs, (i for i, cwd in folders if excluded.covers_project(cwd)))
    )
    for session_id in replay.session_ids(theirs):
        if session_id in unwanted:
            continue
        try:
            replayed = replay.read(theirs, session_id)
        except ValueError as error:
            raise ValueError(f"session {session_id} is damaged ({error})") from error
        reader, session = reader_of(replayed.source), replayed.session
        session.resume = reader.trusted_resume(session.resume) if reader else []
        yield replayed
