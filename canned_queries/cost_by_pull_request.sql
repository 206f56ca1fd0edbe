-- title: Cost by pull request
-- description: The estimated cost of each one's commits, as in cost_by_commit. It is named by the
--   branch that its merge commit names, or else by its costliest commit.
-- chart: bar y=subject:ordinal x=cost_usd:quantitative
select
  repository,
  pull_request,
  coalesce((
    select min(substr(subject, instr(subject, ' from ') + 6)) from commits
    where repository = costs.repository and pull_request = costs.pull_request
      and subject glob 'Merge pull request #* from *'
  ), subject) as subject,
  commits,
  agent_lines,
  cost_usd
from (
  select
    repository,
    pull_request,
    case
      when hash is null then '(uncommitted)'
      when pull_request is null then '(no pull request)'
      else subject
    end as subject,
    max(cost_usd), -- which picks the row that gives the subject
    count(hash) as commits,
    sum(agent_lines) as agent_lines,
    round(sum(cost_usd), 6) as cost_usd
  from (select hash, sum(cost_usd) as cost_usd from {{ commit_costs }} group by hash)
    left join commits using (hash)
  group by repository, pull_request
) as costs
order by cost_usd desc, repository, pull_request
