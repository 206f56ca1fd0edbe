"""Limits the size of one value in SQL that we did not write.

Building a huge value is a single step, which no time limit can interrupt.
"""

import re
import sqlite3
import weakref
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from sessionette_ingest import limits
from sessionette_ingest.archive.derived.longest_row import longest_row

REFUSAL = (
    f"A value or row in this query is over the limit of "
    f"{limits.SQL_VALUE_BYTES // limits.MEGABYTE} MB. Select less at once, as with substr()."
)
_CONVERSION = re.compile(r"%[-+ #0!,]*(\*|\d*)(?:\.(\*|\d*))?l*(.)", re.DOTALL)


def apply(connection: sqlite3.Connection) -> None:
    """Set the limit, with room for the archive's longest row to be selected and sorted by."""
    most = limits.SQL_VALUE_BYTES + 2 * longest_row(connection)
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, min(most, 2**31 - 1))


class Printf:
    """SQLite's printf(), but refusing a result that is over the limit.

    Its own gives NULL instead, and can first spend seconds on repeating a character.
    """

    def __init__(self) -> None:
        self._plain: sqlite3.Connection | None = None

    def __call__(self, *arguments: Any) -> Any:
        if not arguments or arguments[0] is None:
            return None
        if self._plain is None:
            self._plain = sqlite3.connect(":memory:", check_same_thread=False)
            self._plain.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, limits.SQL_VALUE_BYTES)
            weakref.finalize(self, self._plain.close)
        plain, marks = self._plain, ", ".join("?" * len(arguments))
        repeats = (
            plain.execute("select abs(cast(? as integer))", [count]).fetchone()[0] or 0
            for count in _repeats(arguments)
        )
        with suppress(sqlite3.DataError):
            if sum(repeats) <= limits.SQL_VALUE_BYTES:
                # With the prefix, NULL means too long, and never empty.
                call = f"select printf('.' || {marks})"
                if (text := plain.execute(call, arguments).fetchone()[0]) is not None:
                    return text[1:]
        raise OverflowError  # which SQLite reports as a value that is too big


def _repeats(arguments: Sequence[Any]) -> Iterator[Any]:
    """Yield how often each `%c` among printf()'s arguments is to repeat its character."""
    template, *values = arguments
    remaining = iter(values)
    text = template.decode("latin-1") if isinstance(template, bytes) else str(template)
    for width, precision, kind in _CONVERSION.findall(text):
        if width == "*":
            next(remaining, None)
        count = next(remaining, None) if precision == "*" else precision
        if kind == "c":
            yield count
        if kind not in "%n":
            next(remaining, None)
