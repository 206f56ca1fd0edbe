-- title: Commands that fail most
-- description: Runs are grouped by program, so "uv run pytest -k x" and "uv run pytest" count as one.
-- chart: bar y=program:ordinal x=failures:quantitative
select
  program,
  failures,
  runs,
  round(100.0 * failures / runs, 1) as failure_percent,
  (select command from tool_calls
   where program = programs.program and status = 'error' and {{ filters(tool_calls) }}
   order by id desc limit 1) as example
from (
  select program, sum(n * (status = 'error')) as failures, sum(n) as runs
  from {{ counted(tool_calls) }}
  where program is not null
  group by program
) as programs
where failures > 0
order by failures desc, program
