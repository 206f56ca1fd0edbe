"""The statistics and findings that several pages show, each read once for a state of the archive.

They are the same for every visitor, so a page must check its permissions before it asks for them.
"""

import asyncio
import time
from collections.abc import Hashable, Mapping, Sequence
from functools import partial

from datasette_sessionette.pages.visit import Visit
from sessionette import dates
from sessionette.db.sql import Row
from sessionette.reports import stats
from sessionette.reports.insights import finders
from sessionette.reports.insights.finding import Finding


async def answers(
    visit: Visit, values: Mapping[str, str], names: Sequence[str]
) -> dict[str, list[Row]]:
    """Run canned queries side by side, and return the rows of each."""
    meaning = _meaning(values)

    async def answer(name: str) -> dict[str, list[Row]]:
        collect = partial(stats.collect, values=values, names=[name])
        return await visit.reads.remembered("statistics", (name, meaning), collect)

    parts = await asyncio.gather(*map(answer, reversed(names)))  # the last take longest
    return {name: rows for part in reversed(parts) for name, rows in part.items()}


async def overview(visit: Visit, values: Mapping[str, str]) -> Row:
    """Return the totals for these filters."""
    (row,) = (await answers(visit, values, ["overview"]))["overview"]
    return row


async def findings(visit: Visit, values: Mapping[str, str]) -> list[Finding]:
    """Return the insights for these filters."""
    find = partial(finders.collect, values=values)
    return await visit.reads.remembered("insights", _meaning(values), find)


def _meaning(values: Mapping[str, str]) -> Hashable:
    """Return the filters with all that they depend on: the time zone, and the times they name."""
    now = dates.local_now()
    window = dates.since(values.get("since", ""), now), dates.until(values.get("until", ""), now)
    return tuple(values.items()), window, time.tzname, now.tzname(), now.utcoffset()
