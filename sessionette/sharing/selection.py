"""Which sessions a query selects for sharing."""

import sqlite3

from msgspec.structs import replace

from sessionette import dates
from sessionette.db import sql
from sessionette.search.engine import Search
from sessionette.search.plan import Plan
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.families import with_subagents
from sessionette_ingest.errors import SessionetteError


def choose(connection: sqlite3.Connection, plan: Plan, may_be_none: bool = False) -> list[sql.Row]:
    """Return the sessions that hold every term and meet every filter, with their subagents."""
    search = Search(connection, replace(plan, strict=True), dates.local_now())
    roots = {candidate.session_id for candidate in search.ranking.candidates}
    chosen = [member.id for member in search.scope.allowed(search.scope.families(roots))]
    if "subagent" not in plan.excluded_filters.get("is", ()):
        chosen = with_subagents(connection, chosen)
    if not (chosen or may_be_none):
        raise SessionetteError("No session matches. Every word must occur in it, as you typed it.")
    return sql.select(
        connection,
        "select id as session_id, title, workspace, started_at, parent_id, relation from sessions "
        f"where id {AMONG} order by started_at, id",
        [json_list(chosen)],
    )
