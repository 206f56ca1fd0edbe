"""Expands the `{{ … }}` macros in canned queries, which give them all the same filters."""

import re
from collections.abc import Iterable

from sessionette.db.approval_macros import EXPRESSIONS
from sessionette.db.commit_macros import SUBQUERIES
from sessionette.db.conditions import matching_names, name_condition
from sessionette.db.cost_gaps import TOKEN_GAPS, unmetered_subagents
from sessionette.db.extension_macros import EXTENSION_SUBQUERIES
from sessionette.db.filters import CANNED_KEYS
from sessionette_ingest.archive.derived.tallies import TALLIES
from sessionette_ingest.archive.families import with_parents_of

_MACRO = re.compile(r"\{\{\s*(filters|undated_filters|session_filters|counted)\((\w+)\)\s*\}\}")
_UNMETERED = re.compile(r"\{\{\s*unmetered_subagents\s*\}\}")
_DATES = ("since", "until")
_ON_EVERY_ROW = ("workspace", "branch", "source")
_QUARTERS = "('', '00:00.000Z', '15:00.000Z', '30:00.000Z', '45:00.000Z')"


def expand(statement: str) -> str:
    """Replace each macro with its SQL."""
    makers = {
        "filters": _filters,
        "undated_filters": _undated_filters,
        "session_filters": _session_filters,
        "counted": _counted,
    }
    fixed = SUBQUERIES | EXTENSION_SUBQUERIES | EXPRESSIONS | {"token_gaps": TOKEN_GAPS}
    for name, subquery in fixed.items():
        statement = subquery.join(re.split(rf"\{{\{{\s*{name}\s*\}}\}}", statement))
    statement = _UNMETERED.sub(lambda macro: unmetered_subagents(), statement)
    return _MACRO.sub(lambda macro: makers[macro[1]](macro[2]), statement)


def _filters(table: str, keys: Iterable[str] = CANNED_KEYS) -> str:
    """Return the conditions on messages, calls or requests."""

    def condition(key: str) -> str:
        if key in _DATES:
            return f"{table}.timestamp {'>=' if key == 'since' else '<'} {key}_time(:{key})"
        if key in _own_keys(table):
            return _has_name(table, key)
        return f"{table}.session_id in\n    ({_sessions_with(key)})"

    return _optional({key: condition(key) for key in keys})


def _undated_filters(table: str) -> str:
    return _filters(table, [key for key in CANNED_KEYS if key not in _DATES])


def _session_filters(table: str) -> str:
    """Return the conditions on sessions. As in a search, a subagent's match is its parent's too."""
    on_branch = (
        f"select session_id from _session_branches where {_has_name('_session_branches', 'branch')}"
    )
    special = {
        "workspace": _has_name(table, "workspace"),
        "source": _has_name(table, "source"),
        "branch": f"{table}.id in ({on_branch})",
        "since": f"{table}.ended_at >= since_time(:since)",
        "until": f"{table}.started_at < until_time(:until)",
    }
    return _optional(
        {
            key: special.get(key) or f"{table}.id in ({with_parents_of(_sessions_with(key))})"
            for key in CANNED_KEYS
        }
    )


def _counted(table: str) -> str:
    """Return a subquery of the filtered rows, each of which stands for `n` rows of the table.

    It reads the table's tally when the tally can answer the filters, and otherwise the table.
    """
    if not (tally := TALLIES.get(table)):
        return f"(select *, 1 as n from {table} where {_filters(table)}) as {table}"
    columns = [name for name in (*tally.keys, *tally.sums) if name not in ("n", "is_priced")]
    listed, own = ", ".join(columns).replace("nanodollars", "cost_usd"), _own_keys(table)
    by_session = " || ".join(f":{key}" for key in CANNED_KEYS if key not in (*own, *_DATES))
    in_tally, can_tell = own, f"{by_session} || :since || :until = ''"
    if "timestamp" in columns:
        bounds = (f"substr({end}_time(:{end}), 15) in {_QUARTERS}" for end in _DATES)
        in_tally, can_tell = (*own, *_DATES), " and ".join([f"{by_session} = ''", *bounds])
    # Dates get their own part of the union, so that SQLite can use the index by time for them.
    return f"""(
  select {listed}, n from ({tally.rows}) as {table}
  where {can_tell} and {_filters(table, in_tally)}
  union all
  select {listed}, 1 from {table}
  where not ({can_tell}) and {by_session} = '' and {_filters(table, own)}
  and timestamp >= since_time(:since) and timestamp < until_time(:until)
  union all
  select {listed}, 1 from {table} where {by_session} != '' and {_filters(table)}
) as {table}"""


def _own_keys(table: str) -> tuple[str, ...]:
    """List the filters that a row's own columns answer. Only a request always names its model."""
    return (*_ON_EVERY_ROW, "model") if table == "usage" else _ON_EVERY_ROW


def _has_name(table: str, key: str) -> str:
    return f"{table}.{key} in\n    {matching_names(key, f':{key}')}"


def _sessions_with(key: str) -> str:
    return f"select id from sessions where {name_condition(key, f':{key}')}"


def _optional(conditions: dict[str, str]) -> str:
    """Join conditions with `and`, so that each is ignored while its parameter is empty."""
    return "\n  and ".join(f"(:{key} = '' or {sql})" for key, sql in conditions.items())
