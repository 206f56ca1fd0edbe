"""The `{{ … }}` in canned queries, which give them all the same filters."""

import re

from sessionette_ingest.archive.derived.tallies import TALLIES

_MACRO = re.compile(r"\{\{\s*(filters|session_filters|counted)\((\w+)\)\s*\}\}")
_WORKSPACES = (
    "(select name from workspaces, json_each(choices(:workspace))"
    " where name = value or lower(name) glob lower(value))"
)
_BRANCHES = "(select name from branches, json_each(choices(:branch)) where name glob value)"
_HOSTS = (
    "(select sessions.id from sessions, json_each(choices(:host))"
    " where lower(host) glob lower(value))"
)
_BEYOND_A_TALLY: tuple[str, ...] = ("host", "since", "until")
_QUARTERS = "('', '00:00.000Z', '15:00.000Z', '30:00.000Z', '45:00.000Z')"


def expand(statement: str) -> str:
    makers = {"filters": _filters, "session_filters": _session_filters, "counted": _counted}
    return _MACRO.sub(lambda macro: makers[macro[1]](macro[2]), statement)


def _filters(table: str, without: tuple[str, ...] = ()) -> str:
    return _optional(
        table,
        without,
        host=f"{table}.session_id in\n    {_HOSTS}",
        branch=f"{table}.branch in\n    {_BRANCHES}",
        since=f"{table}.timestamp >= since_time(:since)",
        until=f"{table}.timestamp < until_time(:until)",
    )


def _session_filters(table: str) -> str:
    on_branch = f"select session_id from _session_branches where branch in\n    {_BRANCHES}"
    return _optional(
        table,
        (),
        host=f"{table}.id in\n    {_HOSTS}",
        branch=f"{table}.id in ({on_branch})",
        since=f"{table}.ended_at >= since_time(:since)",
        until=f"{table}.started_at < until_time(:until)",
    )


def _optional(table: str, without: tuple[str, ...], **conditions: str) -> str:
    conditions = {
        "workspace": f"{table}.workspace in\n    {_WORKSPACES}",
        "source": f"{table}.source in (select value from json_each(choices(:source)))",
        **conditions,
    }
    chosen = (name for name in conditions if name not in without)
    return "\n  and ".join(f"(:{name} = '' or {conditions[name]})" for name in chosen)


def _counted(table: str) -> str:
    """The filtered rows, each standing for `n`: the tally's if it can tell, or else the table's."""
    if not (tally := TALLIES.get(table)):
        return f"(select *, 1 as n from {table} where {_filters(table)}) as {table}"
    columns = [name for name in (*tally.keys, *tally.sums) if name not in ("n", "is_priced")]
    listed = ", ".join(columns).replace("nanodollars", "cost_usd")
    without = _BEYOND_A_TALLY
    can_tell = ":host || :since || :until = ''"
    if "timestamp" in columns:
        bounds = (f"substr({end}_time(:{end}), 15) in {_QUARTERS}" for end in ("since", "until"))
        without, can_tell = without[:1], " and ".join([":host = ''", *bounds])
    # Dates go apart from the other filters, so that they are a range of the index by time.
    return f"""(
  select {listed}, n from ({tally.rows}) as {table}
  where {can_tell} and {_filters(table, without)}
  union all
  select {listed}, 1 from {table}
  where not ({can_tell}) and :host = '' and {_filters(table, _BEYOND_A_TALLY)}
  and timestamp >= since_time(:since) and timestamp < until_time(:until)
  union all
  select {listed}, 1 from {table} where :host != '' and {_filters(table)}
) as {table}"""
