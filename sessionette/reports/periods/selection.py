"""Runs SQL under the filters that canned queries take, so a report and `stats` agree."""

import sqlite3
from collections.abc import Mapping
from typing import Any

from sessionette.db import macros, sql
from sessionette.db.filters import CANNED_KEYS

_ACTIVITY = """
    select timestamp from messages
    where kind in ('prompt', 'task', 'reply') and {{ undated_filters(messages) }}
"""


def in_period(table: str) -> str:
    """Return the conditions on a table's rows, for a query that should go by the index of time."""
    return (
        f"{table}.timestamp >= since_time(:since) and {table}.timestamp < until_time(:until) "
        f"and {{{{ undated_filters({table}) }}}}"
    )


class Selection:
    """An archive, with the values of the filters."""

    def __init__(self, connection: sqlite3.Connection, values: Mapping[str, str]) -> None:
        self.connection = connection
        self.values = dict.fromkeys(CANNED_KEYS, "") | dict(values)

    def rows(self, statement: str, **parameters: Any) -> list[sql.Row]:
        return sql.select(self.connection, macros.expand(statement), self.values | parameters)

    def last_activity(self, before: str) -> str | None:
        """Return when anything was last said before a stored timestamp, in any period."""
        return self._activity("timestamp < :bound order by timestamp desc", before)

    def first_activity(self, since: str) -> str | None:
        """Return when anything was first said from a stored timestamp on, in any period."""
        return self._activity("timestamp >= :bound order by timestamp", since)

    def _activity(self, ending: str, bound: str) -> str | None:
        rows = self.rows(f"{_ACTIVITY} and {ending} limit 1", bound=bound)
        return rows[0]["timestamp"] if rows else None
