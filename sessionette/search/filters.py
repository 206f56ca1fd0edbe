"""Filters as SQL. Each applies to a session, to one tool call, or to each matching row."""

from collections.abc import Callable, Iterator, Sequence

from sessionette.search.clauses import Parameters, all_of, any_of
from sessionette.search.plan import Filters, Plan
from sessionette.sessions import id_begins
from sessionette.sql import path_pattern
from sessionette_ingest import paths
from sessionette_ingest.archive.families import family_of

Condition = Callable[[Parameters, str], str]

_CALL_STATES = ("error", "denied")


def _named(column: str) -> Condition:
    """In any case, and with `*` and `?` as wildcards."""

    def condition(bind: Parameters, value: str) -> str:
        glob = value.replace("[", "[[]")
        fold = "lower" if value.isascii() else "casefold"  # quicker, but knows only ASCII
        return f"{fold}({column}) glob {fold}({bind(glob)})"

    return condition


def _project(bind: Parameters, value: str) -> str:
    part = paths.as_typed(value).replace("\\", "/").casefold()
    return f"instr(casefold(replace(cwd, '\\', '/')), {bind(part)})"


def _session(bind: Parameters, value: str) -> str:
    return id_begins(bind(value.removeprefix("session-")))


def _model(bind: Parameters, value: str) -> str:
    return f"id in (select session_id from _session_models where {_named('model')(bind, value)})"


def _terminal(bind: Parameters, value: str) -> str:
    return f"exists (select 1 from json_each(terminals) where {_named('value')(bind, value)})"


def _file(bind: Parameters, value: str) -> str:
    pattern = bind(path_pattern(value))
    return (
        "files is not null and exists (select 1 from json_each(files) as file "
        f"where '/' || ltrim(replace(file.key, '\\', '/'), '/') glob {pattern} "
        f"or replace(file.key, '\\', '/') glob {pattern})"
    )


def _branch(bind: Parameters, value: str) -> str:
    return f"branch glob {bind(value)}"


def _state(bind: Parameters, value: str) -> str:
    return f"status = {bind(value)}"


def _session_state(bind: Parameters, value: str) -> str:
    if value == "undone":
        return "id in (select session_id from messages where undone and kind in ('prompt', 'task'))"
    return "prompts_only" if value == "prompts_only" else f"relation = {bind(value)}"


_OF_SESSIONS: dict[str, Condition] = {
    "workspace": _named("workspace"),
    "project": _project,
    "source": _named("source"),
    "host": _named("host"),
    "model": _model,
    "session": _session,
    "terminal": _terminal,
    "phase": _named("phase"),
}
_OF_CALLS: dict[str, Condition] = {
    "tool": _named("tool"),
    "program": _named("program"),
    "file": _file,
}


def on_sessions(bind: Parameters, filters: Filters) -> Iterator[tuple[str, str]]:
    """Each key with its condition on the `sessions` table."""
    for key, condition in _OF_SESSIONS.items():
        if key in filters:
            either = _either(condition, bind, filters[key])
            with_family = f"id in ({family_of(f'select id from sessions where {either}')})"
            yield key, with_family if key == "session" else either
    if states := [value for value in filters.get("is", ()) if value not in _CALL_STATES]:
        yield "is", _either(_session_state, bind, states)


def on_calls(bind: Parameters, filters: Filters) -> Iterator[str]:
    for key, condition in _OF_CALLS.items():
        if key in filters:
            yield _either(condition, bind, filters[key])
    if states := [value for value in filters.get("is", ()) if value in _CALL_STATES]:
        yield _either(_state, bind, states)


def on_branch(bind: Parameters, filters: Filters) -> str | None:
    return _either(_branch, bind, filters["branch"]) if "branch" in filters else None


def on_rows(bind: Parameters, plan: Plan, table: str) -> list[str]:
    """What each matching row must meet: its branch, its time and its kind."""
    since, until = plan.window
    branch = on_branch(bind, plan.filters)
    first, last = ("started_at", "ended_at") if table == "sessions" else ("timestamp", "timestamp")
    if branch and table == "sessions":
        branch = f"id in (select session_id from _session_branches where {branch})"
    conditions = [
        branch,
        since and f"{last} >= {bind(since)}",
        until and f"{first} < {bind(until)}",
    ]
    if table == "messages":
        for operator, chosen in (("in", plan.filters), ("not in", plan.excluded_filters)):
            if "in" in chosen:
                conditions.append(f"kind {operator} {bind.among(chosen['in'])}")
    return list(filter(None, conditions))


def excluded_sessions(bind: Parameters, plan: Plan) -> str:
    """The condition on `sessions` that any one of the plan's negated filters holds."""
    unwanted = plan.excluded_filters
    conditions = [condition for _, condition in on_sessions(bind, unwanted)]
    conditions += (
        f"id in (select session_id from tool_calls where {all_of([condition])})"
        for condition in on_calls(bind, unwanted)
    )
    if branch := on_branch(bind, unwanted):
        conditions.append(f"id in (select session_id from _session_branches where {branch})")
    return any_of(conditions)


def _either(condition: Condition, bind: Parameters, values: Sequence[str]) -> str:
    return any_of(condition(bind, value) for value in values[:200])
