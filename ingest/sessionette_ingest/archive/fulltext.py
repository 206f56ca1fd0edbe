"""The FTS5 indexes."""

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

    def add(self, connection: sqlite3.Connection, which_ids: str, value: object) -> None:
        rows = f"{self.rowid}, {self.columns} from {self.table} where {self.rowid} {which_ids}"
        connection.execute(
            f"insert into {self.name} (rowid, {self.columns}) select {rows}", [value]
        )

    def remove(self, connection: sqlite3.Connection, which_ids: str, value: object) -> None:
        rows = f"{self.rowid}, {self.columns} from {self.table} where {self.rowid} {which_ids}"
        connection.execute(
            f"insert into {self.name} ({self.name}, rowid, {self.columns}) select 'delete', {rows}",
            [value],
        )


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
