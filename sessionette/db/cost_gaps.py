"""SQL that finds what a cost leaves out."""

from sessionette_ingest.archive.families import family_of
from sessionette_ingest.records import TOKEN_COLUMNS

# Of the tools in the `agent` category, these start a run. The others talk to one or wait for it.
_STARTING_TOOLS = (
    *("agent", "task", "subagent", "subagent_fork", "spawn_agent"),
    *("invoke_agent", "delegate_to_agent", "codebase_investigator"),
    *("delegate_task", "new_task", "sessions_spawn"),
)
# With one of these arguments, such a tool goes on with an earlier run or only asks about one.
_NOT_STARTING = ("resume", "task_id", "action")

_HAS_TOKENS = " + ".join(TOKEN_COLUMNS)
# Aggregates over sessions with a token note. Subagents without tokens have a count of their own.
_PARTLY_METERED = f"filter (where {_HAS_TOKENS})"
_UNMETERED = f"filter (where not {_HAS_TOKENS} and relation is not 'subagent')"
TOKEN_GAPS = f"""
  count(distinct iif(relation = 'subagent', parent_id, id)) {_PARTLY_METERED}
    as partly_metered_sessions,
  group_concat(distinct source) {_PARTLY_METERED} as partly_metered_sources,
  count(*) {_UNMETERED} as unmetered_sessions,
  group_concat(distinct source) {_UNMETERED} as unmetered_sources"""


def unmetered_subagents(condition: str = "true") -> str:
    """Return a subquery of `session_id` and `runs`, for the sessions whose id meets a condition.

    It has each subagent that answered but has no tokens, and each session that started more
    subagents than the archive holds.
    """
    return f"""(
  select id as session_id, 1 as runs from sessions as run
  where {condition} and relation = 'subagent' and input_tokens + output_tokens = 0
    and (tool_call_count
      or exists (select 1 from messages where session_id = run.id and role = 'assistant'))
  union all
  select session_id, count(*) - (
    select count(*) from sessions where parent_id = session_id and relation = 'subagent') as runs
  from tool_calls
  where {condition} and category = 'agent' and status = 'ok' and lower(tool) in {_STARTING_TOOLS}
    and not exists (select 1 from json_each(input) as argument
      where argument.key in {_NOT_STARTING} and argument.atom != '')
  group by session_id having runs > 0
)"""


# The overview's columns on what its cost leaves out, for the session `:id`.
OF_SESSION = f"""
    select *, unmetered_subagents or underpriced_requests or unpriced_models is not null
        or (select token_note from sessions where id = :id) is not null as cost_is_lower_bound
    from (
        select
            group_concat(distinct coalesce(model, 'unknown')) filter (where cost_usd is null)
                as unpriced_models,
            count(*) filter (where cost_is_lower_bound) as underpriced_requests
        from usage where session_id = :id
    ), (
        select coalesce(sum(runs), 0) as unmetered_subagents
        from {unmetered_subagents(f"session_id in ({family_of('select :id')})")}
    )
"""
