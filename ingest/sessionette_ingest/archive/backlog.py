"""Keeps search indexes and tallies in step with their tables, in bulk.

Triggers would do this row by row, and halve the speed of an ingest.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from typing import Protocol

_AMONG = "in (select value from json_each(?))"


class Derived(Protocol):
    """`which_ids` is a condition on the table's integer key, with `value` for its one `?`."""

    def add(self, connection: sqlite3.Connection, which_ids: str, value: object) -> None: ...
    def remove(self, connection: sqlite3.Connection, which_ids: str, value: object) -> None: ...


class Backlog:
    """The rows of one transaction that are out of what is derived from them, until `flush`."""

    def __init__(self, connection: sqlite3.Connection, by_table: Mapping[str, Derived]) -> None:
        self._connection = connection
        self._derived = by_table
        self._withdrawn: dict[str, set[int]] = {table: set() for table in by_table}
        self._included_up_to = {
            table: connection.execute(f"select max({_key(table)}) from {table}").fetchone()[0] or 0
            for table in by_table
        }

    def withdraw(self, table: str, ids: Iterable[int]) -> None:
        """Call this before the rows are changed or deleted."""
        if derived := self._derived.get(table):
            last, withdrawn = self._included_up_to[table], self._withdrawn[table]
            if included := [id for id in ids if id <= last and id not in withdrawn]:
                withdrawn.update(included)
                derived.remove(self._connection, _AMONG, str(included))

    def flush(self) -> None:
        for table, derived in self._derived.items():
            # A deleted row's id can be given out again, and is then among the withdrawn.
            derived.add(self._connection, _AMONG, str(sorted(self._withdrawn[table])))
            derived.add(self._connection, "> ?", self._included_up_to[table])


def _key(table: str) -> str:
    return "number" if table == "sessions" else "id"
