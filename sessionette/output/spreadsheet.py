"""CSV in which no cell runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

# Spreadsheets skip leading white space, and some take the full-width signs too.
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_NUMBER = re.compile(r"-?\d+(\.\d+)?(e[-+]?\d+)?", re.ASCII)


def cell(value: Any) -> Any:
    """Return a value that is safe in a cell: a formula gets a leading `'`, and bytes become hex."""
    if isinstance(value, str) and _FORMULA.match(value) and not _NUMBER.fullmatch(value):
        return f"'{value}"
    return value.hex() if isinstance(value, bytes) else value


def lines(rows: Iterable[Iterable[Any]]) -> Iterator[str]:
    """Yield each row as a line of CSV, with its cells made safe."""
    for row in rows:
        line = io.StringIO()
        csv.writer(line).writerow(map(cell, row))
        yield line.getvalue()
