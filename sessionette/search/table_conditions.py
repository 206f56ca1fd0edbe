"""Turns a search into a condition on one table, for `?_q=` on Datasette's table pages."""

import sqlite3
from copy import copy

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
    lookups = term_lookup.find_all(runner, text_tables, copy(plan))
    # A pair of characters that seems to be no word is too little to list a row for.
    telling = [n for n in lookups if n.share == 1 and n.is_found] or lookups
    wanted = [n.condition(bind, *text_tables) for n in lookups if n.term.quoted]
    if lookups and not wanted:
        wanted = [any_of(lookup.condition(bind, *text_tables) for lookup in telling)]
    unwanted = [
        term_lookup.find(runner, text_tables, term, plan, forgiving=False).condition(
            bind, *text_tables
        )
        for term in plan.excluded_terms
    ]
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
