"""Finds the sessions of one piece of work, linked by resume, fork, compaction or a registry."""

import sqlite3
from typing import NamedTuple

from sessionette.transcript.reading import Transcript
from sessionette_ingest.archive.families import IS_ATTACHED

_IS_RUN_BY_A_PERSON = f"coalesce(relation, '') not {IS_ATTACHED}"
_NEIGHBOURS = f"""
    select id from sessions where {_IS_RUN_BY_A_PERSON} and id in (
        select parent_id from sessions where id = :id and {_IS_RUN_BY_A_PERSON}
        union select id from sessions where parent_id = :id
        union select value from _annotations where subject = :id and name in ('linked', 'resumes')
        union select subject from _annotations where value = :id and name in ('linked', 'resumes'))
    order by ended_at desc
"""


class Chain(NamedTuple):
    """The linked sessions around one that was asked for, and how many were left out."""

    asked_for: Transcript
    transcripts: list[Transcript]  # oldest first
    left_out: int


def of(connection: sqlite3.Connection, prefix: str, most: int) -> Chain:
    """Return the chain that a session belongs to.

    If it has more than `most` sessions, those nearest to the one asked for are kept.
    """
    asked_for = Transcript(connection, prefix)
    found = [asked_for.id]
    for session_id in found:
        neighbours = connection.execute(_NEIGHBOURS, {"id": session_id}).fetchall()
        found += [other for (other,) in neighbours if other not in found]
    transcripts = [asked_for, *(Transcript(connection, other) for other in found[1:most])]
    transcripts.sort(key=lambda transcript: (transcript.session["started_at"] or "", transcript.id))
    return Chain(asked_for, transcripts, len(found) - len(transcripts))
