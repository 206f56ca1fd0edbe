"""A query's rows in each format, streamed."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

from sessionette import formatting
from sessionette.db.sql import Result
from sessionette.output import spreadsheet

_ROWS_THAT_SET_WIDTHS = 200
_NARROWEST = 8
_WIDEST_PADDING = 60
_GAP = "  "


def render(result: Result, format: str, width: int | None = None) -> Iterator[str]:
    """Yield the rows as CSV, JSON, NDJSON or a table. Only a table is cut, to fit `width`."""
    if format == "csv":
        return spreadsheet.lines(chain([result.columns], result.rows))
    if format == "table":
        return table(result, width)
    lines = (formatting.to_json(row, indent=None) for row in with_distinct_columns(result).dicts())
    return (f"{line}\n" for line in lines) if format == "ndjson" else _json_array(lines)


def table(result: Result, width: int | None) -> Iterator[str]:
    """Yield the lines of an aligned table, whose first rows decide the columns' widths."""
    # rich.table would hold every row in memory.
    from rich.cells import cell_len

    first = list(islice(result.rows, _ROWS_THAT_SET_WIDTHS))
    columns = list(zip(result.columns, *first, strict=True))
    widths = [max(cell_len(_text(value)) for value in column) for column in columns]
    numeric = [any(isinstance(value, int | float) for value in column) for column in columns]
    if width is None:
        widths = [min(size, _WIDEST_PADDING) for size in widths]
    else:
        _squeeze(widths, [not number for number in numeric], width - len(_GAP) * len(widths))

    def line(row: Sequence[Any]) -> str:
        cells = []
        for value, size, is_number in zip(row, widths, numeric, strict=True):
            text = (
                _text(value)
                if width is None or is_number
                else formatting.one_line(_text(value), size)
            )
            padding = " " * (size - cell_len(text))
            cells.append(padding + text if is_number else text + padding)
        return _GAP.join(cells).rstrip() + "\n"

    return map(line, chain([result.columns, ["─" * size for size in widths]], first, result.rows))


def _squeeze(widths: list[int], flexible: list[bool], room: int) -> None:
    """Narrow the widest flexible columns, in place, until they fit or can shrink no more."""
    for index, size in enumerate(widths):
        widths[index] = min(size, max(room, _NARROWEST))
    while sum(widths) > room and any(flexible):
        size, index = max((size, i) for i, size in enumerate(widths) if flexible[i])
        if size <= _NARROWEST:
            return
        widths[index] -= 1


def _text(value: Any) -> str:
    return "" if value is None else formatting.one_line(value)


def with_distinct_columns(result: Result) -> Result:
    """Return the result with `_` added to each repeated column name.

    A join can repeat a name, and a JSON object would keep only one of the values.
    """
    names: list[str] = []
    for name in result.columns:
        while name in names:
            name += "_"
        names.append(name)
    return Result(names, result.rows)


def _json_array(lines: Iterator[str]) -> Iterator[str]:
    yield "["
    for number, line in enumerate(lines):
        yield f",\n {line}" if number else line
    yield "]\n"
