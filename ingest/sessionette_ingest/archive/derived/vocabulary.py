"""A list of the words in each large search index, in which a part of a word is quickly found.

FTS5 can list its words only by reading the whole index. So that is done now and then, and the rows
that have come or changed since are noted as unlisted. The list may hold words that are gone.
"""

import sqlite3
from collections.abc import Iterator

from sessionette_ingest.archive import facts
from sessionette_ingest.archive.binding import json_list
from sessionette_ingest.archive.derived.base import Changes, Derived
from sessionette_ingest.archive.derived.fulltext import INDEXES

_MOST_UNLISTED = 0.05  # of the rows
_WORDS_IN_A_ROW = 1000
_LONGEST_WORD = 32768  # FTS5 cuts a word at this many bytes, so one this long may hold anything
_ANYTHING = b"*"  # marks such a word


class Vocabulary(Derived):
    """The words of one table's index. They are bytes, since stemming can split a character."""

    heading = "fulltext"

    def __init__(self, table: str) -> None:
        self.table, self._index = table, INDEXES[table]
        self.inputs = self._index.inputs
        self.words, self.changed = f"_{table}_words", f"_{table}_reworded"
        self._places = f"_{table}_places_fts"  # FTS5's own view of where each word occurs
        self._fact = f"{table}_listed_through"

    def last_listed(self, connection: sqlite3.Connection) -> int:
        """Return the id of the last row whose words were listed, or 0 if there is no list."""
        return int(facts.get(connection, self._fact) or 0)

    def words_with(self, connection: sqlite3.Connection, part: bytes) -> Iterator[bytes]:
        """Yield the listed words that may hold this part."""
        for (words,) in connection.execute(f"select words from {self.words}"):
            for sought in (part, _ANYTHING):
                end = 0
                while (place := words.find(sought, end)) >= 0:
                    start, end = words.rfind(b" ", 0, place) + 1, words.find(b" ", place)
                    yield words[start:end].removesuffix(_ANYTHING)

    @property
    def rows_with_word(self) -> str:
        """A query for a row's id at each occurrence of a word, which is not stemmed again."""
        return f"select doc from {self._places} where term = cast(? as text)"

    def refresh(self, changes: Changes) -> None:
        ids = changes.pending(self, self.table)
        if ids and ids[0] <= (last := self.last_listed(changes.connection)):
            changes.connection.execute(
                f"insert or ignore into {self.changed} "
                "select value from json_each(?) where value <= ?",
                [json_list(ids), last],
            )

    def rebuild(self, changes: Changes) -> None:
        self.list_words(changes.connection)

    def verify(self, changes: Changes) -> Iterator[str]:
        connection = changes.connection
        if not (last := self.last_listed(connection)):
            return
        try:
            rows = changes.column(f"select words from {self.words}")
            listed = {word.removesuffix(_ANYTHING) for row in rows for word in row.split(b" ")}
            holders = f"{self.rows_with_word} and doc <= ? and doc not in {self.changed} limit 1"
            unlisted = [word for (word,) in self._indexed_words(connection) if word not in listed]
            if any(changes.column(holders, word, last) for word in unlisted):
                yield f"{self.words} lacks some words of {self._index.name}"
        except sqlite3.DatabaseError:
            yield f"{self.words} cannot be compared with {self._index.name}"

    def is_outdated(self, connection: sqlite3.Connection) -> bool:
        """Tell whether so many rows are unlisted that it pays to list the words again."""
        listed, last = self.last_listed(connection), self._last_id(connection)
        if listed:
            listed -= connection.execute(f"select count(*) from {self.changed}").fetchone()[0]
        return last - listed > _MOST_UNLISTED * last

    def list_words(self, connection: sqlite3.Connection) -> None:
        """List the index's words afresh, within the caller's transaction."""
        self.clear(connection)
        indexed = self._indexed_words(connection)
        while rows := indexed.fetchmany(_WORDS_IN_A_ROW):
            words = (word + _ANYTHING * (len(word) >= _LONGEST_WORD) + b" " for (word,) in rows)
            connection.execute(f"insert into {self.words} values (null, ?)", [b"".join(words)])
        facts.put(connection, self._fact, str(self._last_id(connection)))

    def clear(self, connection: sqlite3.Connection) -> None:
        """Leave the list empty, and so every row unlisted."""
        for name, more in ((self.words, ", words blob"), (self.changed, "")):
            connection.execute(f"create table if not exists {name} (id integer primary key{more})")
            connection.execute(f"delete from {name}")
        connection.execute(
            f"create virtual table if not exists {self._places} "
            f"using fts5vocab ({self._index.name}, instance)"
        )
        facts.put(connection, self._fact, None)

    def _indexed_words(self, connection: sqlite3.Connection) -> sqlite3.Cursor:
        terms = f"temp.{self.table}_terms"
        connection.execute(
            f"create virtual table if not exists {terms} "
            f"using fts5vocab (main, {self._index.name}, row)"
        )
        return connection.execute(f"select cast(term as blob) from {terms}")

    def _last_id(self, connection: sqlite3.Connection) -> int:
        return int(connection.execute(f"select max(id) from {self.table}").fetchone()[0] or 0)


VOCABULARIES = {table: Vocabulary(table) for table in ("messages", "tool_calls")}
