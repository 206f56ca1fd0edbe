"""One transaction's worth of changes. Whatever is derived is brought up to date as it commits."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from sessionette_ingest.archive import (
    facts,
    pricing,
    prompt_history,
    provenance,
    repeated_turns,
    twins,
)
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.connection import transaction
from sessionette_ingest.archive.derived.base import Changes
from sessionette_ingest.archive.derived.registry import DERIVED
from sessionette_ingest.archive.derived.session_metadata import launch_folder
from sessionette_ingest.archive.keys import subject_key
from sessionette_ingest.archive.kin import settle_source
from sessionette_ingest.archive.pricing import Configured, Cost
from sessionette_ingest.archive.provenance import Origin, Provenance
from sessionette_ingest.archive.row_matching import SessionMatch
from sessionette_ingest.archive.rows import (
    AnnotationRow,
    SessionRows,
    prepare_annotation,
)
from sessionette_ingest.archive.tables import Tables
from sessionette_ingest.archive.workspaces import workspace_of
from sessionette_ingest.records import Annotation, Retraction


@contextmanager
def batch(connection: sqlite3.Connection, renames: Mapping[str, str]) -> Iterator["Batch"]:
    """Open a transaction for changes, and bring derived data up to date before it commits."""
    with transaction(connection):
        changes = Batch(connection, renames)
        yield changes
        changes.finish()


class Batch:
    """Adds and removes sessions and annotations, and keeps out what has been forgotten."""

    def __init__(self, connection: sqlite3.Connection, renames: Mapping[str, str]) -> None:
        self.connection = connection
        self.changes = Changes(connection, renames, DERIVED)
        self.tables = Tables(self.changes)
        self.added: Counter[str] = Counter()
        self.refusals = 0  # how often forgotten text has been offered again
        self.stale_sessions = self.changes.stale_sessions
        self._new_sessions: set[str] = set()
        self._renames = renames
        self._any_forgotten = connection.execute("select 1 from _forgotten").fetchone() is not None

    def add_session(
        self, session: SessionRows, origin: Origin, costs: Mapping[int, Cost] | None = None
    ) -> None:
        """Store what is new or better in a read of a session. `costs` are another archive's."""
        if not self._admit(session) or not self._make_way(session):
            return
        if session.has_twin:
            twins.pair(self.tables, session, origin)
        changes_before = self.connection.total_changes
        settle_source(self.changes, session)
        stated = provenance.state(self.changes, session, origin)
        self.added["sessions"] += stated.is_new
        self._new_sessions.update([session.id] if stated.is_new else ())
        folder = launch_folder(self.connection, session.id)
        match = SessionMatch(self.tables, session, origin, stated.is_outranked)
        match.store(folder and workspace_of(folder, self._renames).name)
        self.added.update(match.inserted)
        # A file of many sessions is read whole when one of them changes.
        if self.connection.total_changes != changes_before:
            self.stale_sessions |= {session.id, *match.changed_sessions}
        if not stated.is_outranked:
            self.tables.carry_costs(session, costs or {})

    def add_annotation(self, annotation: AnnotationRow, standing: Provenance) -> None:
        """Store an annotation, unless it is forgotten or one of higher standing is there."""
        keys = annotation.subject_key, subject_key(annotation.origin), annotation.quotes or 0
        if not annotation.value and annotation.name != "token_note":
            return
        if self._forgotten(keys):
            self.refusals += annotation.has_text
            return
        changed = self.connection.execute(
            """
            insert into _annotations values (?, ?, ?, ?, ?, ?, ?, ?) on conflict do update
            set (rank, value, quotes, standing) =
                (excluded.rank, excluded.value, excluded.quotes, excluded.standing)
            where (rank, value, standing) != (excluded.rank, excluded.value, excluded.standing)
                and standing <= excluded.standing
            """,
            (*annotation, standing),
        ).rowcount
        if changed:
            self.invalidate(annotation.subject)

    def mark_forgotten(self, keys: Iterable[int]) -> None:
        """Keep these rows, sessions and aliases out of the archive from now on."""
        self.connection.executemany("insert or ignore into _forgotten values (?)", zip(keys))
        self._any_forgotten = True

    def retract(self, retraction: Retraction, origin: Origin) -> None:
        """Remove a session that was made of this file by mistake.

        If it has been forgotten, so is its successor.
        """
        old, new = retraction.session_id, retraction.successor
        if new and self.has_forgotten([subject_key(old)]):
            self.mark_forgotten([subject_key(new)])
        if new and retraction.only_repeats:
            for link in (Annotation(old, "repeated_in", new), Annotation(new, "repeats", old, old)):
                self.add_annotation(prepare_annotation(link, ""), origin.provenance)
        elif self.changes.column("select 1 from sessions where id = ?", old):
            self.remove_session(old)
            self.connection.execute("delete from _annotations where subject = ?", [old])
            if new:
                formerly = prepare_annotation(Annotation(new, "formerly", old, old), "")
                self.add_annotation(formerly, origin.provenance)

    def has_forgotten(self, keys: Iterable[int]) -> bool:
        """Tell whether any of these rows, sessions and aliases has been forgotten."""
        return bool(self._forgotten(keys))

    def remove_session(self, session_id: str) -> None:
        """Delete a session and its rows. The annotations about it stay."""
        execute = self.connection.execute
        for stored in self.tables.of_session(session_id).values():
            self.tables.delete(stored)
        for number in self.changes.column("select number from sessions where id = ?", session_id):
            self.changes.deleting("sessions", [number])
            for table in ("_aliases", "_superseded"):
                execute(f"delete from {table} where session_number = ?", [number])
        for table in ("_copies", "_stated", "_twins"):
            execute(f"delete from {table} where session_id = ?", [session_id])
        execute("delete from sessions where id = ?", [session_id])

    def invalidate(self, subject: str) -> None:
        """Have the sessions with this id or alias described again."""
        named = self.connection.execute(
            "select id from sessions where id = ? union "
            "select id from _aliases join sessions on number = session_number "
            "where subject_key = ?",
            [subject, subject_key(subject)],
        )
        self.stale_sessions.update(session_id for (session_id,) in named)

    def invalidate_all(self) -> None:
        """Have every session described again."""
        self.stale_sessions.update(
            row[0] for row in self.connection.execute("select id from sessions")
        )

    def apply_renames(self) -> None:
        """Apply this batch's workspace renames to all rows, if others were in force."""
        if self._renames != facts.renames_in_force(self.connection):
            facts.put(self.connection, "renames", json.dumps(self._renames))
            self.invalidate_all()

    def apply_prices(self, configured: Configured) -> None:
        """Take in these prices and a new price list, and reprice the models that they affect."""
        models = self.tables.prices.configure(configured)
        if pricing.has_new_list(self.connection):
            models += self.tables.prices.fill_gaps()
        if models:
            self.tables.reprice(f"model {AMONG}", json_list(models))

    def finish(self) -> None:
        """Bring all derived data up to date, and drop what another record now repeats."""
        changed = set(self.stale_sessions)
        self.changes.refresh()
        for session_id, keys in prompt_history.repeated(self.connection, changed).items():
            self._drop_repeats(session_id, keys)
        for lesser, fuller, keys in repeated_turns.repeated(self.connection, changed):
            self._drop_repeats(lesser, keys)
            formerly = prepare_annotation(Annotation(fuller, "formerly", lesser, lesser), "")
            self.add_annotation(formerly, Provenance.TRANSCRIPT)
        self.changes.refresh()

    def _forgotten(self, keys: Iterable[int]) -> set[int]:
        if not self._any_forgotten:
            return set()
        buried = f"select key from _forgotten where key {AMONG}"
        return {key for (key,) in self.connection.execute(buried, [json_list(keys)])}

    def _admit(self, session: SessionRows) -> bool:
        """Take the forgotten rows out of a read, and tell whether anything is left to store."""
        if self._forgotten(map(subject_key, filter(None, (session.id, session.attached_to)))):
            self.refusals += 1
            self.mark_forgotten(session.subject_keys)
            self.mark_forgotten(row.key for row in session.rows if not row.inherited)
            return False
        if buried := self._forgotten(row.key for row in session.rows):
            self.refusals += 1
            session.rows = [row for row in session.rows if row.key not in buried]
        return any(row.position is not None for row in session.rows)

    def _make_way(self, session: SessionRows) -> bool:
        """Remove a session's recalled prompts when its transcript arrives.

        Returns False if this read holds only recalled prompts, and the transcript is stored.
        """
        row = self.connection.execute(
            "select prompts_only from sessions where id = ?", [session.id]
        ).fetchone()
        if row and row[0] and not session.prompts_only:
            self.remove_session(session.id)
        return not (row and session.prompts_only and not row[0])

    def _drop_repeats(self, session_id: str, keys: list[int]) -> None:
        """Delete recalled prompts, or the turns of a lesser record, that a transcript holds too.

        They are marked as forgotten, or they would come back if the transcript were forgotten.
        """
        self.mark_forgotten(keys)
        rows = self.tables.of_session(session_id)
        if session_id in self._new_sessions:  # they came and went within this batch
            self.added.subtract(rows[key].table.name for key in keys)
            self.added["sessions"] -= len(rows) == len(keys)
        if len(rows) == len(keys):
            self.remove_session(session_id)
            return
        for key in keys:
            self.tables.delete(rows[key])
        self.stale_sessions.add(session_id)
