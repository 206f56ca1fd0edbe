"""`/-/files`: every read and edit of a path, across agents and sessions."""

import sqlite3
from typing import Any

from datasette.utils.asgi import Response

from datasette_sessionette.links import AcrossSessions
from datasette_sessionette.pages.visit import TEXT_TABLES, Visit
from sessionette.db.filters import CANNED_KEYS
from sessionette.output import html
from sessionette.provenance import file_history
from sessionette.reports import stats

_PAGE_SIZE = 40
_MOST_SUGGESTED = 40


async def page(visit: Visit) -> Response:
    """Respond with a file's history or, without a `path`, with the most edited files."""
    await visit.require([*TEXT_TABLES, "artifacts", "edits"], ["file_history", "most_edited_files"])
    visit.accept_only("path", "offset", "changes", *CANNED_KEYS)
    filters, path = stats.joined(visit.parameters), visit.text("path").strip()
    offset, changes = visit.number("offset") or 0, visit.flag("changes")

    def read(connection: sqlite3.Connection) -> dict[str, Any]:
        if not path:
            files = stats.collect(connection, filters, ["most_edited_files"])["most_edited_files"]
            return {"path": None, "files": files[:_MOST_SUGGESTED]}
        history = file_history.read(connection, path, filters, changes, offset, _PAGE_SIZE)
        if visit.format == "json":
            return history.as_json()
        links = AcrossSessions(visit.datasette)
        turns = [
            (turn, html.entries(turn.calls, turn.cwd, links, opened=turn.changing))
            for turn in history.turns
        ]
        return {"path": path, "history": history, "turns": turns}

    data = await visit.read(read)
    if visit.format == "json":
        return visit.json(data)
    return await visit.html("files", **data, filters=filters, offset=offset, size=_PAGE_SIZE)
