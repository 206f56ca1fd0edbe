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
  count(*) filter (where kind = 'prompt') as prompts,
  count(*) as messages
from messages
where {{ filters(messages) }}),
(select
  count(*) as tool_calls,
  count(*) filter (where status = 'error') as errors
from tool_calls
where {{ filters(tool_calls) }}),
(select
  coalesce(sum(input_tokens), 0) as input_tokens,
  coalesce(sum(output_tokens), 0) as output_tokens,
  coalesce(sum(cache_read_tokens), 0) as cache_read_tokens,
  coalesce(sum(cache_write_tokens), 0) as cache_write_tokens,
  round(sum(cost_usd), 4) as cost_usd,
  group_concat(distinct coalesce(model, 'unknown')) filter (where cost_usd is null) as unpriced_models
from usage
where {{ filters(usage) }})
