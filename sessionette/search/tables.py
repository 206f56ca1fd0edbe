"""The query language as a condition on one of the tables, for `?_q=`."""

import sqlite3

from sessionette import dates, sql
from sessionette.search import filters, needles
from sessionette.search.clauses import Parameters, Reader, all_of, any_of
from sessionette.search.engine import Search
from sessionette.search.plan import Plan
from sessionette.search.sources import sources_of

TABLES = ("sessions", "messages", "tool_calls")


def condition(connection: sqlite3.Connection, plan: Plan, table: str) -> tuple[str, Parameters]:
    """Sessions are those that a search finds. In the other tables each row is judged by itself."""
    bind = Parameters()
    with sql.snapshot(connection):
        if table != "sessions":
            return all_of(_row_conditions(Reader(connection), bind, plan, table)), bind
        candidates = Search(connection, plan, dates.local_now()).ranking.candidates
    return f"id in {bind.among(candidate.session_id for candidate in candidates)}", bind


def _row_conditions(reader: Reader, bind: Parameters, plan: Plan, table: str) -> list[str | None]:
    sources = [source for source in sources_of(plan) if source.table == table]
    if not sources:
        return ["false"]
    found = {
        term: needles.find(reader, sources, term, plan, term in plan.terms).condition(
            bind, *sources
        )
        for term in (*plan.terms, *plan.excluded_terms)
    }
    required = [found[term] for term in plan.terms if term.quoted]
    wanted = required or ([any_of(found[term] for term in plan.terms)] if plan.terms else [])
    unwanted = [found[term] for term in plan.excluded_terms]
    for chosen, conditions in ((plan.filters, wanted), (plan.excluded_filters, unwanted)):
        for _, of_session in filters.on_sessions(bind, chosen):
            conditions.append(f"session_id in (select id from sessions where {of_session})")
        of_calls = list(filters.on_calls(bind, chosen))
        if of_calls and table != "tool_calls":
            of_calls = [
                f"session_id in (select session_id from tool_calls where {all_of(of_calls)})"
            ]
        conditions += of_calls
    unwanted += filter(None, [filters.on_branch(bind, plan.excluded_filters)])
    negated = [f"not coalesce({condition}, false)" for condition in unwanted]
    return [*wanted, *negated, *filters.on_rows(bind, plan, table)]
