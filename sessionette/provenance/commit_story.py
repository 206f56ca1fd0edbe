"""A commit with the sessions, prompts and calls behind it."""

import re
import sqlite3
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from sessionette.db import sql
from sessionette.db.sql import Row
from sessionette.provenance.prompts import Said, prompt_continued_by
from sessionette.transcript.entries import StoredCall
from sessionette.transcript.reading import Transcript
from sessionette_ingest.archive.families import family_of, with_subagents
from sessionette_ingest.errors import NotFoundError, SessionetteError

_SESSIONS = """
    select session_id, title, source, model, lines, evidence
    from commit_sessions join sessions on sessions.id = session_id
    where hash = :hash order by lines desc, started_at, session_id
"""
_CALLS = """
    select commit_calls.session_id, commit_calls.seq, commit_calls.path, lines, evidence,
        tool_calls.timestamp, messages.session_id as prompt_session_id,
        messages.seq as prompt_seq, substr(messages.text, 1, 2000) as prompt
    from commit_calls join tool_calls using (session_id, seq)
        left join messages on messages.id = tool_calls.prompt_id
    where hash = :hash order by tool_calls.timestamp, commit_calls.session_id, commit_calls.seq
"""
_FILES = """
    select path, sum(lines) as agent_lines, sum(surviving_lines) as surviving_lines
    from commit_calls where hash = :hash and path not null group by path order by 2 desc, 1
"""
_PULL_REQUEST_URLS = f"""
    select distinct value from artifacts
    where kind = 'pull_request' and value like '%/' || :pull_request and session_id in (
        {family_of("select session_id from commit_sessions where hash = :hash")})
"""


@dataclass
class Turn:
    """A prompt, and the calls after it that went into the commit."""

    rows: list[Row]
    cwd: str | None
    calls: list[StoredCall]
    continued: Said | None  # what was asked before, if the prompt only says to go ahead


@dataclass
class CommitStory:
    """A row of `commits`, the files that agents wrote in it, and its sessions with their calls."""

    commit: Row
    files: list[Row]
    sessions: list[Row]

    def as_json(self) -> dict[str, Any]:
        return self.commit | {"files": self.files, "sessions": self.sessions}


def read(connection: sqlite3.Connection, prefix: str) -> CommitStory:
    """Return the story of the commit whose hash begins with `prefix`."""
    commit = _find(connection, prefix)
    urls = sql.select(connection, _PULL_REQUEST_URLS, commit)
    commit["pull_request_url"] = urls[0]["value"] if len(urls) == 1 else None
    calls, sessions = (sql.select(connection, query, commit) for query in (_CALLS, _SESSIONS))
    for session in sessions:
        family = set(with_subagents(connection, [session["session_id"]]))
        session["calls"] = [call for call in calls if call["session_id"] in family]
    return CommitStory(commit, sql.select(connection, _FILES, commit), sessions)


def turns(connection: sqlite3.Connection, calls: list[Row]) -> list[Turn]:
    """Group some of a session's `calls` under their prompts, and read each call whole."""
    found = []
    for (session_id, _), group in groupby(calls, lambda c: (c["session_id"], c["prompt_seq"])):
        rows, transcript = list(group), Transcript(connection, session_id)
        entries = transcript.entries(row["seq"] for row in rows)
        whole = [entry for entry in entries if isinstance(entry, StoredCall)]
        first = rows[0]
        prompt = Said(first["prompt_session_id"], first["prompt_seq"], "prompt", first["prompt"])
        continued = prompt_continued_by(connection, prompt) if prompt.text else None
        found.append(Turn(rows, transcript.session["cwd"], whole, continued))
    return found


def _find(connection: sqlite3.Connection, prefix: str) -> Row:
    if not re.fullmatch(r"[0-9a-fA-F]{4,64}", prefix):
        raise SessionetteError(f"`{prefix}` is not a commit's hash. Give 4 or more of its digits.")
    query = "select * from commits where hash glob :start limit 4"
    found = sql.select(connection, query, {"start": f"{prefix.lower()}*"})
    if not found:
        raise NotFoundError(
            f"No linked repository has a commit {prefix}. Run `sessionette link` in its clone."
        )
    if len(found) > 1:
        hashes = ", ".join(row["hash"][: len(prefix) + 6] for row in found)
        raise SessionetteError(f"Several commits begin with {prefix}, such as {hashes}.")
    return found[0]
