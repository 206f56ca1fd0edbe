-- title: Commands that take the most time
-- description: Time from call to result, by program. It can include waiting for your approval.
-- chart: bar y=program:ordinal x=minutes:quantitative
select
  program,
  count(*) as runs,
  round(sum(duration_ms) / 60000.0, 1) as minutes,
  round(avg(duration_ms) / 1000.0, 1) as mean_seconds
from tool_calls
where program is not null and duration_ms is not null
  and {{ filters(tool_calls) }}
group by program
order by sum(duration_ms) desc, program
