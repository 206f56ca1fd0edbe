"""A tracked file with the sessions and commits behind its lines."""

import sqlite3
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from msgspec import to_builtins

from sessionette.db import sql
from sessionette.db.sql import Row
from sessionette.provenance import blame
from sessionette.provenance.blame import Blame
from sessionette.provenance.tracked_files import TrackedFile
from sessionette_ingest.archive.binding import among, json_list

_MOST_BYTES = 1_000_000
_SESSIONS = f"""
    select id as session_id, title, source, model, started_at, relation
    from sessions where id {among(":ids")} order by started_at, id
"""
_SUBJECTS = f"select hash, subject from commits where hash {among(':hashes')}"


@dataclass
class FileStory:
    """A file's blame, or else why it is `not_shown`. `subjects` has those of linked commits."""

    file: TrackedFile
    blame: Blame
    sessions: list[Row] = field(default_factory=list)
    subjects: dict[str, str] = field(default_factory=dict)
    not_shown: str | None = None

    def as_json(self) -> dict[str, Any]:
        lines = to_builtins(self.blame.lines)
        found = {"lines": lines, "sessions": self.sessions, "not_shown": self.not_shown}
        return self.file.as_json() | found


def read(connection: sqlite3.Connection, file: TrackedFile) -> FileStory:
    """Blame a file as it is on disk or, if it is not there, as it is committed."""
    if reason := _why_not_shown(file):
        return FileStory(file, Blame(file.path, []), not_shown=reason)
    if place := file.on_disk():
        traced = blame.of_file(connection, place)
    else:
        traced = blame.at_head(connection, file.checkout, file.path)
    counts = Counter(line.session_id for line in traced.lines if line.session_id)
    sessions = sql.select(connection, _SESSIONS, {"ids": json_list(counts)})
    for session in sessions:
        session["lines"] = counts[session["session_id"]]
    hashes = json_list({line.commit for line in traced.lines if line.commit})
    subjects = sql.select(connection, _SUBJECTS, {"hashes": hashes})
    return FileStory(file, traced, sessions, {row["hash"]: row["subject"] for row in subjects})


def _why_not_shown(file: TrackedFile) -> str | None:
    git, place = file.checkout, file.on_disk()
    try:
        size = place.stat().st_size if place else int(git.text("cat-file", "-s", file.blob))
        if size > _MOST_BYTES:
            return "This file is over 1 MB. `sessionette blame` can trace it."
        parts = [place.read_bytes()] if place else git.stream("cat-file", "blob", file.blob)
        return "This file is not text." if b"\0" in b"".join(parts) else None
    except OSError as error:
        return f"This file cannot be read: {error.strerror}."
