"""The calls that touched a file, grouped under the prompts that led to them."""

import sqlite3
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from sessionette.db import canned
from sessionette.db.sql import Row
from sessionette.transcript.entries import StoredCall
from sessionette.transcript.reading import Transcript


@dataclass
class Turn:
    """A prompt, and the calls after it that touched the file."""

    session: Row
    prompt: str | None
    prompt_seq: int | None
    calls: list[StoredCall]  # in the order in which they were made

    @property
    def cwd(self) -> str | None:
        return self.session["cwd"]  # type: ignore[no-any-return]

    @property
    def changing(self) -> list[int]:
        """The `seq` of each call that has a diff."""
        return [call.seq for call in self.calls if call.diffs]


@dataclass
class FileHistory:
    """One page of the calls that touched a file, both as rows and grouped into turns."""

    path: str
    total: int
    next: int | None
    paths: Counter[str]  # that matched, with how often
    rows: list[Row]
    turns: list[Turn]

    def as_json(self) -> dict[str, Any]:
        calls = {(call.session_id, call.seq): call for turn in self.turns for call in turn.calls}
        events = [
            row
            | {
                "diff": [
                    line
                    for edit in calls[row["session_id"], row["seq"]].diffs
                    if edit.path == row["file_path"]
                    for line in edit.lines
                ]
            }
            for row in self.rows
        ]
        return {"path": self.path, "total": self.total, "next": self.next, "events": events}


def read(
    connection: sqlite3.Connection,
    path: str,
    filters: Mapping[str, str],
    changes_only: bool,
    offset: int,
    limit: int,
) -> FileHistory:
    """Return one page of the history of the files that match `path`, newest first."""
    found = canned.load()["file_history"].run(connection, {**filters, "path": path}).dicts()
    rows = [row for row in found if row["action"] != "read" or not changes_only]
    paths = Counter(row["file_path"] for row in rows)
    shown, end = rows[offset : offset + limit], offset + limit
    turns = []
    for _, group in groupby(shown, key=lambda row: (row["session_id"], row["prompt_seq"])):
        touches = list(group)
        transcript = Transcript(connection, touches[0]["session_id"])
        calls = [
            e
            for e in transcript.entries(row["seq"] for row in touches)
            if isinstance(e, StoredCall)
        ]
        for call in calls:
            call.keep_diffs_of({row["file_path"] for row in touches if row["seq"] == call.seq})
        turns.append(
            Turn(transcript.session, touches[0]["prompt"], touches[0]["prompt_seq"], calls)
        )
    return FileHistory(path, len(rows), end if end < len(rows) else None, paths, shown, turns)
