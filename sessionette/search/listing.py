"""Answers a query that has no words, by listing the sessions or calls that its filters allow."""

from sessionette.db import conditions
from sessionette.db.clauses import SqlRunner, all_of
from sessionette.search.plan import Plan, searched_tables
from sessionette.search.ranking import Ranking, gather
from sessionette.search.row_scoring import Match
from sessionette.search.scope import Scope


def sessions(runner: SqlRunner, plan: Plan, scope: Scope) -> Ranking:
    """Return the sessions that the plan's filters allow.

    A subagent whose parent is missing is listed only if it is asked for, or nothing else fits. That
    way a count of sessions, in a facet or a chart, is what its link lists, and no link is empty.
    """
    candidates = gather(_matches(runner, plan, scope), scope)
    run_by_people = [c for c in candidates if not scope[c.session_id].is_subagent]
    asked_for = "session" in plan.filters or "subagent" in plan.filters.get("is", ())
    if plan.strict or asked_for or (not run_by_people and (plan.filters or any(plan.window))):
        return Ranking(candidates)
    return Ranking(run_by_people, [c for c in candidates if scope[c.session_id].is_subagent])


def _matches(runner: SqlRunner, plan: Plan, scope: Scope) -> list[Match]:
    """Return matches that stand for each branch of a session.

    If the filters name calls, the match is the branch's newest call that meets them.
    """
    if scope.filters_calls:
        statements = [
            "select 'tool_calls', id, session_id, branch, max(timestamp), count(*) from tool_calls "
            f"where {all_of(scope.call_conditions())} group by +session_id, branch"
        ]
    elif any(plan.window) or "in" in plan.filters:
        statements = [
            f"select 'sessions', 0, session_id, branch, max(timestamp) from {text_table.name} "
            f"where {all_of(conditions.on_rows(runner.bind, plan, text_table.name))} "
            "group by +session_id, branch"
            for text_table in searched_tables(Plan(filters=plan.filters))
            if text_table.name != "sessions"
        ]
    else:
        branch = all_of([conditions.on_branch(runner.bind, plan.filters)])
        allowed = scope.condition("session_id")
        statements = [
            "select 'sessions', 0, * from ("
            "select session_id, branch, last_seen from _session_branches "
            f"union all select id, null, ended_at from sessions) "
            f"where {branch} and {allowed}"
        ]
    return [Match(*row) for statement in statements for row in runner.rows(statement)]
