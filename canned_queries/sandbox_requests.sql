-- title: Requests to leave the sandbox
-- description: The commands that Codex asked to run outside its sandbox, newest first. One that ran
--   was approved, by you or by a rule that you had saved.
select session_id, seq, timestamp, workspace, program, command,
  json_extract(input, '$.justification') as reason,
  case status when 'denied' then 'refused' when 'unknown' then 'unknown' else 'ran' end as answer
from tool_calls
where id in (select id from tool_calls where source = 'codex' and category = 'shell')
  and {{ leaves_sandbox }} and (:program = '' or program = :program)
  and {{ filters(tool_calls) }}
order by timestamp desc, session_id, seq desc
