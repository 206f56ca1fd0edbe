-- title: Overview
-- description: The headline numbers. Sessions are those a person ran; subagents are counted apart.
--   Cost is an estimate at API list prices, and leaves out the unpriced models.
select * from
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
from {{ counted(usage) }})
