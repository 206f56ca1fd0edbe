"""Lists linked repositories and their files, with the latest work of agents in each."""

import sqlite3
from typing import Any

from sessionette.db import sql
from sessionette.db.sql import Row
from sessionette.provenance import clones, tracked_files
from sessionette.provenance.git.repository import GitError

_LATEST = """
    select repository, path_at_head as path, hash, subject, max(committed_at) as committed_at
    from _survivors join commits using (hash) join tool_calls using (key) group by 1, 2
"""
_NO_COMMIT = {"hash": None, "subject": None, "committed_at": None}


def read(
    connection: sqlite3.Connection, clone_id: int | None, part: str, offset: int, limit: int
) -> dict[str, Any]:
    """Return the `repositories`, and a page of the `files` whose path holds `part`.

    Each file has the latest commit whose agent-written lines it still holds, the newest first.
    """
    latest = {(row["repository"], row["path"]): row for row in sql.select(connection, _LATEST)}
    repositories, rows = [], list[Row]()
    for clone in clones.linked(connection):
        try:
            files, problem = tracked_files.of_clone(clone), None
        except GitError as error:
            files, problem = [], str(error)
        files = [file for file in files if part.casefold() in file.path.casefold()]
        names = {"clone": clone.id, "repository": clone.repository, "folder": clone.path}
        repositories.append(names | {"files": len(files), "problem": problem})
        if clone_id in (None, clone.id):
            rows += (
                f.as_json() | latest.get((clone.repository, f.path), _NO_COMMIT) for f in files
            )
    rows.sort(key=lambda row: row["committed_at"] or "", reverse=True)
    end = offset + limit
    page = {"files": rows[offset:end], "total": len(rows), "next": end if end < len(rows) else None}
    return {"repositories": repositories, **page}
