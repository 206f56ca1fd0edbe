"""Counts and sums of the large tables, by the columns that statistics and facets group them by.

A tally has one row where its table has many. It holds '' for NULL, because a key must.
"""

import sqlite3
from typing import NamedTuple

from sessionette_ingest.records import TOKEN_COLUMNS

_WHERE = ("source", "workspace", "branch")
_DERIVED = {
    # The quarter of an hour, since every time zone begins its days and hours on one.
    "timestamp": (
        "substr(timestamp, 1, 14) || printf('%02d:00.000Z', substr(timestamp, 15, 2) / 15 * 15)"
    ),
    "is_priced": "cost_usd not null",
    "n": "1",
    "nanodollars": "cast(round(coalesce(cost_usd, 0) * 1e9) as integer)",  # these subtract exactly
}


class Tally(NamedTuple):
    table: str
    keys: tuple[str, ...]
    sums: tuple[str, ...] = ("n",)

    @property
    def name(self) -> str:
        return f"_{self.table}_tally"

    @property
    def rows(self) -> str:
        """SQL for it, with its table's names and NULLs. Each row stands for `n` of the table's."""
        columns = [*(f"nullif({key}, '') as {key}" for key in self.keys), *self.sums]
        if "nanodollars" in self.sums:
            columns.append("iif(is_priced, nanodollars / 1e9, null) as cost_usd")
        return f"select {', '.join(columns)} from {self.name}"

    def add(self, connection: sqlite3.Connection, which_ids: str, value: object) -> None:
        self._apply(connection, "+", which_ids, value)

    def remove(self, connection: sqlite3.Connection, which_ids: str, value: object) -> None:
        emptied = [row[1:] for row in self._apply(connection, "-", which_ids, value) if not row[0]]
        same = " and ".join(f"{key} = ?" for key in self.keys)
        connection.executemany(f"delete from {self.name} where {same}", emptied)

    def _apply(
        self, connection: sqlite3.Connection, sign: str, which_ids: str, value: object
    ) -> list[tuple[object, ...]]:
        keys = ", ".join(f"coalesce({_DERIVED.get(key, key)}, '')" for key in self.keys)
        sums = ", ".join(f"{sign}sum({_DERIVED.get(name, name)})" for name in self.sums)
        added = ", ".join(f"{name} = {name} + excluded.{name}" for name in self.sums)
        return connection.execute(
            f"insert into {self.name} select {keys}, {sums} from {self.table} "
            f"where id {which_ids} group by {keys} "
            f"on conflict do update set {added} returning n, {', '.join(self.keys)}",
            [value],
        ).fetchall()


TALLIES = {
    tally.table: tally
    for tally in (
        Tally("messages", (*_WHERE, "kind", "model")),
        Tally("tool_calls", (*_WHERE, "tool", "category", "status", "program")),
        Tally(
            "usage",
            ("timestamp", *_WHERE, "model", "is_priced"),
            ("n", *TOKEN_COLUMNS, "nanodollars"),
        ),
    )
}


def rebuild(connection: sqlite3.Connection) -> None:
    for tally in TALLIES.values():
        connection.execute(f"delete from {tally.name}")
        tally.add(connection, "> ?", 0)
