"""Pairs the entries of a conversation that its agent keeps both in a database and in a log.

The two share no ids. So an entry that is new to the archive is compared with what the other store
gave, and takes the key and `seq` of its twin. The database's account is the fuller, and wins.
"""

import json
from collections import defaultdict
from collections.abc import Mapping
from enum import Enum
from typing import Any

from sessionette_ingest import paths
from sessionette_ingest.archive import row_ownership
from sessionette_ingest.archive.provenance import Origin
from sessionette_ingest.archive.rows import ENTRY_PLACE, TABLES, Row, SessionRows
from sessionette_ingest.archive.tables import SEQ, Stored, Tables
from sessionette_ingest.records import Completeness

Content = Mapping[str, Any]  # a row's `content` columns, by name

_OPENING_BYTES = 40
_LINE = ENTRY_PLACE.index("line")
_ROOM = 4  # between the entries that a log has before the database does


class _Form(Enum):
    """What an entry was read from."""

    LOG = "a file of lines"
    DATABASE = "the agent's database"
    ARCHIVE = "another archive, which may have had it from either"

    @classmethod
    def of(cls, file_id: int | None, line: int | None) -> "_Form":
        return cls.LOG if line else cls.DATABASE if file_id else cls.ARCHIVE


def pair(tables: Tables, session: SessionRows, origin: Origin) -> None:
    """Rewrite a read so that its entries name, and fit between, those stored from the other."""
    stored, seqs = _stored_entries(tables, session.id)
    entries = [row for row in session.rows if row.position is not None]
    forms = {key: _Form.of(row.file_id, row.place[_LINE]) for key, row in stored.items()}
    form = _Form.of(origin.file_id, entries[0].line)
    theirs = {
        key: row for key, row in stored.items() if forms[key] != form or form is _Form.ARCHIVE
    }
    twins = dict(
        tables.connection.execute("select key, twin from _twins where session_id = ?", [session.id])
    )
    if not (theirs or twins):
        return
    claimed = {twins.get(row.key, row.key) for row in entries}
    new = [row for row in entries if twins.get(row.key, row.key) not in stored]
    unclaimed = (key for key in theirs if new and key not in claimed)
    found = _match(new, {key: tables.content_of(theirs[key]) for key in unclaimed})
    tables.connection.executemany(
        "insert or replace into _twins values (?, ?, ?)",
        ((session.id, key, twin) for key, twin in found.items()),
    )
    twins |= found
    for row in entries:
        is_outdone = row.key in twins or forms.get(row.key) is _Form.DATABASE
        row.key = twins.get(row.key, row.key)
        if is_outdone and form is _Form.LOG:
            row.grade = Completeness.STAND_IN
    if twins:
        _fit_in(entries, seqs)
        _keep_resume_command(tables, session)


def _stored_entries(tables: Tables, session_id: str) -> tuple[dict[int, Stored], dict[int, int]]:
    """Return the entries that a session owns or shares, in order, and the `seq` of each."""
    stored, claims = tables.of_session(session_id), row_ownership.claims_of(tables, session_id)
    for table in TABLES.values() if claims else ():
        stored |= tables.with_keys(table, claims.keys() - stored.keys())
    seqs = {
        key: claims[key].place[SEQ] if key in claims else row.place[SEQ]
        for key, row in stored.items()
        if row.is_whole_entry  # a stand-in is deleted when its own record comes
    }
    return {key: stored[key] for key in sorted(seqs, key=seqs.__getitem__)}, seqs


def _match(rows: list[Row], candidates: Mapping[int, Content]) -> dict[int, int]:
    """Give each row the first candidate that tells of the same thing, and return their keys."""
    waiting = defaultdict(list)
    for key, content in candidates.items():
        waiting[_gist(content)].append(key)
    found = {}
    for row in rows if waiting else ():
        content = dict(zip(TABLES[row.table].content, row.content, strict=True))
        alike = waiting[_gist(content)]
        if twin := next((key for key in alike if _agree(content, candidates[key])), None):
            alike.remove(twin)
            found[row.key] = twin
    return found


def _gist(content: Content) -> tuple[object, ...]:
    """Return what both stores say alike. They have different names for the same tools."""
    if "text" in content:
        first_line = content["text"].strip().partition(b"\n")[0]
        is_thought = content["kind"] == "thinking"
        return content["role"], is_thought, _words(first_line)[:_OPENING_BYTES]
    command = _words((content["command"] or "").encode())
    return content["category"], command, paths.name(content["file_path"] or "")


def _agree(ours: Content, theirs: Content) -> bool:
    """Tell whether two entries with one gist are the same. A log may add to a message's end."""
    if "text" in ours:
        shorter, longer = sorted((_words(ours["text"]), _words(theirs["text"])), key=len)
        return longer.startswith(shorter)
    return None in (ours["call_id"], theirs["call_id"]) or ours["call_id"] == theirs["call_id"]


def _words(text: bytes) -> bytes:
    return b"".join(text.split())


def _fit_in(entries: list[Row], seqs: Mapping[int, int]) -> None:
    """Place each new entry right after the one before it, or else at the end of the session."""
    taken = set(seqs.values())
    end, previous = max(taken, default=0), 0
    last_known = max((n for n, row in enumerate(entries) if row.key in seqs), default=-1)
    for number, row in enumerate(entries):
        if row.key in seqs:
            previous = seqs[row.key]
            continue
        if number > last_known:
            previous = end + _ROOM
        else:
            previous = end + 1 if previous + 1 in taken else previous + 1
        row.position, end = previous, max(end, previous)
        taken.add(previous)


def _keep_resume_command(tables: Tables, session: SessionRows) -> None:
    """Let a read that knows of no way to resume the session leave the other store's in place."""
    query = "select resume from _stated where session_id = ?"
    for (stated,) in tables.connection.execute(query, [session.id]):
        session.resume = session.resume or json.loads(stated)
