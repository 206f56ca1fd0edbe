-- title: Agents' lines that survive
-- description: For each repository, the lines that agents wrote in commits in HEAD, and how many of
--   them git blame still finds there.
-- chart: bar y=repository:ordinal x=surviving_percent:quantitative
select
  repository,
  sum(lines) as agent_lines,
  sum(written.surviving_lines) as surviving_lines,
  round(100.0 * sum(written.surviving_lines) / sum(lines), 1) as surviving_percent
from {{ agent_lines }} join commits using (hash)
group by repository
order by agent_lines desc, repository
