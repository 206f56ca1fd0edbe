"""Pieces of SQL whose values travel as parameters."""

import sqlite3
from collections.abc import Iterable
from typing import Any

import msgspec

from sessionette_ingest.archive.binding import json_list, values_of


class Parameters(dict[str, Any]):
    """Calling it with a value gives the placeholder to write."""

    def __call__(self, value: object) -> str:
        name = f"q{len(self)}"
        self[name] = value
        return f":{name}"

    def among(self, values: Iterable[object]) -> str:
        return f"({values_of(self(json_list(values)))})"


class SqlRunner:
    """A connection, with the parameters that its statements share."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self.bind = Parameters()

    def rows(self, sql: str) -> list[Any]:
        return self.connection.execute(sql, self.bind).fetchall()

    def column(self, sql: str) -> list[Any]:
        """As one JSON array, which is several times quicker than a row at a time."""
        array = self.rows(
            f"with found (value) as ({sql}) select json_group_array(value) from found"
        )
        return msgspec.json.decode(array[0][0], type=list)


def all_of(conditions: Iterable[str | None]) -> str:
    return " and ".join(f"({condition})" for condition in conditions if condition) or "true"


def any_of(conditions: Iterable[str]) -> str:
    return " or ".join(f"({condition})" for condition in conditions) or "false"
