-- title: Where an error occurred
-- description: The calls that failed with one signature, or with any, newest first. The cost is
--   each call's part in avoidable_cost.
select
  session_id,
  seq,
  timestamp,
  workspace,
  tool,
  substr(command, 1, 400) as command,
  file_path,
  (select round(sum(cost_usd), 6) from waste
   where session_id = tool_calls.session_id and seq = tool_calls.seq and cause = 'error') as cost_usd
from tool_calls
where signature is not null
  and signature between :signature and iif(:signature = '', char(1114111), :signature)
  and {{ filters(tool_calls) }}
order by timestamp desc, session_id, seq desc
