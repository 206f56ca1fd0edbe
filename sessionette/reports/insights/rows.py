"""Reads and groups the rows of the canned query that a finding rests on."""

import sqlite3
from collections.abc import Iterable, Mapping

from sessionette.db import canned
from sessionette.db.sql import Row
from sessionette.reports.insights.finding import MOST_EVIDENCE


def rows_of(connection: sqlite3.Connection, query: str, values: Mapping[str, str]) -> list[Row]:
    """Run a canned query, and return all its rows."""
    return list(canned.load()[query].run(connection, values).dicts())


def grouped(rows: Iterable[Row], column: str) -> dict[str, list[Row]]:
    """Group rows by a column, in their order. Those in which it is NULL are left out."""
    groups: dict[str, list[Row]] = {}
    for row in rows:
        if row[column] is not None:
            groups.setdefault(row[column], []).append(row)
    return groups


def session_count(rows: Iterable[Row]) -> int:
    """Count the different sessions in some rows."""
    return len({row["session_id"] for row in rows})


def from_different_sessions(rows: Iterable[Row]) -> list[Row]:
    """Pick the rows to cite: the first of each of the first few sessions."""
    return [same[0] for same in grouped(rows, "session_id").values()][:MOST_EVIDENCE]
