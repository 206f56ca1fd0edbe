-- title: The history of one file
-- description: Every read and edit of a path, newest first, with the prompt that led to it.
--   Give a full path, the end of one, or a glob.
select
  tool_calls.timestamp,
  action,
  value as file_path,
  tool,
  tool_calls.source,
  tool_calls.branch,
  tool_calls.session_id,
  tool_calls.seq,
  prompt.seq as prompt_seq,
  substr(prompt.text, 1, 300) as prompt
from artifacts
  cross join tool_calls using (session_id, seq)
  left join messages as prompt on prompt.id = prompt_id
where artifacts.kind = 'file' and action != 'mention' and :path != ''
  and (value = :path or replace(value, '\', '/') glob path_pattern(:path))
  and {{ filters(tool_calls) }}
order by tool_calls.timestamp desc, tool_calls.seq desc
