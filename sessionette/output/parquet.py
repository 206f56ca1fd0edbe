"""A query's rows as typed Parquet.

A Parquet column has one type, while SQLite types each value, so the last row can change what a
column must be. The rows therefore wait in a temporary file until all have been seen.
"""

import pickle
import re
import sqlite3
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from sessionette.db.sql import Result
from sessionette.output.rows import with_distinct_columns
from sessionette_ingest.errors import SessionetteError

ROW_GROUP_BYTES = 16 << 20  # as Python holds them

ARROW_TYPES = {
    int: pa.int64(),
    float: pa.float64(),
    str: pa.string(),
    bytes: pa.binary(),
    datetime: pa.timestamp("ms", "UTC"),
}
_SQL_TYPES: dict[str, type] = {"integer": int, "real": float, "text": str, "blob": bytes}
_TIME_COLUMN = re.compile(r"timestamp|\w+_(at|seen)")
_STORED_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", re.ASCII)


def declared_types(connection: sqlite3.Connection, statement: str) -> dict[str, type]:
    """Return the declared type of each column of the tables that a statement names.

    A column name to which those tables give different types is left out.
    """
    words = set(re.findall(r"\w+", statement.lower()))
    found: dict[str, set[type]] = defaultdict(set)
    for (table,) in connection.execute("select name from sqlite_master where type = 'table'"):
        if table not in words:
            continue
        for name, declared in connection.execute(
            "select name, type from pragma_table_info(?)", [table]
        ):
            if kind := declared_kind(name, declared):
                found[name].add(kind)
    return {name: kinds.pop() for name, kinds in found.items() if len(kinds) == 1}


def declared_kind(column: str, sql_type: str) -> type | None:
    """Return the type of a stored column's values. Its name tells a time from other text."""
    kind = _SQL_TYPES.get(sql_type.lower())
    return datetime if kind is str and _TIME_COLUMN.fullmatch(column) else kind


def write(
    result: Result,
    file: IO[bytes],
    declared: Mapping[str, type],
    spool_folder: Path | None = None,
) -> list[str]:
    """Write the rows as Parquet, and return a warning for each column of mixed types.

    A column's values decide its type, and `declared` decides what they leave open.
    """
    if not result.columns:
        raise SessionetteError("The statement has no columns to write. Use a `select`.")
    names = with_distinct_columns(result).columns
    columns = [
        _Column(name, declared.get(original))
        for name, original in zip(names, result.columns, strict=True)
    ]
    with tempfile.TemporaryFile(dir=spool_folder) as spool:
        groups = 0
        for group in row_groups(result.rows):
            for column, values in zip(columns, group, strict=True):
                column.observe(values)
            pickle.dump(group, spool)
            groups += 1
        spool.seek(0)
        schema = pa.schema((column.name, ARROW_TYPES[column.kind]) for column in columns)
        with pq.ParquetWriter(file, schema, compression="zstd") as writer:
            for _ in range(groups):
                arrays = list(map(_Column.array, columns, pickle.load(spool)))
                writer.write_table(pa.Table.from_arrays(arrays, schema=schema))
    return [
        f"`{column.name}` holds values of several types, so it is written as "
        f"{'text' if column.kind is str else 'bytes'}. Use cast() to choose another."
        for column in columns
        if column.is_mixed
    ]


@dataclass
class _Column:
    """What has been seen of a column's values, from which its type is chosen."""

    name: str
    declared: type | None
    seen: set[type] = field(default_factory=set)
    all_times: bool = True
    fits_float: bool = True

    def observe(self, values: Sequence[Any]) -> None:
        kinds = set(map(type, values)) - {type(None)}
        self.seen |= kinds
        if str in kinds and self.all_times:
            self.all_times = all(_is_time(value) for value in values if type(value) is str)
        if int in kinds and self.fits_float:
            self.fits_float = all(float(value) == value for value in values if type(value) is int)

    @property
    def kind(self) -> type:
        """The narrowest type that holds every value exactly."""
        if not self.seen:
            return self.declared or str
        if self.seen == {str}:
            return datetime if self.all_times and self.declared is not str else str
        if self.seen == {int}:
            return float if self.declared is float and self.fits_float else int
        if self.seen <= {int, float} and self.fits_float:
            return float
        return bytes if bytes in self.seen else str

    @property
    def is_mixed(self) -> bool:
        return len(self.seen) > 1 and self.kind is not float

    def array(self, values: Sequence[Any]) -> Any:
        kind = self.kind
        if self.seen != {kind}:
            convert = _CONVERSIONS[kind]
            values = [None if value is None else convert(value) for value in values]
        return pa.array(values, ARROW_TYPES[kind])


_CONVERSIONS: dict[type, Any] = {
    int: int,
    float: float,
    str: str,
    bytes: lambda value: value if isinstance(value, bytes) else str(value).encode(),
    datetime: datetime.fromisoformat,
}


def _is_time(text: str) -> bool:
    try:
        return bool(_STORED_TIME.fullmatch(text) and datetime.fromisoformat(text))
    except ValueError:
        return False


def row_groups(rows: Iterator[Sequence[Any]]) -> Iterator[list[tuple[Any, ...]]]:
    """Yield the rows in groups of about `ROW_GROUP_BYTES`, each as a list of columns."""
    held, size = [], 0
    for row in rows:
        held.append(row)
        size += sum(map(sys.getsizeof, row), sys.getsizeof(row))
        if size >= ROW_GROUP_BYTES:
            yield list(zip(*held, strict=True))
            held, size = [], 0
    if held:
        yield list(zip(*held, strict=True))
