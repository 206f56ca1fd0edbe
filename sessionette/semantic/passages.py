"""The passages that are embedded: a session's title and summary, and the prose of its messages."""

import re
import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from sessionette.db.text_tables import IS_NAMED
from sessionette_ingest.archive.rows import key_of

Span = tuple[int, int]

HEADING = "coalesce(title, '') || char(10) || coalesce(nullif(summary, title), '')"
_TEXTS = f"""
    select 0, {HEADING} from sessions
    where number = :number and {IS_NAMED}
    union all
    select id, substr(text, 1, 50000) from messages
    where session_id = (select id from sessions where number = :number)
        and kind in ('prompt', 'feedback', 'reply', 'task', 'summary', 'note')
"""
LONGEST = 500
_MOST_PER_MESSAGE = 24  # a message with more passages is pasted text
_CODE = re.compile(r"^ *(```|~~~).*?(?:^ *\1|\Z)", re.MULTILINE | re.DOTALL)
_BREAKS = ("\n\n", "\n", ". ", "。", " ")
_NO_LETTERS = re.compile(r"[\W\d_]+")
_FEWEST_BYTES = 12  # of letters, so that `yes` and `go on` are left out


class Passage(NamedTuple):
    """A stretch of a message, or of a session's title and summary, that gets one vector."""

    message: int  # 0 for the title and summary
    start: int
    end: int
    hash: int
    text: str


def of_session(connection: sqlite3.Connection, number: int) -> Iterator[Passage]:
    """Yield the passages of a session.

    A title that is only the start of the first prompt is not embedded again.
    """
    for message, text in connection.execute(_TEXTS, {"number": number}).fetchall():
        for start, end in _spans(text):
            yield Passage(message, start, end, hash_of(text[start:end]), text[start:end])


def hash_of(text: str) -> int:
    return key_of("passage", text)


def _spans(text: str) -> list[Span]:
    """Return the spans of a text's prose, skipping fenced code and what is mostly not letters."""
    edges = [0, *(edge for code in _CODE.finditer(text) for edge in code.span()), len(text)]
    runs = zip(edges[::2], edges[1::2], strict=True)
    found = (span for start, end in runs for span in _cut(text, start, end))
    return [span for span in found if _is_prose(text[span[0] : span[1]])][:_MOST_PER_MESSAGE]


def _cut(text: str, start: int, end: int) -> Iterator[Span]:
    """Split a span into pieces of up to `LONGEST`, at the strongest break in each second half."""
    while end - start > LONGEST:
        found = ((text.rfind(b, start + LONGEST // 2, start + LONGEST), b) for b in _BREAKS)
        stop = next((at + len(b) for at, b in found if at > 0), start + LONGEST)
        yield start, stop
        start = stop
    yield start, end


def _is_prose(text: str) -> bool:
    letters = _NO_LETTERS.sub("", text)
    return len(letters.encode()) >= _FEWEST_BYTES and len(letters) >= 0.4 * len(text)
