"""Decides who owns a row that several sessions hold.

Forks and resumes copy history. Each row is stored once, and every session that holds it has a claim
on record, so ownership can move to the original even after the files are gone.
"""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import Any

from msgspec import Struct

from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.rows import ENTRY_PLACE, TABLES
from sessionette_ingest.archive.tables import Place, Stored, Tables

_COLUMNS = ", ".join(["key", "session_id", "table_name", "inherited", *ENTRY_PLACE])


class Claim(Struct, gc=False):
    """A record that a session holds a row, and where in that session the row belongs."""

    key: int
    session_id: str
    table: str
    inherited: bool
    place: Place


def claims_of(tables: Tables, session_id: str) -> dict[int, Claim]:
    """Return a session's claims, by the key of the row."""
    rows = tables.connection.execute(
        f"select {_COLUMNS} from _copies where session_id = ?", [session_id]
    )
    return {row[0]: _claim(row) for row in rows}


def record(tables: Tables, claims: Iterable[Claim], replace: bool) -> None:
    """Store claims. One that is already there is overwritten only if `replace` is set."""
    width, padding = 4 + len(ENTRY_PLACE), [None] * len(ENTRY_PLACE)
    tables.connection.executemany(
        f"insert or {'replace' if replace else 'ignore'} into _copies ({_COLUMNS}) "
        f"values ({', '.join('?' * width)})",
        ((c.key, c.session_id, c.table, c.inherited, *c.place, *padding)[:width] for c in claims),
    )


def withdraw(tables: Tables, session_id: str, key: int) -> bool:
    """Drop a session's claim to a row, and return whether another session still has one."""
    execute = tables.connection.execute
    execute("delete from _copies where session_id = ? and key = ?", [session_id, key])
    return execute("select 1 from _copies where key = ?", [key]).fetchone() is not None


def settle(tables: Tables, keys: Iterable[int]) -> tuple[dict[int, Stored], set[str]]:
    """Give each row to the session with the best claim: not inherited, then most senior.

    Returns the rows by key, and the ids of the sessions that gained or lost one.
    """
    rows = tables.connection.execute(
        f"select {_COLUMNS} from _copies where key {AMONG} order by key",
        [json_list(keys)],
    )
    seniority = cache(lambda session_id: _seniority(tables, session_id))
    best = {
        key: min(claims, key=lambda claim: (claim.inherited, seniority(claim.session_id)))
        for key, claims in groupby(map(_claim, rows.fetchall()), key=lambda claim: claim.key)
    }
    settled: dict[int, Stored] = {}
    changed: set[str] = set()
    for table in TABLES.values():
        settled |= tables.with_keys(table, (c.key for c in best.values() if c.table == table.name))
    for key, stored in settled.items():
        claim = best[key]
        if (stored.session_id, stored.place) != (claim.session_id, claim.place):
            settled[key] = tables.move(stored, claim.session_id, claim.place)
            changed |= {stored.session_id, claim.session_id}
    return settled, changed


def _claim(row: Any) -> Claim:
    return Claim(row[0], row[1], row[2], bool(row[3]), row[4 : 4 + len(TABLES[row[2]].place)])


def _seniority(tables: Tables, session_id: str) -> tuple[bool, str, str, str]:
    """Return a sort key that puts the likeliest original first.

    Where no file marks the copy, the original is not a subagent, began first and ended first.
    """
    subagent, first, last = tables.connection.execute(
        """
        select (select relation from _stated where session_id = :id) is 'subagent',
               min(timestamp), max(timestamp)
        from (select timestamp from messages where session_id = :id
              union all
              select timestamp from _copies where session_id = :id and table_name = 'messages')
        """,
        {"id": session_id},
    ).fetchone()
    return subagent, first or "", last or "", session_id
