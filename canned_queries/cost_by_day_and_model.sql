-- title: Cost by day, agent and model
-- description: Cost is an estimate. It leaves out unpriced models and subagents that left no usage.
--   Days are local.
-- chart: bar x=day:temporal y=cost_usd color=model
select
  date(timestamp, 'localtime') as day,
  source,
  model,
  sum(n) as requests,
  round(sum(cost_usd), 6) as cost_usd
from {{ counted(usage) }}
group by day, source, model
order by day, source, model
