"""The FTS5 indexes, which search by words uses."""

import sqlite3
from collections.abc import Iterator

from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes, Derived

TOKENIZER = "porter unicode61 remove_diacritics 2"
# Fewer, larger segments: merging small ones is most of the cost of a first ingest.
_HASH_BYTES = 16 << 20


class SearchIndex(Derived):
    """The index of some columns of one table. It holds their words, but not their text."""

    heading = "fulltext"

    def __init__(self, table: str, rowid: str, columns: str) -> None:
        self.table, self.rowid, self.columns = table, rowid, columns
        self.name = f"{table}_fts"
        self.inputs = {table: columns.split(", ")}
        self._rows = f"{rowid}, {columns} from {table} where {rowid} {AMONG}"

    def remove(self, changes: Changes, table: str, ids: list[int]) -> None:
        changes.connection.execute(
            f"insert into {self.name} ({self.name}, rowid, {self.columns}) "
            f"select 'delete', {self._rows}",
            [json_list(ids)],
        )

    def refresh(self, changes: Changes) -> None:
        if ids := changes.pending(self, self.table):
            changes.connection.execute(
                f"insert into {self.name} (rowid, {self.columns}) select {self._rows}",
                [json_list(ids)],
            )

    def rebuild(self, changes: Changes) -> None:
        self.create(changes.connection)

    def verify(self, changes: Changes) -> Iterator[str]:
        try:
            self._set(changes.connection, "integrity-check", 1)
        except sqlite3.DatabaseError:
            yield f"{self.name} is missing or does not match its table"

    def create(self, connection: sqlite3.Connection) -> None:
        """Make the index anew and fill it, in place of whatever is left of an earlier one."""
        for suffix in ("", "_data", "_idx", "_docsize", "_config"):
            connection.execute(f"drop table if exists {self.name}{suffix}")
        # Datasette finds the index only if `content` is quoted like this.
        connection.execute(
            f"create virtual table {self.name} using fts5 ({self.columns}, "
            f"content=\"{self.table}\", content_rowid={self.rowid}, tokenize='{TOKENIZER}')"
        )
        self._set(connection, "hashsize", _HASH_BYTES)
        self._set(connection, "automerge", 12)
        self.command(connection, "rebuild")

    def command(self, connection: sqlite3.Connection, name: str) -> None:
        """Run one of FTS5's commands, such as `optimize`."""
        connection.execute(f"insert into {self.name} ({self.name}) values (?)", [name])

    def _set(self, connection: sqlite3.Connection, name: str, value: int) -> None:
        connection.execute(
            f"insert into {self.name} ({self.name}, rank) values (?, ?)", [name, value]
        )


def cjk_table(table: str) -> str:
    """Return the name of the table that holds a table's Chinese, Japanese and Korean."""
    return f"_{table}_cjk"


INDEXES = {
    name: SearchIndex(name, rowid, columns)
    for table, rowid, columns in (
        ("sessions", "number", "title, first_prompt, summary, branch, terminals"),
        ("messages", "id", "text"),
        ("tool_calls", "id", "input_text, output"),
    )
    for name in (table, cjk_table(table))
}


def missing(connection: sqlite3.Connection) -> list[SearchIndex]:
    """List the indexes that have been dropped."""
    present = {name for (name,) in connection.execute("select name from sqlite_master")}
    return [index for index in INDEXES.values() if index.name not in present]
