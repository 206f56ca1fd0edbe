-- title: Tokens and cost by workspace
-- description: Cost is an estimate. It leaves out unpriced models and subagents that left no usage.
-- chart: bar y=workspace:ordinal x=cost_usd:quantitative
select
  workspace,
  sum(n) as requests,
  sum(input_tokens) as input_tokens,
  sum(output_tokens) as output_tokens,
  sum(cache_read_tokens) as cache_read_tokens,
  sum(cache_write_tokens) as cache_write_tokens,
  round(sum(cost_usd), 4) as cost_usd,
  group_concat(distinct coalesce(model, 'unknown')) filter (where cost_usd is null) as unpriced_models
from {{ counted(usage) }}
group by workspace
order by cost_usd desc, requests desc, workspace
