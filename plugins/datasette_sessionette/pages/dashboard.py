"""`/-/stats`: the canned queries, as charts."""

import asyncio
from functools import partial
from typing import Any

from datasette.utils.asgi import Response

from datasette_sessionette import charts
from datasette_sessionette.links import Links
from datasette_sessionette.pages.visit import TEXT_TABLES, Visit
from sessionette import formatting
from sessionette.db import sql
from sessionette.db.filters import CANNED_KEYS
from sessionette.reports import stats

_PERIODS = {"7 days": "7 days ago", "30 days": "30 days ago", "Year": "1 year ago", "All": ""}


async def page(visit: Visit) -> Response:
    """Respond with the statistics for the request's filters, as charts or JSON."""
    await visit.require([*TEXT_TABLES, "usage", "artifacts"], stats.QUERIES)
    visit.accept_only(*CANNED_KEYS)
    values = stats.joined(visit.parameters)
    jobs = (partial(stats.collect, values=values, names=[name]) for name in stats.QUERIES)
    parts = await asyncio.gather(*map(visit.read, reversed(list(jobs))))  # the last take longest
    answers = {name: rows for part in reversed(parts) for name, rows in part.items()}
    if visit.format == "json":
        return visit.json(stats.as_json(values, answers))
    (overview,) = answers["overview"]
    links, days = visit.links, answers["cost_by_day"]

    def sessions(first: Any, last: Any) -> str:
        return links.search(**values | {"since": first, "until": last})

    return await visit.html(
        "dashboard",
        values=values,
        periods=_PERIODS,
        choices=await visit.read(stats.filter_choices),
        is_empty=not (overview["messages"] or overview["tool_calls"]),
        headlines=stats.headlines(overview),
        cost_note=formatting.cost_note(overview),
        calendar=charts.calendar(
            {r["day"]: r["prompts"] for r in answers["activity_by_day"]}, sessions
        ),
        week=charts.week(
            {
                (r["weekday"], r["hour"]): r["prompts"]
                for r in answers["activity_by_weekday_and_hour"]
            },
            lambda weekday, hour: links.data(
                "sessions_in_hour", weekday=weekday, hour=hour, **values
            ),
        ),
        cost=charts.over_time(
            {r["day"]: r["cost_usd"] or 0 for r in days}, formatting.dollars, sessions
        ),
        tokens=charts.over_time(
            {r["day"]: formatting.total_tokens(r) for r in days}, formatting.compact, sessions
        ),
        rankings=[
            (
                ranking,
                [
                    (row, _bar_link(links, values, ranking, row))
                    for row in rows[: stats.MOST_RANKED]
                ],
            )
            for ranking in stats.BAR_LISTS
            if (rows := answers[ranking.query])
        ],
    )


def _bar_link(
    links: Links, values: dict[str, str], ranking: stats.BarList, row: sql.Row
) -> str | None:
    """Return the address that a bar links to.

    An unknown workspace or model cannot be filtered by, so its bar has none.
    """
    if (label := row[ranking.label]) is None:
        return None
    if ranking.filter == "file":
        return links.file(label, **values)
    also: dict[str, dict[str, Any]] = {
        "branch": {"workspace": row.get("workspace")},
        "program": {"is": "error"},
    }
    return links.search(**values | {ranking.filter: label} | also.get(ranking.filter, {}))
