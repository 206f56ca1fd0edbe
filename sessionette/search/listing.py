"""What a query with no words matches: the sessions, or the calls, that its filters allow."""

from sessionette.search import filters
from sessionette.search.clauses import Reader, all_of
from sessionette.search.matching import Match
from sessionette.search.plan import Plan
from sessionette.search.ranking import Ranking, gather
from sessionette.search.scope import Scope
from sessionette.search.sources import sources_of


def sessions(reader: Reader, plan: Plan, scope: Scope) -> Ranking:
    """A subagent whose parent is missing is listed if it is asked for, or nothing else fits.

    So a count of sessions, in a facet or a chart, is what its link lists, and no link is empty.
    """
    candidates = gather(_matches(reader, plan, scope), scope)
    run_by_people = [c for c in candidates if not scope[c.session_id].is_subagent]
    asked_for = "session" in plan.filters or "subagent" in plan.filters.get("is", ())
    if plan.strict or asked_for or (not run_by_people and (plan.filters or any(plan.window))):
        return Ranking(candidates)
    return Ranking(run_by_people, [c for c in candidates if scope[c.session_id].is_subagent])


def _matches(reader: Reader, plan: Plan, scope: Scope) -> list[Match]:
    """One for each branch of a session: its newest matching call, if the filters name calls."""
    if scope.filters_calls:
        statements = [
            "select 'tool_calls', id, session_id, branch, max(timestamp), count(*) from tool_calls "
            f"where {all_of(scope.call_conditions())} group by +session_id, branch"
        ]
    elif any(plan.window) or "in" in plan.filters:
        statements = [
            f"select 'sessions', 0, session_id, branch, max(timestamp) from {source.table} "
            f"where {all_of(filters.on_rows(reader.bind, plan, source.table))} "
            "group by +session_id, branch"
            for source in sources_of(Plan(filters=plan.filters))
            if source.table != "sessions"
        ]
    else:
        branch = all_of([filters.on_branch(reader.bind, plan.filters)])
        allowed = scope.condition("session_id")
        statements = [
            "select 'sessions', 0, * from ("
            "select session_id, branch, last_seen from _session_branches "
            f"union all select id, null, ended_at from sessions) "
            f"where {branch} and {allowed}"
        ]
    return [Match(*row) for statement in statements for row in reader.rows(statement)]
