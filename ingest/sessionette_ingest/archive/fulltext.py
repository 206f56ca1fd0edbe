"""The FTS5 indexes. They are kept in step here, because triggers would halve ingest's speed."""

import sqlite3
from typing import NamedTuple

TOKENIZER = "porter unicode61 remove_diacritics 2"
# Fewer, larger segments: merging small ones is most of the cost of a first ingest.
_HASH_BYTES = 16 << 20


class Index(NamedTuple):
    table: str
    rowid: str
    columns: str

    @property
    def name(self) -> str:
        return f"{self.table}_fts"


INDEXES = {
    index.table: index
    for index in (
        Index("sessions", "number", "title, first_prompt, summary, branch, terminals"),
        Index("messages", "id", "text"),
        Index("tool_calls", "id", "input_text, output"),
    )
}


def missing(connection: sqlite3.Connection) -> list[Index]:
    present = {name for (name,) in connection.execute("select name from sqlite_master")}
    return [index for index in INDEXES.values() if index.name not in present]


def restore_missing(connection: sqlite3.Connection) -> None:
    for index in missing(connection):
        rebuild(connection, index)


def rebuild(connection: sqlite3.Connection, index: Index) -> None:
    name = index.name
    for suffix in ("", "_data", "_idx", "_docsize", "_config"):
        connection.execute(f"drop table if exists {name}{suffix}")
    # Datasette finds the index only if `content` is quoted like this.
    connection.execute(
        f'create virtual table {name} using fts5 ({index.columns}, content="{index.table}", '
        f"content_rowid={index.rowid}, tokenize='{TOKENIZER}')"
    )
    connection.execute(f"insert into {name} ({name}, rank) values ('hashsize', {_HASH_BYTES})")
    connection.execute(f"insert into {name} ({name}, rank) values ('automerge', 12)")
    command(connection, index, "rebuild")


def command(connection: sqlite3.Connection, index: Index, name: str) -> None:
    connection.execute(f"insert into {index.name} ({index.name}) values (?)", [name])


class Changes:
    """The rows of one transaction that are out of their index. `flush` puts them back in one go."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._withdrawn: dict[str, set[int]] = {table: set() for table in INDEXES}
        self._indexed_up_to = {
            table: connection.execute(f"select max({index.rowid}) from {table}").fetchone()[0] or 0
            for table, index in INDEXES.items()
        }

    def withdraw(self, table: str, rowid: int) -> None:
        """Call this before the row's text is changed or deleted."""
        index = INDEXES.get(table)
        if index and rowid <= self._indexed_up_to[table] and rowid not in self._withdrawn[table]:
            self._withdrawn[table].add(rowid)
            self._connection.execute(
                f"insert into {index.name} ({index.name}, rowid, {index.columns}) "
                f"select 'delete', {index.rowid}, {index.columns} from {table} "
                f"where {index.rowid} = ?",
                [rowid],
            )

    def flush(self) -> None:
        for table, index in INDEXES.items():
            # A deleted row's id can be given out again, and is then among the withdrawn.
            for condition, value in (
                ("in (select value from json_each(?))", str(sorted(self._withdrawn[table]))),
                ("> ?", self._indexed_up_to[table]),
            ):
                self._connection.execute(
                    f"insert into {index.name} (rowid, {index.columns}) "
                    f"select {index.rowid}, {index.columns} from {table} "
                    f"where {index.rowid} {condition}",
                    [value],
                )
