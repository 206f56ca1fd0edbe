"""Gives each session a title that tells it from the others.

A title that the agent or the person gave is kept. Otherwise the first prompt is the title. Where
other sessions open with the same words, it is cut short and followed by what only this one says.
A prompt that only names a file gets that file's heading before it.
"""

import re
import sqlite3
from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from itertools import takewhile
from operator import eq

from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes, Derived
from sessionette_ingest.archive.derived.session_metadata import ANNOTATIONS

_TITLE_CHARACTERS = 120
_SHARED_CHARACTERS = 36
# A session is compared with this many of its kind, so that thousands cost no more each than ten.
_MOST_SAMPLES = 8
_OPENING = "substr(first_prompt, 1, 100)"  # as in the index sessions_by_opening
_ALIKE = f"select id from sessions where {_OPENING} = ? order by id"
_GIVEN = ANNOTATIONS.format(columns="name, value")

# The first prompt, the next that are more than a command or a "go on", and the last reply.
_TEXTS = """
    select * from (
        select substr(text, 1, 50000) from messages
        where session_id = :id and kind in ('prompt', 'task') and (substr(text, 1, 100) = :opening
            or substr(text, 1, 1) not in ('/', '!') and length(text) > 15)
        order by seq limit 3)
    union all
    select * from (
        select substr(text, 1, 2000) from messages
        where session_id = :id and kind = 'reply' order by seq desc limit 1)
"""
_READ_OF_FILE = """
    select substr(output, 1, 500) from tool_calls
    where session_id = ?1 and status = 'ok' and substr(file_path, -length(?2)) = ?2
        and category = 'read'
    order by seq limit 1
"""
ONLY_A_FILE = re.compile(r"\[attached: (.+)\]|@(\S+)")
_HEADING = re.compile(r"(?m)^(?: *\d+[→\t])?# +(.+)")  # a read may number its lines
_JSON_STRING = re.compile(r'":\s*"((?:[^"\\]|\\.)+)')
_SENTENCE_END = re.compile(r"\n|(?<=[.!?。])\s")
# Hashes, ids and times differ between sessions, but tell a person nothing.
_NOISE = re.compile(r"[0-9a-f-]{12,}|\d{4}-\d\d-\d\d[\dT:.Z ]*")
_MARKUP = re.compile(r"</?[\w-]+>|^[\s#>*-]+|\*\*")


class Titles(Derived):
    """Fills `sessions.title`."""

    inputs = {"sessions": ("first_prompt",)}
    outputs = {"sessions": "id, title"}

    def remove(self, changes: Changes, table: str, ids: list[int]) -> None:
        leaving = f"select {_OPENING} from sessions where number {AMONG}"
        changes.stale_openings.update(changes.column(leaving, json_list(ids)))

    def refresh(self, changes: Changes) -> None:
        changed = changes.connection.execute(
            f"select id, {_OPENING} from sessions where id {AMONG} or number {AMONG}",
            [json_list(changes.stale_sessions), json_list(changes.pending(self, "sessions"))],
        ).fetchall()
        for session_id, opening in changed:
            if session_id in _samples(changes.connection, opening):
                changes.stale_openings.add(opening)
        alike = (
            (session_id, opening)
            for opening in changes.stale_openings
            for session_id in changes.column(_ALIKE, opening)
        )
        _store(changes, dict([*changed, *alike]).items())

    def rebuild(self, changes: Changes) -> None:
        everything = changes.connection.execute(f"select id, {_OPENING} from sessions")
        _store(changes, everything.fetchall())


def _samples(connection: sqlite3.Connection, opening: str | None) -> list[str]:
    return [row[0] for row in connection.execute(f"{_ALIKE} limit {_MOST_SAMPLES}", [opening])]


def _store(changes: Changes, sessions: Iterable[tuple[str, str | None]]) -> None:
    connection = changes.connection

    def texts(session_id: str, opening: str) -> list[str]:
        found = connection.execute(_TEXTS, {"id": session_id, "opening": opening})
        return [text for (text,) in found]

    @cache
    def sample_sentences(session_id: str, opening: str) -> set[str]:
        return {gist for text in texts(session_id, opening) for gist in _sentences(text)}

    for session_id, opening in sessions:
        title = dict(connection.execute(_GIVEN, {"id": session_id})).get("title")
        title = title or _from_named_file(connection, session_id, opening or "")
        if not title and opening:
            (title,) = changes.column("select first_prompt from sessions where id = ?", session_id)
            if others := set(_samples(connection, opening)) - {session_id}:
                own = texts(session_id, opening)
                # A prompt that was typed just twice is no template, and says more than a reply.
                is_habit = len(others) > 1 or opening.startswith("/")
                shared = set[str]().union(*(sample_sentences(other, opening) for other in others))
                if telling := _what_differs(own if is_habit else own[:1], shared):
                    title = f"{_one_line(opening, _SHARED_CHARACTERS)} · {telling}"
        changes.update_session(session_id, {"title": title and _one_line(title, _TITLE_CHARACTERS)})


def _from_named_file(connection: sqlite3.Connection, session_id: str, prompt: str) -> str | None:
    """For a prompt that only names a file, return the file's heading followed by the prompt."""
    if not (named := ONLY_A_FILE.fullmatch(prompt)):
        return None
    read = connection.execute(_READ_OF_FILE, [session_id, named[1] or named[2]]).fetchone()
    heading = read and _HEADING.search(read[0] or "")
    return f"{heading[1]} · {prompt}" if heading else None


def _what_differs(texts: Iterable[str], shared: Collection[str]) -> str | None:
    """Return the sentences that are not shared, from the first text that has any."""
    for number, text in enumerate(texts):
        if own := [sentence for gist, sentence in _sentences(text).items() if gist not in shared]:
            start = own[0] if number else _without_shared_start(own[0].split(), shared)
            return " ".join([start, *own[1:]])
    return None


def _without_shared_start(words: list[str], shared: Collection[str]) -> str:
    """Drop a sentence's first words, if a shared sentence begins with many of the same."""
    alike = (takewhile(bool, map(eq, words[:-1], sentence.split())) for sentence in shared)
    common = max(map(sum, alike), default=0)
    return " ".join(words[common:] if len(" ".join(words[:common])) > _SHARED_CHARACTERS else words)


@lru_cache(maxsize=512)  # a template comes again and again
def _sentences(text: str) -> Mapping[str, str]:
    """Return a text's sentences, each under the form in which it is compared."""
    # A review is answered in JSON, whose prose is in its strings.
    prose = "\n".join(_JSON_STRING.findall(text)) if text.startswith("{") else text
    parts = (_MARKUP.sub("", part).strip() for part in _SENTENCE_END.split(prose))
    return {_NOISE.sub("", part): part for part in parts if any(map(str.isalnum, part))}


def _one_line(text: str, length: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"
