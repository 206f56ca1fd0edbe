"""Works out which file, and which moment, a person means."""

import os
import sqlite3

from sessionette.provenance.recovery.events import Place
from sessionette.provenance.recovery.touches import Touches
from sessionette.transcript.reading import Transcript
from sessionette_ingest import paths
from sessionette_ingest.errors import SessionetteError

_MOST_NAMED = 5
_LAST_TIME = """
    select max(timestamp) from (
        select timestamp from messages where session_id = :id and seq <= :seq
        union all select timestamp from tool_calls where session_id = :id and seq <= :seq)
"""


def end_at(connection: sqlite3.Connection, at: str) -> Place:
    """Return the entry that `ID:SEQ` names, or the last one of `ID`."""
    prefix, _, number = at.rpartition(":")
    has_seq = bool(prefix) and number.isdecimal()
    transcript = Transcript(connection, prefix if has_seq else at)
    seq = int(number) if has_seq else max(transcript.seqs, default=0)
    if seq not in transcript.seqs:
        raise SessionetteError(f"Session {transcript.id} has no entry {seq}.")
    (timestamp,) = connection.execute(_LAST_TIME, {"id": transcript.id, "seq": seq}).fetchone()
    if timestamp is None:
        raise SessionetteError(f"Session {transcript.id} does not record when things happened.")
    return Place(timestamp, transcript.id, seq)


def paths_meant(touches: Touches, typed: str, end: Place | None) -> list[str]:
    """List the full paths of the one file that is meant, the last touched first."""
    files = {
        path: events
        for path, file in touches.named(paths.name(typed)).items()
        if (events := [event for event in file.events if not end or event.place <= end])
    }
    here = os.path.expanduser(typed)
    for full in (typed, os.path.abspath(here), os.path.realpath(here)):
        if full in files:
            return [full]
    ending = [part for part in paths.segments(typed) if part != "."]
    found = [path for path in files if paths.segments(path)[-len(ending) :] == ending]
    if not found:
        hint = " Try the end of the path." if files else ""
        raise SessionetteError(
            f"No read or change of {typed} is recorded{' by then' if end else ''}.{hint}"
        )
    found.sort(key=lambda path: files[path][-1].place, reverse=True)
    if end:
        own = [p for p in found if any(e.place.session_id == end.session_id for e in files[p])]
        found = own or found
    named = touches.named(paths.name(typed))
    if different := [
        p for p in found if named[p].identities.isdisjoint(named[found[0]].identities)
    ]:
        some = ", ".join([found[0], *different][:_MOST_NAMED])
        more = ", …" if len(different) >= _MOST_NAMED else ""
        raise SessionetteError(
            f"Different files end in {typed}: {some}{more}. Give more of the path."
        )
    return found
