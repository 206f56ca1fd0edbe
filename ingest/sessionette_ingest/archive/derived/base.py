"""What derived data must be able to do, and the record of changes that tells it when.

Derived data is brought up to date in bulk, as a transaction ends. Triggers would do it row by row,
and halve the speed of an ingest.
"""

import sqlite3
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from sessionette_ingest.archive.binding import AMONG, json_list

if TYPE_CHECKING:  # commands that only read import this module
    from sessionette_ingest.archive.rows import Foreseen


class Derived(ABC):
    """An index, a table or some columns whose content follows from other rows."""

    # The heading under which `check` reports its faults.
    heading = "rollups"
    # The tables whose rows it follows, each with the columns whose change makes it stale.
    inputs: Mapping[str, Collection[str]] = {}
    # The tables that it writes, each with the columns that `verify` compares.
    outputs: Mapping[str, str] = {}

    def remove(self, changes: "Changes", table: str, ids: list[int]) -> None:  # noqa: B027
        """Take out what was derived from these rows, which are about to change or be deleted."""

    @abstractmethod
    def refresh(self, changes: "Changes") -> None:
        """Derive what is lacking for the rows and sessions that have changed."""

    @abstractmethod
    def rebuild(self, changes: "Changes") -> None:
        """Derive everything afresh, whatever state it is in."""

    def verify(self, changes: "Changes") -> Iterator[str]:
        """Describe how it differs from a rebuild. The caller rolls the rebuild back."""
        execute = changes.connection.execute
        for table, columns in self.outputs.items():
            execute(f"create temp table stored_{table} as select {columns} from {table}")
        self.rebuild(changes)
        for table, columns in self.outputs.items():
            stored, fresh = f"select * from stored_{table}", f"select {columns} from {table}"
            (wrong,) = execute(
                f"select max((select count(*) from ({stored} except {fresh})), "
                f"(select count(*) from ({fresh} except {stored})))"
            ).fetchone()
            if wrong:
                yield f"{wrong} of the rows in {table} differ from what they are derived from"


class Changes:
    """Records what one transaction does to the stored rows, on behalf of some derived data.

    Rows are named by their integer key, which for a session is its `number`. Each is recorded by
    itself, because SQLite gives the id of a deleted row out again.
    """

    def __init__(
        self, connection: sqlite3.Connection, renames: Mapping[str, str], derived: Sequence[Derived]
    ) -> None:
        self.connection = connection
        self.renames = renames
        self.stale_sessions: set[str] = set()  # whose rows or annotations have changed
        self.stale_workspaces: set[str | None] = set()
        self.stale_openings: set[str | None] = set()  # first words that sessions may share
        self.stale_commits: set[str] = set()  # whose calls have moved or gone
        # What the parsers have worked out for new rows already, by table and id.
        self.foreseen: dict[str, dict[int, Foreseen | None]] = defaultdict(dict)
        self._derived = derived
        self._pending: dict[Derived, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))

    def inserted(self, table: str, ids: Collection[int]) -> None:
        """Record rows that have just been added."""
        for derived in self._derived:
            if table in derived.inputs:
                self._pending[derived][table].update(ids)

    def updating(self, table: str, ids: Collection[int], columns: Collection[str]) -> None:
        """Record that these columns are about to change."""
        for derived in self._derived:
            if any(column in columns for column in derived.inputs.get(table, ())):
                self.withdraw(derived, table, ids)

    def deleting(self, table: str, ids: Collection[int]) -> None:
        """Record that these rows are about to be deleted."""
        for derived in self._derived:
            if table in derived.inputs:
                self.withdraw(derived, table, ids)

    def withdraw(self, derived: Derived, table: str, ids: Iterable[int]) -> None:
        """Take rows out of `derived` until its next refresh, unless they are out already."""
        pending = self._pending[derived][table]
        if included := [row_id for row_id in ids if row_id not in pending]:
            pending.update(included)
            derived.remove(self, table, included)

    def pending(self, derived: Derived, table: str) -> list[int]:
        """List the rows that `derived` has yet to take in. Some may have been deleted since."""
        return sorted(self._pending[derived][table])

    def update_session(self, session_id: str, values: Mapping[str, Any]) -> None:
        """Store those of the values that differ from the session's own."""
        number, *stored = self.connection.execute(
            f"select number, {', '.join(values)} from sessions where id = ?", [session_id]
        ).fetchone()
        pairs = zip(values.items(), stored, strict=True)
        if new := {column: value for (column, value), old in pairs if value != old}:
            self.updating("sessions", [number], new)
            assignments = ", ".join(f"{column} = ?" for column in new)
            self.connection.execute(
                f"update sessions set {assignments} where number = ?", [*new.values(), number]
            )

    def existing_stale_sessions(self) -> list[str]:
        """List the stale sessions that have not been deleted."""
        return self.column(
            f"select id from sessions where id {AMONG}", json_list(self.stale_sessions)
        )

    def column(self, query: str, *parameters: object) -> list[Any]:
        """Run a query and return the first value of each row."""
        return [row[0] for row in self.connection.execute(query, parameters)]

    def refresh(self) -> None:
        """Bring all the derived data up to date, and start a new record."""
        for derived in self._derived:
            derived.refresh(self)
            self._pending.pop(derived, None)
        self.stale_sessions.clear()
        self.stale_workspaces.clear()
        self.stale_openings.clear()
        self.stale_commits.clear()
        self.foreseen.clear()
