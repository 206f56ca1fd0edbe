"""Changes to the keyed tables, with their indexes, tallies, artifacts and costs kept in step."""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from sessionette_ingest.archive.backlog import Backlog
from sessionette_ingest.archive.fulltext import INDEXES
from sessionette_ingest.archive.pricing import Prices
from sessionette_ingest.archive.rows import ENCODED_COLUMNS, TABLES, TOOL_CALLS, USAGE, Row, Table
from sessionette_ingest.archive.tallies import TALLIES
from sessionette_ingest.records import Grade

Place = tuple[Any, ...]  # the values of a table's `place` columns
SEQ = 2  # its index in an entry's place

# The message that began the turn of the call at {session_id}, {seq}.
PROMPT_OF_CALL = """(
    select id from messages
    where session_id = {session_id} and seq < {seq} and kind in ('prompt', 'task')
    order by seq desc limit 1
)"""

# Without an adapter, sqlite3 looks for one in three places for each such value: 1 µs, or a
# fifteenth of the writer's time. These change nothing.
sqlite3.register_adapter(type(None), {None: None}.get)
sqlite3.register_adapter(bytes, bytes)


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
    def is_whole_entry(self) -> bool:
        return self.table is not USAGE and self.grade > Grade.STAND_IN


class Tables:
    """Lasts for one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self.fulltext = Backlog(connection, INDEXES)
        self.tallies = Backlog(connection, TALLIES)
        self.prices = Prices(connection)

    def of_session(self, session_id: str) -> dict[int, Stored]:
        return self._select(TABLES.values(), "session_id = ?", session_id)

    def with_keys(self, table: Table, keys: Iterable[int]) -> dict[int, Stored]:
        return self._select([table], "key in (select value from json_each(?))", str(list(keys)))

    def insert(
        self, table: Table, owner: tuple[str, str, str | None], rows: Sequence[tuple[Row, Place]]
    ) -> None:
        """`owner` is the rows' session, source and workspace."""
        columns = ["session_id", "source", "workspace", *table.place, "key", "grade", "digest"]
        columns += table.content
        values = [(*owner, *at, row.key, row.grade, row.digest, *row.content) for row, at in rows]
        marks = [_mark(column, f"?{number}") for number, column in enumerate(columns, 1)]
        if table is TOOL_CALLS:
            marks.append(PROMPT_OF_CALL.format(session_id="?1", seq=marks[columns.index("seq")]))
            columns.append("prompt_id")
        elif table is USAGE:
            marks.append(f"?{len(marks) + 1}")
            columns.append("cost_usd")
            costs = (self.prices.cost(row.timestamp, *row.content) for row, _ in rows)
            values = [(*value, cost) for value, cost in zip(values, costs, strict=True)]
        self.connection.executemany(
            f"insert into {table.name} ({', '.join(columns)}) values ({', '.join(marks)})", values
        )
        self.add_artifacts(
            (owner[0], at[SEQ], *artifact) for row, at in rows for artifact in row.artifacts
        )

    def replace_content(self, stored: Stored, row: Row) -> None:
        self.fulltext.withdraw(stored.table.name, [stored.id])
        columns = ("grade", "digest", *stored.table.content)
        self._update(stored, columns, (row.grade, row.digest, *row.content))
        if stored.table is USAGE:
            self.reprice("id = ?", stored.id)
        self._delete_artifacts(stored)
        self.add_artifacts((stored.session_id, stored.seq, *found) for found in row.artifacts)

    def move(self, stored: Stored, session_id: str, place: Place) -> Stored:
        moved = replace(stored, session_id=session_id, place=place)
        self._update(stored, ("session_id", *stored.table.place), (session_id, *place))
        if stored.table is USAGE:
            if place[0] != stored.place[0]:  # rates depend on the time
                self.reprice("id = ?", stored.id)
        elif (session_id, moved.seq) != (stored.session_id, stored.seq):
            self.connection.execute(
                "update artifacts set session_id = ?, seq = ? where session_id = ? and seq = ?",
                [session_id, moved.seq, stored.session_id, stored.seq],
            )
        return moved

    def set_workspace(self, session_id: str, name: str | None) -> None:
        for table in TABLES:
            elsewhere = f"select id from {table} where session_id = ? and workspace is not ?"
            ids = [row[0] for row in self.connection.execute(elsewhere, [session_id, name])]
            self.tallies.withdraw(table, ids)
            self.connection.executemany(
                f"update {table} set workspace = ? where id = ?", ((name, id) for id in ids)
            )

    def delete(self, stored: Stored) -> None:
        self.fulltext.withdraw(stored.table.name, [stored.id])
        self.tallies.withdraw(stored.table.name, [stored.id])
        self.connection.execute(f"delete from {stored.table.name} where id = ?", [stored.id])
        self._delete_artifacts(stored)

    def add_artifacts(self, artifacts: Iterable[tuple[Any, ...]]) -> None:
        self.connection.executemany(
            "insert into artifacts (session_id, seq, kind, action, value) values (?, ?, ?, ?, ?)",
            artifacts,
        )

    def reprice(self, condition: str = "true", *parameters: object) -> None:
        requests = self.connection.execute(
            f"select id, timestamp, {', '.join(USAGE.content)} from usage where {condition}",
            parameters,
        ).fetchall()
        costs = [(self.prices.cost(*request), row_id) for row_id, *request in requests]
        self.tallies.withdraw("usage", (row_id for _, row_id in costs))
        self.connection.executemany("update usage set cost_usd = ? where id = ?", costs)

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
        self.tallies.withdraw(stored.table.name, [stored.id])
        assignments = ", ".join(f"{column} = {_mark(column)}" for column in columns)
        self.connection.execute(
            f"update {stored.table.name} set {assignments} where id = ?", [*values, stored.id]
        )

    def _delete_artifacts(self, stored: Stored) -> None:
        self.connection.execute(
            "delete from artifacts where session_id = ? and seq = ?",
            [stored.session_id, stored.seq],
        )


def _mark(column: str, parameter: str = "?") -> str:
    return f"cast({parameter} as text)" if column in ENCODED_COLUMNS else parameter
