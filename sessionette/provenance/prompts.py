"""Finds what a person asked for, given any entry that followed from it."""

import sqlite3
from typing import NamedTuple

from sessionette.transcript.go_ahead import is_go_ahead

_LAST_REQUEST = """
    select session_id, seq, kind, text from messages
    where id = (select prompt_id from tool_calls where session_id = ?1 and seq = ?2)
"""
_DELEGATED_BY = """
    select parent_id, parent_seq from sessions where id = ? and relation = 'subagent'
"""
_PROMPTS_BEFORE = """
    select session_id, seq, kind, text from messages
    where session_id = ? and seq < ? and kind = 'prompt' and not undone order by seq desc
"""
_DEEPEST_SUBAGENT = 20


class Said(NamedTuple):
    """A message, with its place."""

    session_id: str
    seq: int
    kind: str
    text: str


def requests_behind(connection: sqlite3.Connection, session_id: str, seq: int) -> list[Said]:
    """List the prompt that led to a call, and then the brief of each subagent on the way to it."""
    found: list[Said] = []
    place = (session_id, seq)
    for _ in range(_DEEPEST_SUBAGENT):
        found[:0] = map(Said._make, connection.execute(_LAST_REQUEST, place))
        if not (parent := connection.execute(_DELEGATED_BY, place[:1]).fetchone()):
            break
        place = tuple(parent)
    return found


def prompt_behind(connection: sqlite3.Connection, session_id: str, seq: int) -> Said | None:
    """Return the prompt that led to a call or, if that is not known, a subagent's brief."""
    return next(iter(requests_behind(connection, session_id, seq)), None)


def prompt_continued_by(connection: sqlite3.Connection, prompt: Said) -> Said | None:
    """For a prompt that only says to go ahead, return the last one that said more."""
    if not is_go_ahead(prompt.text):
        return None
    earlier = map(Said._make, connection.execute(_PROMPTS_BEFORE, prompt[:2]).fetchall())
    return next((said for said in earlier if not is_go_ahead(said.text)), None)
