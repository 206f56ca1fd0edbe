-- title: Commands that fail most
-- description: Runs are grouped by program, so "uv run pytest -k x" and "uv run pytest" count as one. A check is judged by its output too, and a search without a match is no failure.
-- chart: bar y=program:ordinal x=failures:quantitative
select
  program,
  failures,
  runs,
  round(100.0 * failures / runs, 1) as failure_percent,
  (select command from tool_calls where id = latest) as example
from (
  select program, count(*) as failures, max(id) as latest
  from tool_calls
  where signature is not null and program is not null and {{ filters(tool_calls) }}
  group by program
) join (
  select program, sum(n) as runs from {{ counted(tool_calls) }} group by program
) using (program)
order by failures desc, program
