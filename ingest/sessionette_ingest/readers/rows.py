"""Reads the rows of an agent's table into structs, whichever of their columns it has."""

import sqlite3
from collections.abc import Iterator
from typing import TypeVar

import msgspec

from sessionette_ingest.readers import databases
from sessionette_ingest.readers.base import ReadLog

S = TypeVar("S", bound=msgspec.Struct)


def structs(
    connection: sqlite3.Connection, table: str, shape: type[S], log: ReadLog, **equal: str
) -> Iterator[S]:
    """Yield the rows whose columns `equal` these values, oldest first.

    Only the shape's columns are selected. A null takes the field's default, and a row that does
    not fit is logged.
    """
    present = databases.columns(connection, table)
    names = ", ".join(name for name in shape.__struct_fields__ if name in present) or "null"
    condition = " and ".join(f"{column} = :{column}" for column in equal) or "true"
    query = f"select {names} from {table} where {condition} order by rowid"
    for row in connection.execute(query, equal):
        try:
            yield msgspec.convert({k: v for k, v in dict(row).items() if v is not None}, shape)
        except msgspec.ValidationError as error:
            log.bad_line(None, f"row {row[0]} of {table}: {error}")
