-- title: Committed lines, by model
-- description: Each model's share of the lines added by commits in HEAD, which is a lower bound, and
--   how many of its lines survive there.
-- chart: bar y=model:ordinal x=agent_lines:quantitative
select
  model,
  count(distinct hash) as commits,
  sum(lines) as agent_lines,
  round(100.0 * sum(lines) / (select sum(lines_added) from {{ head_commits }}), 1) as agent_percent,
  sum(surviving_lines) as surviving_lines,
  round(100.0 * sum(surviving_lines) / sum(lines), 1) as surviving_percent
from {{ agent_lines }}
group by model
order by agent_lines desc, model
