-- title: Avoidable cost
-- description: Each cache miss, repeated read, large output, long turn, loop, refusal and failed
--   call, with an estimate of what it could have saved. No dollar is in two rows. Give a cause to
--   see only that.
select
  waste.session_id,
  waste.seq,
  waste.timestamp,
  cause,
  round(cost_usd, 6) as cost_usd,
  tokens,
  request_count as requests,
  tool,
  program,
  coalesce(substr(command, 1, 200), file_path) as target,
  waste.workspace
from waste left join tool_calls
  on tool_calls.session_id = waste.session_id and tool_calls.seq = waste.seq
  and cause not glob 'cache_*'
where (:cause = '' or cause = :cause) and {{ filters(waste) }}
order by cost_usd desc, waste.session_id, waste.seq
