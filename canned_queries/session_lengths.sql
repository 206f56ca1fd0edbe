-- title: Session length, in messages and time
-- description: The sessions that a person ran, longest first. Minutes run from the first entry to
--   the last, breaks included.
-- chart: circle x=minutes:quantitative y=messages color=source
select
  id as session_id,
  title,
  workspace,
  source,
  prompt_count as prompts,
  message_count as messages,
  tool_call_count as tool_calls,
  round((julianday(ended_at) - julianday(started_at)) * 1440, 1) as minutes
from sessions
where coalesce(relation, '') not in ('subagent', 'work_item')
  and {{ session_filters(sessions) }}
order by messages desc, id
