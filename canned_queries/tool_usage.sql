-- title: Most-used tools, with error rates
-- description: A command that exits with a non-zero code is an error. A call that you refused is not.
-- chart: bar y=tool:ordinal x=calls:quantitative color=category
select
  tool,
  max(category) as category,
  sum(n) as calls,
  sum(n * (status = 'error')) as errors,
  sum(n * (status = 'denied')) as denied,
  round(100.0 * sum(n * (status = 'error')) / sum(n), 1) as error_percent
from {{ counted(tool_calls) }}
group by tool
order by calls desc, tool
