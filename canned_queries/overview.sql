-- title: Overview
-- description: The headline numbers. Sessions are those a person ran; subagents are counted apart.
--   Cost is an estimate. It leaves out unpriced models and subagents that left no usage.
select *,
  unmetered_subagents or underpriced_requests or unpriced_models is not null
    or partly_metered_sessions or unmetered_sessions as cost_is_lower_bound
from
(select
  count(*) filter (where coalesce(relation, '') not in ('subagent', 'work_item')) as sessions,
  count(*) filter (where relation is 'subagent') as subagents,
  count(distinct workspace) as workspaces
from sessions
where {{ session_filters(sessions) }}),
(select
  coalesce(sum(n) filter (where kind = 'prompt'), 0) as prompts,
  coalesce(sum(n), 0) as messages
from {{ counted(messages) }}),
(select
  coalesce(sum(n), 0) as tool_calls,
  coalesce(sum(n) filter (where status = 'error'), 0) as errors
from {{ counted(tool_calls) }}),
(select
  coalesce(sum(input_tokens), 0) as input_tokens,
  coalesce(sum(output_tokens), 0) as output_tokens,
  coalesce(sum(cache_read_tokens), 0) as cache_read_tokens,
  coalesce(sum(cache_write_tokens), 0) as cache_write_tokens,
  round(sum(cost_usd), 4) as cost_usd,
  group_concat(distinct coalesce(model, 'unknown')) filter (where cost_usd is null) as unpriced_models
from {{ counted(usage) }}),
(select coalesce(sum(runs), 0) as unmetered_subagents
from {{ unmetered_subagents }} cross join sessions on id = session_id
where {{ session_filters(sessions) }}),
(select count(*) as underpriced_requests
from usage indexed by usage_underpriced
where cost_is_lower_bound and {{ filters(usage) }}),
(select {{ token_gaps }}
from sessions indexed by sessions_with_token_note
where token_note is not null and {{ session_filters(sessions) }})
