"""`/-/commits/<hash>`: a commit, and the sessions behind it."""

import sqlite3
from typing import Any

from datasette.utils.asgi import Response

from datasette_sessionette.links import AcrossSessions
from datasette_sessionette.pages.visit import TEXT_TABLES, Visit
from sessionette.output import html
from sessionette.provenance import commit_story, tracked_files

TABLES = (*TEXT_TABLES, "commits", "commit_sessions", "commit_calls")
_PAGE_SIZE = 60
_MOST_UNFOLDED = 12


async def page(visit: Visit) -> Response:
    """Respond with a commit. The JSON lists all of its calls, and the page some at a time."""
    await visit.require([*TABLES, "artifacts"])
    visit.accept_on_permalink("offset")
    offset, links = visit.number("offset") or 0, AcrossSessions(visit.datasette)

    def read(connection: sqlite3.Connection) -> dict[str, Any]:
        story = commit_story.read(connection, visit.request.url_vars["hash"])
        if visit.format == "json":
            return story.as_json()
        sessions, total = [], 0
        for session in story.sessions:
            start, end = (max(0, at - total) for at in (offset, offset + _PAGE_SIZE))
            turns = commit_story.turns(connection, session["calls"][start:end])
            is_short = len(session["calls"]) <= _MOST_UNFOLDED
            shown = []
            for turn in turns:
                opened = [row["seq"] for row in turn.rows if row["path"] and is_short]
                calls = html.entries(turn.calls, turn.cwd, links, opened=opened)
                shown.append((turn.rows[0], turn.continued, calls))
            sessions.append((session, shown))
            total += len(session["calls"])
        repository = story.commit["repository"]
        tracked = tracked_files.of_repository(connection, repository) if visit.shows_code else {}
        return {"story": story, "sessions": sessions, "total": total, "tracked": tracked}

    data = await visit.read(read)
    if visit.format == "json":
        return visit.json(data)
    return await visit.html("commit", **data, offset=offset, size=_PAGE_SIZE)
