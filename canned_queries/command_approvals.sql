-- title: Commands that run, and that are refused
-- description: By agent and program. A transcript shows that a command ran, but seldom whether you
--   were asked first. Plain runs begin with the program, so a rule for that prefix matches them.
select source, program,
  sum(status in ('ok', 'error')) as ran,
  sum(status in ('ok', 'error') and instr(command || ' ', program || ' ') = 1) as plain_runs,
  sum(status in ('ok', 'error') and instr(command || ' ', program || ' ') = 1
      and source = 'codex' and {{ leaves_sandbox }}) as plain_runs_outside_sandbox,
  sum(status = 'denied' and {{ denial }} = 'refused') as refused,
  sum(status = 'denied' and {{ denial }} = 'stopped') as stopped,
  sum(status = 'denied' and {{ denial }} = 'blocked') as blocked,
  count(distinct session_id) as sessions
from tool_calls
where program is not null and {{ filters(tool_calls) }}
group by source, program
order by count(*) desc, source, program
