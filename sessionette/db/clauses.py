"""Helpers for building SQL whose values are passed as parameters."""

import sqlite3
from collections.abc import Iterable
from typing import Any

import msgspec

from sessionette_ingest.archive.binding import json_list, values_of


class Parameters(dict[str, Any]):
    """A statement's named parameters. Call it with a value to get that value's placeholder."""

    def __call__(self, value: object) -> str:
        name = f"q{len(self)}"
        self[name] = value
        return f":{name}"

    def among(self, values: Iterable[object]) -> str:
        """Return a subquery of the values, to follow `in`. It uses a single parameter."""
        return f"({values_of(self(json_list(values)))})"


class SqlRunner:
    """A connection, with the parameters that its statements share."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self.bind = Parameters()

    def rows(self, sql: str) -> list[Any]:
        return self.connection.execute(sql, self.bind).fetchall()

    def column(self, sql: str) -> list[Any]:
        """Return the values of a one-column query.

        They are fetched as one JSON array, which is several times quicker than a row at a time.
        """
        array = self.rows(
            f"with found (value) as ({sql}) select json_group_array(value) from found"
        )
        return msgspec.json.decode(array[0][0], type=list)


def all_of(conditions: Iterable[str | None]) -> str:
    """Join conditions with `and`, skipping empty ones. With none, the result is `true`."""
    return " and ".join(f"({condition})" for condition in conditions if condition) or "true"


def any_of(conditions: Iterable[str]) -> str:
    """Join conditions with `or`. With none, the result is `false`."""
    return " or ".join(f"({condition})" for condition in conditions) or "false"
