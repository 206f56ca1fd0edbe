-- title: Agents' share of committed lines, by week
-- description: Of the lines added by commits in HEAD, those traced to an edit in this archive, which
--   is a lower bound, and how many of those survive. Weeks begin on Monday, in local time.
-- chart: bar x=week:temporal y=agent_percent
select
  date(authored_at, 'localtime', 'weekday 0', '-6 days') as week,
  count(*) as commits,
  sum(lines_added) as lines_added,
  coalesce(sum(lines), 0) as agent_lines,
  round(100.0 * total(lines) / sum(lines_added), 1) as agent_percent,
  coalesce(sum(surviving), 0) as surviving_lines
from {{ head_commits }} left join (
  select hash, sum(lines) as lines, sum(surviving_lines) as surviving
  from {{ agent_lines }} group by hash
) using (hash)
group by week
order by week
