"""The size of the longest stored row, so that a limit on SQL's values never refuses one."""

import sqlite3

from sessionette_ingest import limits
from sessionette_ingest.archive import facts
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes, Derived

_FACT = "longest_row"
_SMALL_BYTES = limits.SQL_VALUE_BYTES // 5  # a row this short is well within the limit as it is


def longest_row(connection: sqlite3.Connection) -> int:
    """Return the bytes of text in the longest row that has been stored, or 0 if all are small."""
    return int(facts.get(connection, _FACT) or 0)


class LongestRow(Derived):
    """Measures each row that is new or changed."""

    inputs = {
        "sessions": ("title", "first_prompt", "summary", "notes"),
        "messages": ("text",),
        "tool_calls": ("command", "files", "input", "input_text", "output", "patch"),
    }

    def refresh(self, changes: Changes) -> None:
        for table in self.inputs:
            if ids := changes.pending(self, table):
                self._measure(changes, table, f"rowid {AMONG}", json_list(ids))

    def rebuild(self, changes: Changes) -> None:
        changes.connection.execute("delete from _facts where name = ?", [_FACT])
        for table in self.inputs:
            self._measure(changes, table, "true")

    def _measure(self, changes: Changes, table: str, rows: str, *parameters: str) -> None:
        size = " + ".join(f"coalesce(length(cast({c} as blob)), 0)" for c in self.inputs[table])
        (longest,) = changes.column(f"select max({size}) from {table} where {rows}", *parameters)
        if (longest or 0) > max(_SMALL_BYTES, longest_row(changes.connection)):
            facts.put(changes.connection, _FACT, str(longest))
