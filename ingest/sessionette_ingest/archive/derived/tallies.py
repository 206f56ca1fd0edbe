"""Counts and sums of the large tables, by the columns that statistics and facets group them by.

A tally has one row where its table has many. It holds '' for NULL, because a key must.
"""

from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes, Derived
from sessionette_ingest.records import TOKEN_COLUMNS

_WHERE = ("source", "workspace", "branch")
_EXPRESSIONS = {
    # The quarter of an hour, since every time zone begins its days and hours on one.
    "timestamp": (
        "substr(timestamp, 1, 14) || printf('%02d:00.000Z', substr(timestamp, 15, 2) / 15 * 15)"
    ),
    "is_priced": "cost_usd not null",
    "n": "1",
    "nanodollars": "cast(round(coalesce(cost_usd, 0) * 1e9) as integer)",  # these subtract exactly
}


class Tally(Derived):
    """The `sums` of one table's rows, for each combination of its `keys`."""

    def __init__(self, table: str, keys: tuple[str, ...], sums: tuple[str, ...] = ("n",)) -> None:
        self.table, self.keys, self.sums = table, keys, sums
        self.name = f"_{table}_tally"
        self.inputs = {table: (*keys, *sums, "cost_usd")}
        self.outputs = {self.name: "*"}

    @property
    def rows(self) -> str:
        """SQL for it, with its table's names and NULLs. Each row stands for `n` of the table's."""
        columns = [*(f"nullif({key}, '') as {key}" for key in self.keys), *self.sums]
        if "nanodollars" in self.sums:
            columns.append("iif(is_priced, nanodollars / 1e9, null) as cost_usd")
        return f"select {', '.join(columns)} from {self.name}"

    def remove(self, changes: Changes, table: str, ids: list[int]) -> None:
        remaining = self._add(changes, "-", f"id {AMONG}", json_list(ids))
        same = " and ".join(f"{key} = ?" for key in self.keys)
        changes.connection.executemany(
            f"delete from {self.name} where {same}", [keys for n, *keys in remaining if not n]
        )

    def refresh(self, changes: Changes) -> None:
        if ids := changes.pending(self, self.table):
            self._add(changes, "+", f"id {AMONG}", json_list(ids))

    def rebuild(self, changes: Changes) -> None:
        changes.connection.execute(f"delete from {self.name}")
        self._add(changes, "+", "true")

    def _add(
        self, changes: Changes, sign: str, condition: str, *parameters: str
    ) -> list[tuple[object, ...]]:
        """Add or subtract the rows that meet the condition. Returns each group's `n` and keys."""
        keys = ", ".join(f"coalesce({_EXPRESSIONS.get(key, key)}, '')" for key in self.keys)
        sums = ", ".join(f"{sign}sum({_EXPRESSIONS.get(name, name)})" for name in self.sums)
        added = ", ".join(f"{name} = {name} + excluded.{name}" for name in self.sums)
        return changes.connection.execute(
            f"insert into {self.name} select {keys}, {sums} from {self.table} "
            f"where {condition} group by {keys} "
            f"on conflict do update set {added} returning n, {', '.join(self.keys)}",
            parameters,
        ).fetchall()


TALLIES = {
    tally.table: tally
    for tally in (
        Tally("messages", (*_WHERE, "kind", "model")),
        Tally("tool_calls", (*_WHERE, "tool", "category", "status", "program", "outcome")),
        Tally(
            "usage",
            ("timestamp", *_WHERE, "model", "is_priced"),
            ("n", *TOKEN_COLUMNS, "nanodollars"),
        ),
    )
}
