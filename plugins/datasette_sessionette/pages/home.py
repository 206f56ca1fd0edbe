"""`/`: the search box, recent sessions, headline numbers and the archive's health."""

import asyncio
import sqlite3
from pathlib import Path
from typing import Any

from datasette.utils.asgi import Response

from datasette_sessionette.pages import statistics
from datasette_sessionette.pages.visit import TEXT_TABLES, Visit
from sessionette import config, formatting
from sessionette.reports import stats
from sessionette.search.engine import newest
from sessionette.sync import feeds
from sessionette.upkeep import status
from sessionette_ingest.archive import facts


async def page(visit: Visit) -> Response:
    """Respond with the home page, or with its data as JSON."""
    await visit.require([*TEXT_TABLES, "usage", "source_files"], ["overview"])
    archive = Path(visit.datasette.get_database(visit.database).path)

    def state(connection: sqlite3.Connection) -> dict[str, Any]:
        recent = newest(connection, 12)
        is_empty = not recent.searched
        return {
            "last_ingest": facts.get(connection, "last_ingest"),
            "overdue": status.overdue_warning(connection, archive),
            "problems": status.problems(connection),
            "looked_in": feeds.followed(connection, archive, config.load()) if is_empty else None,
            "recent": recent.as_json()["results"],
        }

    data, overview = await asyncio.gather(visit.read(state), statistics.overview(visit, {}))
    data |= {"overview": overview, "cost_note": formatting.cost_note(overview)}
    if visit.format == "json":
        return visit.json(data)
    return await visit.html("home", headlines=stats.headlines(overview), **data)
