"""How large and how costly each of a session's turns was."""

import sqlite3
from bisect import bisect_right
from typing import NamedTuple


class TurnSize(NamedTuple):
    """A turn's largest context and its cost, with the `seq` of each compaction in or after it."""

    seq: int | None
    context_tokens: int | None
    cost_usd: float | None
    compactions: list[int]


def of(connection: sqlite3.Connection, session_id: str) -> list[TurnSize]:
    """Return a session's turns in order."""
    query = "select seq, context_tokens, cost_usd from turns where session_id = ? order by seq"
    rows = connection.execute(query, [session_id])
    turns = [TurnSize(seq, context, cost, []) for seq, context, cost in rows]
    later_starts = [turn.seq or 0 for turn in turns[1:]]
    query = "select seq from messages where session_id = ? and kind = 'summary' order by seq"
    for (seq,) in connection.execute(query, [session_id]) if turns else ():
        turns[bisect_right(later_starts, seq)].compactions.append(seq)
    return turns
