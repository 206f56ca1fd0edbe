"""Chooses whether an input is a query or pasted text, by whether the archive holds it as typed.

The filters given beside the input play no part, so that narrowing a search never changes its sense.
"""

import sqlite3

from sessionette.db import conditions
from sessionette.db.clauses import Parameters, SqlRunner
from sessionette.db.text_tables import MESSAGES, SESSIONS, TOOL_CALLS
from sessionette.formatting import one_line
from sessionette.search import echoes, language, pasted_text
from sessionette.search.plan import Plan
from sessionette_ingest.errors import UsageError

_LONGEST_MEANING = 120


def choose(plan: Plan, connection: sqlite3.Connection) -> None:
    """Turn the plan into its reading as text, if that is what the input is."""
    own_calls = echoes.of(SqlRunner(connection), plan.query)
    for reading in filter(None, (plan, plan.as_text, plan.unfiltered)):
        reading.echoes = own_calls
    if not (plan.as_text or plan.refusal):
        return
    text, plan.as_text = plan.as_text or plan, None
    try:
        language.check_sources(plan, connection)
    except UsageError as error:
        is_held = _occurs(plan, connection)
        if is_held or language.has_words(plan.query):
            _become(plan, text)
            plan.refusal, plan.fault = None, None if is_held else str(error)
        return
    if (plan.terms or not _has_valid_filters(plan, connection)) and _occurs(plan, connection):
        meaning = "; ".join(f"{name.lower()} {value}" for name, value in plan.described())
        _become(plan, text)
        plan.other_reading = one_line(meaning, _LONGEST_MEANING)


def _become(plan: Plan, other: Plan) -> None:
    for name in plan.__struct_fields__:
        setattr(plan, name, getattr(other, name))


def _occurs(plan: Plan, connection: sqlite3.Connection) -> bool:
    runner = SqlRunner(connection)
    return any(
        next(pasted_text.rows(runner, text_table, plan), None)
        for text_table in (MESSAGES, TOOL_CALLS, SESSIONS)
    )


def _has_valid_filters(plan: Plan, connection: sqlite3.Connection) -> bool:
    """Tell whether the input is more than a NOT, and each filter in it names something stored."""
    stated = language.stated_filters(plan.query)
    if not (stated or plan.date_phrase):
        return False
    bind, tests = Parameters(), list[tuple[str, str]]()
    for key, value in stated:
        if key in ("is", "source"):  # these have been checked
            continue
        one = {key: [value]}
        tests += (("sessions", condition) for _, condition in conditions.on_sessions(bind, one))
        tests += (("tool_calls", condition) for condition in conditions.on_calls(bind, one))
        if on_branch := conditions.on_branch(bind, one):
            tests.append(("_session_branches", on_branch))
    return all(
        connection.execute(f"select 1 from {table} where {condition} limit 1", bind).fetchone()
        for table, condition in tests
    )
