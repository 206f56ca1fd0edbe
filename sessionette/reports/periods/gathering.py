"""Gathers the work of a period: the sessions of each project, their cost and their results."""

import math
import sqlite3
from collections import defaultdict
from collections.abc import Mapping

from sessionette import formatting
from sessionette.db import sql
from sessionette.reports import stats
from sessionette.reports.periods import conversation, deliveries
from sessionette.reports.periods.model import Commit, Project, Report, SessionWork
from sessionette.reports.periods.period import Period
from sessionette.reports.periods.selection import Selection, in_period
from sessionette_ingest.archive.binding import among, json_list
from sessionette_ingest.archive.families import IS_ATTACHED

TABLES = ("sessions", "messages", "tool_calls", "usage", "turns", "edits", "artifacts")
LINKED_TABLES = ("commits", "commit_calls", "commit_sessions")

# The root of subagents whose session is missing is the topmost of them that is there.
_ACTIVE = f"""
    with recursive active as materialized (
        select session_id, workspace, min(timestamp) as started_at, max(timestamp) as ended_at,
            sum(cost_usd) as cost_usd, sum(is_request) as requests
        from (
            select session_id, workspace, timestamp, cost_usd, 1 as is_request
            from usage where {in_period("usage")}
            union all select session_id, workspace, timestamp, null, 0
            from messages where kind in ('prompt', 'task', 'reply') and {in_period("messages")}
            union all select session_id, workspace, timestamp, null, 0
            from tool_calls where {in_period("tool_calls")})
        group by session_id, workspace),
    line (session_id, ancestor, depth) as (
        select session_id, session_id, 0 from active
        union select session_id, parent.id, depth + 1
        from line join sessions as child on child.id = ancestor
            join sessions as parent on parent.id = child.parent_id
        where child.relation {IS_ATTACHED} and depth < 100)
    select active.*, root.id as root, title, source,
        (select token_note from sessions where id = session_id) as token_note,
        iif(relation = 'subagent', parent_id, null) as missing_parent
    from active join (select session_id, ancestor, max(depth) from line group by 1)
        using (session_id) join sessions as root on root.id = ancestor
    order by active.started_at, session_id
"""
_FILES = f"""
    select count(distinct path) as files from edits
    where session_id {among(":members")} and not undone and {{{{ filters(edits) }}}}
"""


def gather(
    connection: sqlite3.Connection,
    values: Mapping[str, str],
    period: Period,
    with_linked: bool = True,
) -> Report:
    """Return the report of a period, under the filters in `values`."""
    values = {**values, **period.bounds}
    selection = Selection(connection, values)
    families = defaultdict(list)
    for row in selection.rows(_ACTIVE):
        families[row["workspace"], row["missing_parent"] or row["root"]].append(row)
    projects: dict[str | None, Project] = {}
    work_of: dict[str, SessionWork] = {}
    for (workspace, _), members in families.items():
        if work := _session_work(selection, members):
            projects.setdefault(workspace, Project(workspace)).sessions.append(work)
            work_of |= {row["session_id"]: work for row in members}
    for workspace, project in projects.items():
        project.cost_usd = _cost(
            [row for (name, _), members in families.items() if name == workspace for row in members]
        )
    for workspace, delivery in deliveries.find(selection, with_linked):
        project = projects.setdefault(workspace, Project(workspace))
        if isinstance(delivery, Commit):
            project.commits.append(delivery)
        else:
            project.pull_requests.append(delivery)
            cited = {delivery.session_id, *(s for c in delivery.commits for s in c.session_ids)}
            for name in cited & work_of.keys():
                if delivery.number not in work_of[name].pull_requests:
                    work_of[name].pull_requests.append(delivery.number)
    (overview,) = stats.collect(connection, values, ["overview"])["overview"]
    is_unknown = overview["unpriced_models"] or overview["unmetered_sessions"]
    return Report(
        period.name,
        values,
        overview["cost_usd"] or (None if is_unknown else 0.0),
        bool(overview["cost_is_lower_bound"]),
        formatting.cost_note(overview),
        sorted(projects.values(), key=lambda each: (-(each.cost_usd or 0), each.workspace or "")),
    )


def _session_work(selection: Selection, members: list[sql.Row]) -> SessionWork | None:
    """Describe a session with its subagents. One that only saw a `/clear` or the like is None."""
    first, ids = members[0], [row["session_id"] for row in members]
    is_orphaned = bool(first["missing_parent"])
    work = SessionWork(
        first["root"],
        first["title"],
        first["source"],
        first["started_at"],
        max(row["ended_at"] for row in members),
        _cost(members),
        token_note=next(filter(None, (row["token_note"] for row in members)), None),
        is_unmetered=_is_unmetered(members),
        subagents=sum(is_orphaned or name != first["root"] for name in ids),
        is_orphaned=is_orphaned,
        files_changed=selection.rows(_FILES, members=json_list(ids))[0]["files"],
    )
    if not is_orphaned:
        conversation.describe(selection, work)
    has_work = work.requests or work.last_reply or work.subagents or work.files_changed
    return work if has_work or any(row["requests"] for row in members) else None


def _is_unmetered(rows: list[sql.Row]) -> bool:
    return any(row["token_note"] for row in rows) and not any(row["requests"] for row in rows)


def _cost(rows: list[sql.Row]) -> float | None:
    """Add up the rows' costs. The sum is None if no request was recorded, or none has a price."""
    costs = [row["cost_usd"] for row in rows if row["requests"]]
    if _is_unmetered(rows) or (costs and all(cost is None for cost in costs)):
        return None
    return round(math.fsum(cost or 0 for cost in costs), 4)
