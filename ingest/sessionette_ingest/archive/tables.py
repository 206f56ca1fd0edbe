"""Inserts, updates and deletes messages, calls and requests, and records each such change."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes
from sessionette_ingest.archive.derived.session_totals import PROMPT_OF_CALL
from sessionette_ingest.archive.pricing import Prices
from sessionette_ingest.archive.rows import (
    ENCODED_COLUMNS,
    ENTRY_PLACE,
    TABLES,
    TOOL_CALLS,
    USAGE,
    Row,
    Table,
)
from sessionette_ingest.records import Completeness

Place = tuple[Any, ...]  # the values of a table's `place` columns
SEQ = 2  # its index in an entry's place


class Stored(Struct, gc=False):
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
    """Lasts for one transaction."""

    def __init__(self, changes: Changes) -> None:
        self.connection = changes.connection
        self.prices = Prices(self.connection)
        self._changes = changes

    def of_session(self, session_id: str) -> dict[int, Stored]:
        return self._select(TABLES.values(), "session_id = ?", session_id)

    def with_keys(self, table: Table, keys: Iterable[int]) -> dict[int, Stored]:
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
        """`owner` is the rows' session, source and workspace."""
        if not rows:
            return
        columns = ["session_id", "source", "workspace", *table.place, "key", "grade", "digest"]
        columns += table.content
        values = [(*owner, *at, row.key, row.grade, row.digest, *row.content) for row, at in rows]
        marks = [_mark(column, f"?{number}") for number, column in enumerate(columns, 1)]
        if table is TOOL_CALLS:
            marks.append(PROMPT_OF_CALL.format(session_id="?1", seq=marks[columns.index("seq")]))
            columns.append("prompt_id")
        elif table is USAGE:
            marks += (f"?{len(marks) + 1}", f"?{len(marks) + 2}")
            columns += ("cost_usd", "cost_source")
            costs = (self.prices.cost(row.timestamp, *row.content) for row, _ in rows)
            values = [(*value, *cost) for value, cost in zip(values, costs, strict=True)]
        self.connection.executemany(
            f"insert into {table.name} ({', '.join(columns)}) values ({', '.join(marks)})", values
        )
        # SQLite numbers each new row one above the highest.
        (last,) = self._changes.column(f"select max(id) from {table.name}")
        ids = range(last - len(rows) + 1, last + 1)
        self._changes.inserted(table.name, ids)
        found = (row.artifacts for row, _ in rows)
        self._changes.found_artifacts[table.name].update(zip(ids, found, strict=True))

    def replace_content(self, stored: Stored, row: Row) -> None:
        columns = ("grade", "digest", *stored.table.content)
        self._update(stored, columns, (row.grade, row.digest, *row.content))
        self._changes.found_artifacts[stored.table.name].pop(stored.id, None)
        if stored.table is USAGE:
            self.reprice("id = ?", stored.id)

    def move(self, stored: Stored, session_id: str, place: Place) -> Stored:
        names = ("session_id", *stored.table.place)
        values = zip(names, (session_id, *place), (stored.session_id, *stored.place), strict=True)
        changed = {name: new for name, new, old in values if new != old}
        if changed:
            self._update(stored, list(changed), list(changed.values()))
        if stored.table is USAGE and "timestamp" in changed:  # rates depend on the time
            self.reprice("id = ?", stored.id)
        return replace(stored, session_id=session_id, place=place)

    def delete(self, stored: Stored) -> None:
        self._changes.deleting(stored.table.name, [stored.id])
        self.connection.execute(f"delete from {stored.table.name} where id = ?", [stored.id])

    def reprice(self, condition: str = "true", *parameters: object) -> None:
        requests = self.connection.execute(
            f"select id, timestamp, {', '.join(USAGE.content)} from usage where {condition}",
            parameters,
        ).fetchall()
        costs = [(*self.prices.cost(*request), row_id) for row_id, *request in requests]
        self._changes.updating("usage", [row_id for *_, row_id in costs], ["cost_usd"])
        self.connection.executemany(
            "update usage set cost_usd = ?, cost_source = ? where id = ?", costs
        )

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
