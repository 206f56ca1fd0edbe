-- title: Cost by branch
-- description: The estimated cost of the work done on each branch, and how much of it fed a commit,
--   as in cost_by_commit.
-- chart: bar y=branch:ordinal x=cost_usd:quantitative color=workspace
select
  workspace,
  branch,
  count(distinct hash) as commits,
  round(total(cost_usd) filter (where hash is not null), 6) as committed_usd,
  round(total(cost_usd) filter (where hash is null), 6) as uncommitted_usd,
  round(sum(cost_usd), 6) as cost_usd
from {{ commit_costs }}
group by workspace, branch
order by cost_usd desc, workspace, branch
