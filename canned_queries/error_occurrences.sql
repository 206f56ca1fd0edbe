-- title: Where an error occurred
-- description: The calls that failed with one signature, or with any, newest first.
select session_id, seq, timestamp, workspace, tool, coalesce(command, file_path) as subject
from tool_calls
where signature is not null and (:signature = '' or signature = :signature)
  and {{ filters(tool_calls) }}
order by timestamp desc, session_id, seq desc
