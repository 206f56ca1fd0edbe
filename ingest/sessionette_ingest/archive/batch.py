"""One transaction's worth of changes. Whatever is derived is brought up to date as it commits."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from sessionette_ingest.archive import describing, files, origins, recalled, rollups
from sessionette_ingest.archive.connection import transaction
from sessionette_ingest.archive.matching import SessionMatch
from sessionette_ingest.archive.origins import Origin, Standing
from sessionette_ingest.archive.rows import AnnotationRow, SessionRows, subject_key
from sessionette_ingest.archive.tables import Tables
from sessionette_ingest.archive.workspaces import workspace_of

_RELATIVES = """
    with recursive descendants (id) as (
        select value from json_each(:ids)
        union select sessions.id from sessions join descendants on parent_id = descendants.id)
    select id from descendants
    union
    select parent_id from _stated
    where relation = 'work_item' and session_id in (select value from json_each(:ids))
    union
    select theirs.session_id from _copies as ours cross join _copies as theirs using (key)
    where ours.session_id in (select value from json_each(:ids))
"""


@contextmanager
def batch(connection: sqlite3.Connection, renames: Mapping[str, str]) -> Iterator["Batch"]:
    with transaction(connection):
        changes = Batch(connection, renames)
        yield changes
        changes.roll_up()


class Batch:
    def __init__(self, connection: sqlite3.Connection, renames: Mapping[str, str]) -> None:
        self.connection = connection
        self.tables = Tables(connection)
        self.added: Counter[str] = Counter()
        self.stale_sessions: set[str] = set()
        self.stale_workspaces: set[str | None] = set()
        self._renames = renames
        self._any_forgotten = connection.execute("select 1 from _forgotten").fetchone() is not None

    def add_session(self, session: SessionRows, origin: Origin) -> None:
        if not self._admit(session) or not self._make_way(session):
            return
        changes_before = self.connection.total_changes
        stated = origins.state(self.connection, session, origin)
        self.added["sessions"] += stated.is_new
        folder = describing.launch_folder(self.connection, session.id)
        match = SessionMatch(self.tables, session, origin, stated.is_outranked)
        match.store(folder and workspace_of(folder, self._renames).name)
        self.added.update(match.inserted)
        # A file of many sessions is read whole when one of them changes.
        if self.connection.total_changes != changes_before:
            self.stale_sessions |= {session.id, *match.changed_sessions}

    def add_annotation(self, annotation: AnnotationRow, standing: Standing) -> None:
        keys = annotation.subject_key, subject_key(annotation.origin), annotation.quotes or 0
        if not annotation.value or self._forgotten(keys):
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

    def bury(self, keys: Iterable[int]) -> None:
        """Keep these rows, sessions and aliases out of the archive from now on."""
        self.connection.executemany("insert or ignore into _forgotten values (?)", zip(keys))
        self._any_forgotten = True

    def remove_session(self, session_id: str) -> None:
        """With its rows. What others say of it stays."""
        execute = self.connection.execute
        for stored in self.tables.of_session(session_id).values():
            self.tables.delete(stored)
        own = execute("select number, workspace from sessions where id = ?", [session_id])
        for number, workspace in own.fetchall():
            self.stale_workspaces.add(workspace)
            self.tables.fulltext.withdraw("sessions", [number])
            for table in ("_aliases", "_superseded"):
                execute(f"delete from {table} where session_number = ?", [number])
        for table in ("_copies", "_stated", *rollups.PER_SESSION):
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
        self.stale_sessions.update(
            row[0] for row in self.connection.execute("select id from sessions")
        )

    def apply_renames(self) -> None:
        """To the rows that were stored under other ones."""
        if self._renames != files.renames_in_force(self.connection):
            files.set_fact(self.connection, "renames", json.dumps(self._renames))
            self.invalidate_all()

    def roll_up(self) -> None:
        relatives = self.connection.execute(_RELATIVES, {"ids": json.dumps([*self.stale_sessions])})
        for (session_id,) in relatives.fetchall():
            self._refresh(session_id, recount=session_id in self.stale_sessions)
        for session_id, keys in recalled.repeated(self.connection, self.stale_sessions).items():
            self._drop_repeats(session_id, keys)
        names = filter(None, self.stale_workspaces)
        rollups.count_workspaces(self.connection, names, self._renames)
        self.tables.fulltext.flush()
        self.tables.tallies.flush()

    def _forgotten(self, keys: Iterable[int]) -> set[int]:
        if not self._any_forgotten:
            return set()
        buried = "select key from _forgotten where key in (select value from json_each(?))"
        return {key for (key,) in self.connection.execute(buried, [str(list(keys))])}

    def _admit(self, session: SessionRows) -> bool:
        """Take out whatever the person has had forgotten, in any session's copy."""
        if self._forgotten(map(subject_key, filter(None, (session.id, session.attached_to)))):
            self.bury(session.subject_keys)
            self.bury(row.key for row in session.rows if not row.inherited)
            return False
        if buried := self._forgotten(row.key for row in session.rows):
            session.rows = [row for row in session.rows if row.key not in buried]
        return any(row.position is not None for row in session.rows)

    def _make_way(self, session: SessionRows) -> bool:
        """Recalled prompts give way to their session's transcript. False if these are they."""
        row = self.connection.execute(
            "select prompts_only from sessions where id = ?", [session.id]
        ).fetchone()
        if row and row[0] and not session.prompts_only:
            self.remove_session(session.id)
        return not (row and session.prompts_only and not row[0])

    def _drop_repeats(self, session_id: str, keys: list[int]) -> None:
        """They are buried, or they would come back if the transcript were forgotten."""
        self.bury(keys)
        rows = self.tables.of_session(session_id)
        if len(rows) == len(keys):
            self.remove_session(session_id)
            return
        for key in keys:
            self.tables.delete(rows[key])
        self._refresh(session_id, recount=True)

    def _refresh(self, session_id: str, recount: bool) -> None:
        execute = self.connection.execute
        row = execute(
            "select number, workspace from sessions where id = ?", [session_id]
        ).fetchone()
        if row is None:
            return
        number, old_workspace = row
        columns = describing.describe(self.connection, session_id, self._renames)
        workspace = columns["workspace"]
        if recount:
            execute("update _stated set revision = random() where session_id = ?", [session_id])
            columns["branch"] = rollups.count_session(self.connection, session_id)
        if recount or workspace != old_workspace:
            self.stale_workspaces |= {workspace, old_workspace}
            self.tables.set_workspace(session_id, workspace)
        self.tables.fulltext.withdraw("sessions", [number])
        assignments = ", ".join(f"{column} = :{column}" for column in columns)
        execute(f"update sessions set {assignments} where id = :id", columns | {"id": session_id})
