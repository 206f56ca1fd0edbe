"""Reads a data set's rows from an archive, redacted.

Numbers come from the archive itself, so that redaction changes no total.
"""

import json
import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cache
from typing import Any

import pyarrow as pa

from sessionette.db import sql
from sessionette.export.dataset.tables import ENTRY_KEY, Column, Table, Treatment
from sessionette.sharing import Subset
from sessionette.sharing.redaction.report import Place
from sessionette_ingest.archive.binding import json_list
from sessionette_ingest.archive.keys import subject_key

_WORDLESS_ID = re.compile(r"(?:agent|session|[\da-f]|[-_/:])+")
_ENTRY_HOLDS = """
    select 1 from messages where key = :key and instr(text, :text)
    union all
    select 1 from tool_calls where key = :key and (instr(input_text, :text) or instr(output, :text))
"""


class Rows:
    """The chosen sessions' rows. Without a redacted `copy` of the sessions, they hold no text."""

    def __init__(self, subset: Subset, copy: sqlite3.Connection | None, salt: str) -> None:
        self._subset, self._copy = subset, copy
        self._parameters = {"chosen": json_list(subset.session_ids), "salt": salt}
        self._key = cache(lambda value: subject_key(value) if isinstance(value, str) else value)
        self._session_id = cache(self._redact_id)

    def of(self, table: Table, columns: list[Column]) -> Iterator[tuple[str, Sequence[Any]]]:
        """Yield each row with its month, in order of time."""
        statement = table.statement(columns)
        converters = [self._converter(table, column) for column in columns]
        names = [column.name for column in columns]
        for month, *values in sql.run(self._subset.connection, statement, self._parameters).rows:
            row = {
                name: None if value is None else convert(value)
                for name, convert, value in zip(names, converters, values, strict=True)
            }
            if self._copy and table.prose:
                row |= self._prose(self._copy, table, row)
            yield month, list(row.values())

    def _converter(self, table: Table, column: Column) -> Callable[[Any], Any]:
        """Return a function that gives the published form of a column's values."""
        match column.treatment:
            case Treatment.PLAIN if pa.types.is_timestamp(column.type):
                return datetime.fromisoformat
            case Treatment.PLAIN:
                return lambda value: value
            case Treatment.KEY:
                return self._key
            case Treatment.JSON:
                return json.loads
            case Treatment.SESSION_ID:
                return self._session_id
            case Treatment.TOOL_NAME:
                return self._redacted(table, column).get
            case Treatment.LABEL if self._copy:
                return self._redacted(table, column).get
            case Treatment.EXTRACT if self._copy:
                return self._confirmed(self._copy, table, column).get
        return lambda value: None

    def _redacted(self, table: Table, column: Column) -> dict[str, str]:
        """Redact each distinct value once. Some, such as a commit's subject, are in no session."""
        query = f"select distinct {column.sql} from {table.rows} order by 1"
        found = sql.run(self._subset.connection, query, self._parameters).rows
        values = [row for row in found if row[0] is not None]
        self._subset.redaction.report.place = Place()
        redacted = self._subset.redaction.result(sql.Result([column.name], iter(values))).rows
        return {old: new for (old,), (new,) in zip(values, redacted, strict=True)}

    def _confirmed(self, copy: sqlite3.Connection, table: Table, column: Column) -> dict[str, str]:
        """Redact values that were cut out of entries, but omit any that the copy does not show."""
        redacted = self._redacted(table, column)
        shown = {value for (value,) in copy.execute(f"select {column.name} from {table.name}")}
        sources = f"select distinct {column.sql}, {ENTRY_KEY.sql} from {table.rows}"
        for value, key in sql.run(self._subset.connection, sources, self._parameters).rows:
            new = redacted[value]
            # A marker can keep a path or a commit from being recognised again.
            if (
                new not in shown
                and copy.execute(_ENTRY_HOLDS, {"key": key, "text": new}).fetchone()
            ):
                shown.add(new)
        return {old: new for old, new in redacted.items() if new in shown}

    def _redact_id(self, session_id: str) -> str:
        if not self._copy and not _WORDLESS_ID.fullmatch(session_id):
            return str(subject_key(session_id))
        return self._subset.redaction.id_of(session_id)

    @staticmethod
    def _prose(copy: sqlite3.Connection, table: Table, row: sql.Row) -> sql.Row:
        """Return a row's redacted texts. There are none if the copy leaves the row out."""
        key = "key" if "key" in row else "id"
        query = f"select {', '.join(table.prose)} from {table.name} where {key} = ?"
        return next(sql.run(copy, query, [row[key]]).dicts(), {})
