"""The texts that are embedded: a session's outline, its title and summary, and its prose."""

import re
import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from sessionette.db.text_tables import IS_NAMED
from sessionette_ingest.archive.keys import key_of

Span = tuple[int, int]

HEADING = "coalesce(title, '') || char(10) || coalesce(nullif(summary, title), '')"
_OF_SESSION = "from messages where session_id = (select id from sessions where number = :number)"
_TEXTS = f"""
    select 0, {HEADING} from sessions
    where number = :number and {IS_NAMED}
    union all
    select id, substr(text, 1, 50000) {_OF_SESSION}
        and kind in ('prompt', 'feedback', 'reply', 'task', 'summary', 'note')
"""
# What it is called, what was asked and how it ended, in about as much as a small model reads.
_OUTLINE = f"""
    select
        (select title from sessions where number = :number and {IS_NAMED}),
        (select substr(group_concat(text, char(10)), 1, 600) from (
            select substr(text, 1, 300) as text {_OF_SESSION} and kind in ('prompt', 'task')
            order by seq limit 50
        )),
        (select substr(text, 1, 1000) {_OF_SESSION} and kind = 'reply' and length(text) >= 300
            order by seq desc limit 1)
"""
OUTLINE = -1  # in place of a message's id
LONGEST = 500
_MOST_PER_MESSAGE = 24  # a message with more passages is pasted text
_CODE = re.compile(r"^ *(```|~~~).*?(?:^ *\1|\Z)", re.MULTILINE | re.DOTALL)
_BREAKS = ("\n\n", "\n", ". ", "。", " ")
_NO_LETTERS = re.compile(r"[\W\d_]+")
_FEWEST_BYTES = 12  # of letters, so that `yes` and `go on` are left out


class Passage(NamedTuple):
    """A text that gets one vector: an outline, or a stretch of a message or of a heading."""

    message: int  # 0 for the title and summary, or `OUTLINE`
    start: int
    end: int
    hash: int
    text: str


def of_session(connection: sqlite3.Connection, number: int) -> Iterator[Passage]:
    """Yield the passages of a session.

    A title that is only the start of the first prompt is not embedded again.
    """
    if whole := outline(connection, number):
        yield whole
    for message, text in connection.execute(_TEXTS, {"number": number}).fetchall():
        for start, end in _spans(text):
            yield Passage(message, start, end, hash_of(text[start:end]), text[start:end])


def outline(connection: sqlite3.Connection, number: int) -> Passage | None:
    """Return the text that stands for a whole session, or None if the session has no prose."""
    text = "\n".join(filter(None, connection.execute(_OUTLINE, {"number": number}).fetchone()))
    return Passage(OUTLINE, 0, len(text), hash_of(text), text) if _is_prose(text) else None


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
