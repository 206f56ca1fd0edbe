-- title: Cost by commit
-- description: A turn's estimated cost, with its subagents', is split by lines among the commits
--   that it fed. Uncommitted is the rest, and includes repositories that "sessionette link" has
--   not read.
-- chart: bar y=subject:ordinal x=cost_usd:quantitative
select
  hash,
  coalesce(subject, '(uncommitted)') as subject,
  repository,
  authored_at,
  pull_request,
  agent_lines,
  count(distinct turn_id) as turns,
  round(sum(cost_usd), 6) as cost_usd
from {{ commit_costs }} left join commits using (hash)
group by hash
order by cost_usd desc, hash
