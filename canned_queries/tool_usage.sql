-- title: Most-used tools, with error rates
-- description: A command that exits with a non-zero code is an error. A call that you refused is not.
-- chart: bar y=tool:ordinal x=calls:quantitative color=category
select
  tool,
  max(category) as category,
  count(*) as calls,
  count(*) filter (where status = 'error') as errors,
  count(*) filter (where status = 'denied') as denied,
  round(100.0 * count(*) filter (where status = 'error') / count(*), 1) as error_percent
from tool_calls
where {{ filters(tool_calls) }}
group by tool
order by calls desc, tool
