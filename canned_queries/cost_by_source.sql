-- title: Tokens and cost by agent
-- description: Cost is an estimate. It leaves out unpriced models and subagents that left no usage.
--   The last columns count sessions whose tokens are partial or not recorded.
-- chart: bar y=source:ordinal x=cost_usd:quantitative
with used as (
  select
    source,
    sum(n) as requests,
    sum(input_tokens) as input_tokens,
    sum(output_tokens) as output_tokens,
    sum(cache_read_tokens) as cache_read_tokens,
    sum(cache_write_tokens) as cache_write_tokens,
    round(sum(cost_usd), 4) as cost_usd,
    group_concat(distinct coalesce(model, 'unknown')) filter (where cost_usd is null) as unpriced_models
  from {{ counted(usage) }}
  group by source
),
noted as (
  select source, {{ token_gaps }}
  from sessions indexed by sessions_with_token_note
  where token_note is not null and {{ session_filters(sessions) }}
  group by source
)
select
  source, coalesce(requests, 0) as requests,
  input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd, unpriced_models,
  coalesce(partly_metered_sessions, 0) as partly_metered_sessions,
  coalesce(unmetered_sessions, 0) as unmetered_sessions
from (select source from used union select source from noted where unmetered_sessions)
  left join used using (source) left join noted using (source)
order by cost_usd desc, requests desc, source
