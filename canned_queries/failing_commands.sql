-- title: Commands that fail most
-- description: Runs are grouped by program, so "uv run pytest -k x" and "uv run pytest" count as one.
-- chart: bar y=program:ordinal x=failures:quantitative
select
  program,
  failures,
  runs,
  round(100.0 * failures / runs, 1) as failure_percent,
  (select command from tool_calls where id = example_id) as example
from (
  select
    program,
    count(*) filter (where status = 'error') as failures,
    count(*) as runs,
    max(id) filter (where status = 'error') as example_id
  from tool_calls
  where program is not null
  and {{ filters(tool_calls) }}
  group by program
)
where failures > 0
order by failures desc, program
