-- title: Cost by kind of subagent
-- description: The estimated cost of subagents' own requests. It leaves out unpriced models and
--   subagents that left no usage.
-- chart: bar y=agent_type:ordinal x=cost_usd:quantitative
select sessions.source, coalesce(agent_type, 'unknown') as agent_type,
  count(distinct sessions.id) as runs, count(*) as requests,
  round(sum(usage.cost_usd), 4) as cost_usd,
  round(sum(usage.cost_usd) / count(distinct sessions.id), 4) as cost_per_run_usd,
  group_concat(distinct usage.model) as models
from sessions cross join usage on usage.session_id = sessions.id
where relation = 'subagent' and {{ filters(usage) }}
group by 1, 2
order by cost_usd desc, 1, 2
