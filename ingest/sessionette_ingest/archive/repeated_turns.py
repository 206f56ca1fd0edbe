"""Finds the turns of a lesser record of a conversation that its fuller record also holds.

The two come from different stores and share no ids, so turns are matched by their prompts.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from sessionette_ingest import times
from sessionette_ingest.archive.binding import among, json_list
from sessionette_ingest.archive.provenance import Provenance

# The two stores read the clock at slightly different moments.
_MILLISECONDS_APART = 60_000

_PAIRS = f"""
    with pairs (lesser_id, fuller_id) as (
        select subject, value from _annotations where subject {among("?1")} and name = 'repeated_in'
        union
        select value, subject from _annotations where subject {among("?1")} and name = 'repeats')
    select lesser.id, fuller.id from pairs
    cross join sessions as lesser on lesser.id = lesser_id
    cross join sessions as fuller on fuller.id = fuller_id
    cross join _stated on session_id = fuller.id and standing > {Provenance.REDACTED}
    where lesser.id != fuller.id
"""
_ENTRIES = """
    select seq, key, timestamp, kind, iif(role = 'user', text, null)
    from messages where session_id = :id
    union all
    select seq, key, timestamp, 'call', null from tool_calls where session_id = :id
    union all
    select copy.seq, key, copy.timestamp, coalesce(kind, 'call'), iif(role = 'user', text, null)
    from _copies as copy left join messages using (key)
    where :with_copies and copy.session_id = :id and copy.seq is not null
        and messages.session_id is not :id
    order by 1
"""


@dataclass
class _Turn:
    """A prompt and what follows it. The first turn of a session may lack its prompt."""

    prompt: str = ""
    sent: list[str] = field(default_factory=list)  # all the text on the person's side
    times: list[str] = field(default_factory=list)
    keys: list[int] = field(default_factory=list)
    is_answered: bool = False


def repeated(
    connection: sqlite3.Connection, changed: Iterable[str]
) -> Iterator[tuple[str, str, list[int]]]:
    """Yield each lesser record that has such turns, its fuller record, and the turns' keys."""
    for lesser, fuller in connection.execute(_PAIRS, [json_list(changed)]).fetchall():
        family = connection.execute(
            "select id from sessions where id = ?1 or (parent_id = ?1 and relation = 'subagent')",
            [fuller],
        ).fetchall()
        known = [
            turn for (member,) in family for turn in _turns(connection, member, with_copies=True)
        ]
        end = max((time for turn in known for time in turn.times), default=None)
        held = (turn for turn in _turns(connection, lesser) if _is_among(turn, known, end))
        if keys := [key for turn in held for key in turn.keys]:
            yield lesser, fuller, keys


def _turns(
    connection: sqlite3.Connection, session_id: str, with_copies: bool = False
) -> list[_Turn]:
    turns: list[_Turn] = []
    entries = connection.execute(_ENTRIES, {"id": session_id, "with_copies": with_copies})
    for _, key, timestamp, kind, sent in entries:
        is_opening = kind in ("prompt", "task")
        if is_opening or not turns:
            turns.append(_Turn(prompt=(sent or "").strip() if is_opening else ""))
        turn = turns[-1]
        turn.keys.append(key)
        turn.sent += [sent] if sent else []
        turn.times += [timestamp] if timestamp else []
        turn.is_answered |= kind in ("reply", "thinking", "call")
    return turns


def _is_among(turn: _Turn, known: list[_Turn], end: str | None) -> bool:
    """Tell whether a turn is one of those known, and not the same words said after their `end`."""
    lateness = times.milliseconds_between(end, min(turn.times, default=None)) or 0
    return lateness <= _MILLISECONDS_APART and any(
        other.is_answered >= turn.is_answered and any(turn.prompt in text for text in other.sent)
        for other in known
    )
