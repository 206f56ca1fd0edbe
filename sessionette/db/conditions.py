"""Turns filters into SQL. Each applies to a session, to one tool call, or to each matching row."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from sessionette.dates import Window
from sessionette.db.clauses import Parameters, all_of, any_of
from sessionette.db.filters import FILTERS, NAMES, as_one_text
from sessionette.db.sql import path_pattern
from sessionette_ingest import paths
from sessionette_ingest.archive.binding import values_of
from sessionette_ingest.archive.families import family_of
from sessionette_ingest.readers import id_prefixes, without_id_prefix

Filters = dict[str, list[str]]  # the values given for each key; any one of them will do
Condition = Callable[[Parameters, str], str]

CALL_STATES = ("error", "failed", "denied")
_MOST_VALUES = 200


class Criteria(Struct, kw_only=True):
    """The filters that must hold, those that must not, and the time in which to look."""

    filters: Filters = {}
    excluded_filters: Filters = {}
    window: Window = Window()


def matching_names(key: str, parameter: str) -> str:
    """Return a query for the stored names that the text in `parameter` selects.

    Searches and canned queries both match names by this alone, so they cannot disagree.
    """
    names = NAMES[key]
    split, stored = (
        ("choices", "name") if names.is_case_sensitive else ("name_patterns", "casefold(name)")
    )
    return (
        f"(select name from (select distinct {names.column} as name from {names.listed_in}) "
        f"where exists ({values_of(f'{split}({parameter})')} where {stored} glob value))"
    )


def name_condition(key: str, parameter: str) -> str:
    """Return the condition, on the table that a filter applies to, for the text in `parameter`."""
    names = NAMES[key]
    return names.condition.format(f"{names.column} in {matching_names(key, parameter)}")


def id_begins(bind: Parameters, start: str) -> str:
    """Return the condition that an id begins with `start`, ignoring any agent's prefix."""
    starts = (bind(prefix + start) for prefix in ("", *id_prefixes()))
    return " or ".join(f"id >= {start} and id < {start} || char(1114111)" for start in starts)


def _project(bind: Parameters, value: str) -> str:
    part = paths.as_typed(value).replace("\\", "/").casefold()
    return f"instr(casefold(replace(cwd, '\\', '/')), {bind(part)})"


def _session(bind: Parameters, value: str) -> str:
    return id_begins(bind, without_id_prefix(value))


def _file(bind: Parameters, value: str) -> str:
    pattern = bind(path_pattern(value))

    def matches(column: str) -> str:
        path = f"replace({column}, '\\', '/')"
        return f"'/' || ltrim({path}, '/') glob {pattern} or {path} glob {pattern}"

    # `files` has what was read or attempted, and `edits` adds what the shell changed.
    return (
        "(files is not null and exists "
        f"(select 1 from json_each(files) as file where {matches('file.key')})) "
        "or (command is not null and (session_id, seq) in (select session_id, seq from edits "
        f"where via = 'shell' and ({matches('edits.path')} or {matches('moved_from')})))"
    )


def _state(bind: Parameters, value: str) -> str:
    return "signature is not null" if value == "failed" else f"status = {bind(value)}"


def _session_state(bind: Parameters, value: str) -> str:
    if value == "undone":
        return "id in (select session_id from messages where undone and kind in ('prompt', 'task'))"
    return "prompts_only" if value == "prompts_only" else f"relation = {bind(value)}"


# The SQL of the filters that match no name. `in`, `is` and the dates are dealt with below.
_CONDITIONS: dict[str, Condition] = {"project": _project, "session": _session, "file": _file}


def _condition(key: str, bind: Parameters, values: Sequence[str]) -> str:
    if key in NAMES:
        return name_condition(key, bind(as_one_text(values)))
    return _either(_CONDITIONS[key], bind, values)


def _conditions(applies_to: str, bind: Parameters, filters: Filters) -> Iterator[tuple[str, str]]:
    for key, values in filters.items():
        if FILTERS[key].applies_to == applies_to and key in (*NAMES, *_CONDITIONS):
            yield key, _condition(key, bind, values)


def on_sessions(bind: Parameters, filters: Filters) -> Iterator[tuple[str, str]]:
    """Yield each key with its condition on the `sessions` table."""
    for key, condition in _conditions("session", bind, filters):
        with_family = f"id in ({family_of(f'select id from sessions where {condition}')})"
        yield key, with_family if key == "session" else condition
    if states := [value for value in filters.get("is", ()) if value not in CALL_STATES]:
        yield "is", _either(_session_state, bind, states)


def on_calls(bind: Parameters, filters: Filters) -> Iterator[str]:
    """Yield the conditions that one row of `tool_calls` must meet."""
    yield from (condition for _, condition in _conditions("call", bind, filters))
    if states := [value for value in filters.get("is", ()) if value in CALL_STATES]:
        yield _either(_state, bind, states)


def on_branch(bind: Parameters, filters: Filters) -> str | None:
    """Return the condition on a `branch` column, or None if there is no branch filter."""
    return _condition("branch", bind, filters["branch"]) if "branch" in filters else None


def on_rows(bind: Parameters, criteria: Criteria, table: str) -> list[str]:
    """Return the conditions on the branch, time and kind of each matching row of `table`."""
    since, until = criteria.window
    branch = on_branch(bind, criteria.filters)
    first, last = ("started_at", "ended_at") if table == "sessions" else ("timestamp", "timestamp")
    if branch and table == "sessions":
        branch = f"id in (select session_id from _session_branches where {branch})"
    conditions = [
        branch,
        since and f"{last} >= {bind(since)}",
        until and f"{first} < {bind(until)}",
    ]
    if table == "messages":
        for operator, chosen in (("in", criteria.filters), ("not in", criteria.excluded_filters)):
            if "in" in chosen:
                # What a person typed in answer to a call counts as a prompt.
                kinds = [*chosen["in"], *(["feedback"] if "prompt" in chosen["in"] else [])]
                conditions.append(f"kind {operator} {bind.among(kinds)}")
    return list(filter(None, conditions))


def excluded_sessions(bind: Parameters, criteria: Criteria) -> str:
    """Return the condition on `sessions` that any one of the negated filters holds."""
    unwanted = criteria.excluded_filters
    conditions = [condition for _, condition in on_sessions(bind, unwanted)]
    conditions += (
        f"id in (select session_id from tool_calls where {all_of([condition])})"
        for condition in on_calls(bind, unwanted)
    )
    if branch := on_branch(bind, unwanted):
        conditions.append(f"id in (select session_id from _session_branches where {branch})")
    return any_of(conditions)


def _either(condition: Condition, bind: Parameters, values: Sequence[str]) -> str:
    return any_of(condition(bind, value) for value in values[:_MOST_VALUES])
