"""Inserts, updates and deletes messages, calls and requests, and records each such change."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes
from sessionette_ingest.archive.derived.session_totals import PROMPT_OF_CALL
from sessionette_ingest.archive.pricing import Cost, Prices
from sessionette_ingest.archive.rows import (
    ENCODED_COLUMNS,
    ENTRY_PLACE,
    TABLES,
    TOOL_CALLS,
    USAGE,
    Row,
    SessionRows,
    Table,
)
from sessionette_ingest.records import Completeness

Place = tuple[Any, ...]  # the values of a table's `place` columns
SEQ = 2  # its index in an entry's place

_PRICED_REQUESTS = f"""
    select id, session_id, timestamp,
        {", ".join(f"{table}.{name}" for table in ("usage", "carried") for name in Cost._fields)},
        {", ".join(USAGE.content)}
    from usage left join _carried_costs as carried using (key, digest)
"""


class Stored(Struct, gc=False):
    """What it takes to compare a stored row with a newly read one, without its content."""

    table: Table
    id: int
    session_id: str
    grade: int
    weight: int
    digest: int
    place: Place

    @property
    def seq(self) -> int | None:
        return None if self.table is USAGE else self.place[SEQ]

    @property
    def file_id(self) -> int | None:
        return None if self.table is USAGE else self.place[ENTRY_PLACE.index("file_id")]

    @property
    def is_whole_entry(self) -> bool:
        return self.table is not USAGE and self.grade > Completeness.STAND_IN


class Tables:
    """Writes to the tables of keyed rows. It lasts for one transaction."""

    def __init__(self, changes: Changes) -> None:
        self.connection = changes.connection
        self.prices = Prices(self.connection)
        self._changes = changes

    def of_session(self, session_id: str) -> dict[int, Stored]:
        """Return all the rows that a session owns, by key."""
        return self._select(TABLES.values(), "session_id = ?", session_id)

    def with_keys(self, table: Table, keys: Iterable[int]) -> dict[int, Stored]:
        """Return the rows that have these keys, whichever session owns them."""
        return self._select([table], f"key {AMONG}", json_list(keys))

    def content_of(self, stored: Stored) -> dict[str, Any]:
        """Read a row's content columns, in the form in which a `Row` holds them."""
        names = stored.table.content
        columns = (f"cast({name} as blob)" if name in ENCODED_COLUMNS else name for name in names)
        query = f"select {', '.join(columns)} from {stored.table.name} where id = ?"
        return dict(zip(names, self.connection.execute(query, [stored.id]).fetchone(), strict=True))

    def mark_pruned(self, key: int) -> None:
        """Record that a row holds more text than its transcript now does."""
        self.connection.execute("insert or ignore into _pruned values (?)", [key])

    def is_pruned(self, key: int) -> bool:
        return bool(self._changes.column("select 1 from _pruned where key = ?", key))

    def insert(
        self, table: Table, owner: tuple[str, str, str | None], rows: Sequence[tuple[Row, Place]]
    ) -> None:
        """Add new rows, and price any requests. `owner` is their session, source and workspace."""
        if not rows:
            return
        columns = ["session_id", "source", "workspace", *table.place, "key", "grade", "digest"]
        columns += table.content
        if table is TOOL_CALLS:
            columns += ("outcome", "signature")
            verdicts = (row.foreseen and row.foreseen.verdict for row, _ in rows)
            derived: Iterable[Any] = (verdict or (None, None) for verdict in verdicts)
        elif table is USAGE:
            columns += Cost._fields
            derived = (self.prices.cost(row.timestamp, row.content) for row, _ in rows)
        else:
            derived = repeat((), len(rows))
        values = [
            (*owner, *at, row.key, row.grade, row.digest, *row.content, *more)
            for (row, at), more in zip(rows, derived, strict=True)
        ]
        marks = [_mark(column, f"?{number}") for number, column in enumerate(columns, 1)]
        if table is TOOL_CALLS:
            marks.append(PROMPT_OF_CALL.format(session_id="?1", seq=marks[columns.index("seq")]))
            columns.append("prompt_id")
        self.connection.executemany(
            f"insert into {table.name} ({', '.join(columns)}) values ({', '.join(marks)})", values
        )
        # SQLite numbers each new row one above the highest.
        (last,) = self._changes.column(f"select max(id) from {table.name}")
        ids = range(last - len(rows) + 1, last + 1)
        self._changes.inserted(table.name, ids)
        foreseen = (row.foreseen for row, _ in rows)
        self._changes.foreseen[table.name].update(zip(ids, foreseen, strict=True))

    def replace_content(self, stored: Stored, row: Row) -> None:
        """Give a stored row the content and grade of another version of it."""
        columns = ("grade", "digest", *stored.table.content)
        self._update(stored, columns, (row.grade, row.digest, *row.content))
        self._changes.foreseen[stored.table.name].pop(stored.id, None)
        if stored.table is USAGE:
            self.reprice("id = ?", stored.id)

    def move(self, stored: Stored, session_id: str, place: Place) -> Stored:
        """Give a stored row another session or place, and return it as it then is."""
        names = ("session_id", *stored.table.place)
        values = zip(names, (session_id, *place), (stored.session_id, *stored.place), strict=True)
        changed = {name: new for name, new, old in values if new != old}
        if changed:
            self._update(stored, list(changed), list(changed.values()))
        if stored.table is USAGE and "timestamp" in changed:  # rates depend on the time
            self.reprice("id = ?", stored.id)
        return replace(stored, session_id=session_id, place=place)

    def delete(self, stored: Stored) -> None:
        """Delete a row, with any cost that was carried for it."""
        self._changes.deleting(stored.table.name, [stored.id])
        if stored.table is USAGE:
            self.connection.execute(
                "delete from _carried_costs where key = (select key from usage where id = ?)",
                [stored.id],
            )
        self.connection.execute(f"delete from {stored.table.name} where id = ?", [stored.id])

    def reprice(self, condition: str = "true", *parameters: object) -> None:
        """Price the requests that meet the condition, and store the costs that have changed."""
        changed = []
        for row in self.connection.execute(f"{_PRICED_REQUESTS} where {condition}", parameters):
            row_id, session_id, timestamp = row[:3]
            stored, carried, content = row[3:6], Cost(*row[6:9]), row[9:]
            cost = self.prices.cost(timestamp, content, carried if carried.cost_source else None)
            if cost != stored:
                changed.append((*cost, row_id))
                self._changes.stale_sessions.add(session_id)
        self._changes.updating("usage", [row_id for *_, row_id in changed], Cost._fields)
        self.connection.executemany(
            f"update usage set ({', '.join(Cost._fields)}) = (?, ?, ?) where id = ?", changed
        )

    def carry_costs(self, session: SessionRows, costs: Mapping[int, Cost]) -> None:
        """Give a session's requests the costs that another archive had for them, by key.

        They replace any that were carried before.
        """
        if not (costs or self._changes.column("select 1 from _carried_costs limit 1")):
            return
        rows = [row for row in session.rows if row.table == USAGE.name]
        owned = "from usage where key = ? and digest = ? and session_id = ?"
        dropped = self.connection.executemany(
            f"delete from _carried_costs where key = (select key {owned})",
            ((row.key, row.digest, session.id) for row in rows),
        ).rowcount
        self.connection.executemany(
            f"insert into _carried_costs select key, digest, ?, ?, ? {owned}",
            ((*costs[r.key], r.key, r.digest, session.id) for r in rows if r.key in costs),
        )
        if costs or dropped:
            self.reprice("session_id = ?", session.id)

    def _select(self, tables: Iterable[Table], condition: str, value: str) -> dict[int, Stored]:
        return {
            row[0]: Stored(table, row[1], row[2], row[3], row[4], row[5], row[6:])
            for table in tables
            for row in self.connection.execute(
                f"select key, id, session_id, grade, {table.weight or 0}, digest, "
                f"{', '.join(table.place)} from {table.name} where {condition}",
                [value],
            )
        }

    def _update(self, stored: Stored, columns: Sequence[str], values: Sequence[Any]) -> None:
        self._changes.updating(stored.table.name, [stored.id], columns)
        assignments = ", ".join(f"{column} = {_mark(column)}" for column in columns)
        self.connection.execute(
            f"update {stored.table.name} set {assignments} where id = ?", [*values, stored.id]
        )


def _mark(column: str, parameter: str = "?") -> str:
    return f"cast({parameter} as text)" if column in ENCODED_COLUMNS else parameter
