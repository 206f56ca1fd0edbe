"""Finds the cells of a column that is named like a secret, in a table, CSV or SQL `insert`."""

import re
from collections.abc import Iterator

from sessionette.sharing.redaction.findings import Finding, Rule, text_of
from sessionette.sharing.redaction.names import STEMS, kind_named
from sessionette.sharing.redaction.shapes import (
    found_at,
    is_chosen,
    is_generated,
    is_phrase,
    is_word,
    line_before,
)

_Span = tuple[int, int]
# One cell, with the separator after it. Markdown, psql and box drawing first; spaces last.
_CELLS = [
    re.compile(rf"""[ ]*+("(?:[^"]|"")*+"|(?:\\.|(?!{separator}).)*+)(?:{separator}|$)""".encode())
    for separator in (r"\|", "│", "\t", ",", ";", " {2,}")
]
_NUMBER = re.compile(rb" *\d+(?:\t|\xe2\x86\x92)|")  # as agents show a file's lines
_LINE = re.compile(rb"\n([^\n\x1b]{1,2000}+)")
_IN_CODE = re.compile(
    rb"(?: *\d+(?:\t|\xe2\x86\x92))?[ +-]?(?:\t| {8})|[^\n]{0,999}[,;)](?:\r?\n| +(?:#|//) )"
)
_RULER = re.compile(rb"[-+=|: \r\x80-\xbf\xe2]+")
_HEADING = re.compile(r"(?:[\w.#/()-]{1,40}+ ?){0,3}+")
_SQL_VALUE = re.compile(
    rb"""\s*+('(?:[^'\x1b]|'')*+'|"[^"\x1b]*+"|(?:[^,()\x1b]|\([^()]*\))*+)\s*([,)])"""
)
_SQL_ROW = re.compile(rb"\s*,?\s*\(")
_LONGEST_ROW = 4000


def _cells(cell: re.Pattern[bytes], data: bytes, start: int, end: int) -> list[_Span]:
    number = _NUMBER.match(data, start, end)
    is_numbered = number and (b"\t" not in cell.pattern or data[start : start + 1] == b" ")
    cells = cell.finditer(data, number.end() if number and is_numbered else start, end)
    return [_bare(data, *found.span(1)) for found in cells if found[0]]


def _bare(data: bytes, start: int, end: int) -> _Span:
    """Narrow a cell to its value, without the padding and quotes."""
    end = start + len(data[start:end].rstrip())
    is_quoted = end - start > 1 and data[start] == data[end - 1] and data[start] in b"\"'`"
    return (start + 1, end - 1) if is_quoted else (start, end)


def _cell(kind: str, data: bytes, span: _Span) -> Iterator[Finding]:
    value = text_of(data[slice(*span)])
    is_plain = len(value) >= 6 and is_word(value) and not kind_named(value)
    is_words = is_phrase(value) and value.count(" ") > 1
    is_password = kind in ("password", "secret") and (is_plain or is_words or value.isdigit())
    if is_generated(value) or is_chosen(value) or is_password:
        yield from found_at(kind, data, *span)


def _table(match: re.Match[bytes]) -> Iterator[Finding]:
    data, start = match.string, match.start() - len(line_before(match, 400))
    if _IN_CODE.match(data, start):
        return
    for cell in _CELLS:
        spans = _cells(cell, data, start, match.end())
        headings = [text_of(data[slice(*span)]).strip("*") for span in spans]
        if sum(map(bool, headings)) > 1 and all(map(_HEADING.fullmatch, headings)):
            column = sum(end <= match.start() for _, end in spans)
            if column < len(spans) and (kind := _kind_of(headings[column])):
                yield from _column(kind, cell, match, column, len(spans))
            return


def _kind_of(heading: str) -> str | None:
    return None if heading in ("Pass", "PASS") else kind_named(heading)  # as against "Fail"


def _column(
    kind: str, cell: re.Pattern[bytes], header: re.Match[bytes], column: int, width: int
) -> Iterator[Finding]:
    """Yield a column's cells, down to the table's end or the next heading of a secret."""
    data, end = header.string, header.end()
    needs_ruler = header[0].rstrip().endswith(b"|")  # or else it is a row, and not a header
    while line := _LINE.match(data, end):
        end = line.end()
        if _RULER.fullmatch(line[1]):
            needs_ruler = False
            continue
        spans = _cells(cell, data, *line.span(1))
        if needs_ruler or len(spans) <= column or abs(len(spans) - width) > 1:
            return
        texts = [text_of(data[slice(*span)]) for span in spans]
        if all(map(_HEADING.fullmatch, texts)) and any(
            _kind_of(text) for text in texts if not is_chosen(text)
        ):
            return
        yield from _cell(kind, data, spans[column])


def _insert(match: re.Match[bytes]) -> Iterator[Finding]:
    kinds = [kind_named(name.strip()) for name in text_of(match[1]).split(",")]
    data, end = match.string, match.end()
    while any(kinds) and (row := _SQL_ROW.match(data, end)):
        end = row.end()
        for kind in kinds:
            if not (value := _SQL_VALUE.match(data, end, end + _LONGEST_ROW)):
                return
            end = value.end()
            if kind and (text := re.compile(rb"'((?:[^']|'')+)'").search(data, *value.span(1))):
                yield from _cell(kind, data, text.span(1))


RULES = [
    Rule(
        STEMS,
        r"""[\w ()-]{2,30}+["`*]{0,2} *+(?:(?:[|\t,;]|│|(?<=  ))[^\n={]{0,400}+)?\r?(?=\n)""",
        _table,
    ),
    # psql's expanded display
    Rule(
        ["\npassword "],
        r"\npassword +\| (\S{1,200})(?![^\n])",
        lambda match: _cell("password", match.string, match.span(1)),
    ),
    Rule(
        ["insert into "],
        r"(?i:insert into) [^\s(]{1,99} ?\(([^()]{1,999})\)\s*(?i:values)",
        _insert,
    ),
]
