-- title: Tokens and cost by branch
-- description: Cost is an estimate. It leaves out unpriced models and subagents that left no usage.
-- chart: bar y=branch:ordinal x=cost_usd:quantitative color=workspace
select
  branch,
  workspace,
  sum(n) as requests,
  sum(input_tokens) as input_tokens,
  sum(output_tokens) as output_tokens,
  sum(cache_read_tokens) as cache_read_tokens,
  sum(cache_write_tokens) as cache_write_tokens,
  round(sum(cost_usd), 6) as cost_usd
from {{ counted(usage) }}
group by workspace, branch
order by cost_usd desc, requests desc, workspace, branch
