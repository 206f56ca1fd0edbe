"""Turns a search into a condition on one table, for `?_q=` on Datasette's table pages."""

import sqlite3

from sessionette import dates
from sessionette.db import conditions, sql
from sessionette.db.clauses import Parameters, SqlRunner, all_of, any_of
from sessionette.search import language, readings, term_lookup
from sessionette.search.engine import Search
from sessionette.search.plan import Plan, searched_tables

TABLES = ("sessions", "messages", "tool_calls")


def condition(connection: sqlite3.Connection, plan: Plan, table: str) -> tuple[str, Parameters]:
    """Return the SQL condition that selects a plan's rows of `table`, and its parameters.

    In `sessions` it selects those that a search finds. Elsewhere each row is judged by itself.
    """
    bind = Parameters()
    with sql.snapshot(connection):
        readings.choose(plan, connection)
        language.check_sources(plan, connection)
        if table != "sessions":
            return all_of(_row_conditions(SqlRunner(connection), bind, plan, table)), bind
        candidates = Search(connection, plan, dates.local_now()).ranking.candidates
    return f"id in {bind.among(candidate.session_id for candidate in candidates)}", bind


def _row_conditions(
    runner: SqlRunner, bind: Parameters, plan: Plan, table: str
) -> list[str | None]:
    text_tables = [text_table for text_table in searched_tables(plan) if text_table.name == table]
    if not text_tables:
        return ["false"]
    found = {
        term: term_lookup.find(runner, text_tables, term, plan, term in plan.terms).condition(
            bind, *text_tables
        )
        for term in (*plan.terms, *plan.excluded_terms)
    }
    required = [found[term] for term in plan.terms if term.quoted]
    wanted = required or ([any_of(found[term] for term in plan.terms)] if plan.terms else [])
    unwanted = [found[term] for term in plan.excluded_terms]
    for chosen, clauses in ((plan.filters, wanted), (plan.excluded_filters, unwanted)):
        for _, of_session in conditions.on_sessions(bind, chosen):
            clauses.append(f"session_id in (select id from sessions where {of_session})")
        of_calls = list(conditions.on_calls(bind, chosen))
        if of_calls and table != "tool_calls":
            of_calls = [
                f"session_id in (select session_id from tool_calls where {all_of(of_calls)})"
            ]
        clauses += of_calls
    unwanted += filter(None, [conditions.on_branch(bind, plan.excluded_filters)])
    negated = [f"not coalesce({condition}, false)" for condition in unwanted]
    return [*wanted, *negated, *conditions.on_rows(bind, plan, table)]
