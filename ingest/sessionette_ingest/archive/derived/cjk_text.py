"""The Chinese, Japanese and Korean in a table's text, spaced out for an index of its own."""

from collections.abc import Iterable

from sessionette_ingest import cjk
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes, Derived
from sessionette_ingest.archive.derived.fulltext import INDEXES, SearchIndex, cjk_table


class CjkText(Derived):
    """A table with a row for each indexed row that has such text, and the same columns."""

    heading = "fulltext"

    def __init__(self, index: SearchIndex) -> None:
        self._source, self._id = index.table, index.rowid
        self._table = cjk_table(index.table)
        self._columns = index.columns.split(", ")
        self.inputs = index.inputs
        self.outputs = {self._table: f"{index.rowid}, {index.columns}"}

    def remove(self, changes: Changes, table: str, ids: list[int]) -> None:
        rows = f"from {self._table} where {self._id} {AMONG}"
        if held := changes.column(f"select {self._id} {rows}", json_list(ids)):
            changes.deleting(self._table, held)
            changes.connection.execute(f"delete {rows}", [json_list(held)])

    def refresh(self, changes: Changes) -> None:
        foreseen = changes.foreseen[self._source].items()
        without = {row_id for row_id, known in foreseen if known and not known.has_cjk}
        if ids := [row for row in changes.pending(self, self._source) if row not in without]:
            self._add(changes, f"{self._id} {AMONG}", [json_list(ids)])

    def rebuild(self, changes: Changes) -> None:
        changes.connection.execute(f"delete from {self._table}")
        self._add(changes, "true", [])

    def _add(self, changes: Changes, where: str, parameters: list[str]) -> None:
        execute = changes.connection.execute
        # As bytes, since most text need not be decoded to see that it has none.
        encoded = ", ".join(f"cast(coalesce({name}, '') as blob)" for name in self._columns)
        insert = f"insert into {self._table} values (?{', ?' * len(self._columns)})"
        rows = f"select {self._id}, {encoded} from {self._source} where {where}"
        for row_id, *texts in execute(rows, parameters):
            if any(map(cjk.occurs_in_utf8, texts)):
                execute(insert, [row_id, *_for_index(texts)])
                changes.inserted(self._table, [row_id])


def _for_index(texts: Iterable[bytes]) -> list[str]:
    return [cjk.for_index(text.decode(errors="replace")) for text in texts]


CJK_TEXTS = [CjkText(index) for index in INDEXES.values() if cjk_table(index.table) in INDEXES]
