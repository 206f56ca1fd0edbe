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
    if scope.filters_calls and "in" in plan.filters:
        scope.require(m.session_id for m in _fetch(runner, _entries(runner, plan)))
    candidates = gather(_fetch(runner, _statements(runner, plan, scope)), scope)
    run_by_people = [c for c in candidates if not scope[c.session_id].is_subagent]
    asked_for = "session" in plan.filters or "subagent" in plan.filters.get("is", ())
    if plan.strict or asked_for or (not run_by_people and (plan.filters or any(plan.window))):
        return Ranking(candidates)
    return Ranking(run_by_people, [c for c in candidates if scope[c.session_id].is_subagent])


def _statements(runner: SqlRunner, plan: Plan, scope: Scope) -> list[str]:
    """Return queries for the matches that stand for each branch of a session.

    If the filters name calls, the match is the branch's newest call that meets them.
    """
    if scope.filters_calls:
        return [
            "select 'tool_calls', id, session_id, branch, max(timestamp), count(*) from tool_calls "
            f"where {all_of(scope.call_conditions())} group by +session_id, branch"
        ]
    if plan.window.until or "in" in plan.filters:
        return _entries(runner, plan)
    wanted = [
        conditions.on_branch(runner.bind, plan.filters),
        scope.condition("session_id"),
        plan.window.since and f"last_seen >= {runner.bind(plan.window.since)}",
    ]
    return [
        "select 'sessions', 0, * from ("
        "select session_id, branch, last_seen from _session_branches "
        f"union all select id, null, ended_at from sessions) where {all_of(wanted)}"
    ]


def _entries(runner: SqlRunner, plan: Plan) -> list[str]:
    """Return queries for the time of each branch's newest entry that the filters allow."""
    return [
        f"select 'sessions', 0, session_id, branch, max(timestamp) from {text_table.name} "
        f"where {all_of(conditions.on_rows(runner.bind, plan, text_table.name))} "
        "group by +session_id, branch"
        for text_table in searched_tables(Plan(filters=plan.filters))
        if text_table.name != "sessions"
    ]


def _fetch(runner: SqlRunner, statements: list[str]) -> list[Match]:
    return [Match(*row) for statement in statements for row in runner.rows(statement)]
