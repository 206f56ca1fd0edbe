-- title: The history of one file
-- description: The reads and changes of a path, newest first, with the prompt that led to each.
--   Give a full path, the end of one, or a glob. It follows a moved file back to its earlier names.
--   Some changes made through the shell are missed.
with recursive earlier (path, until) as (
  select moved_from, timestamp from edits
  where moved_from is not null
    and (path = :path or replace(path, '\', '/') glob path_pattern(:path))
  union
  select moved_from, timestamp from earlier join edits using (path)
  where moved_from is not null and timestamp <= until
),
touches as (
  select session_id, seq, path, action, via, lines_added, lines_removed, moved_from from edits
  union all
  select session_id, seq, value, action, 'tool', null, null, null from artifacts
  where kind = 'file' and action = 'read'
),
matching as (
  select *, null as until from touches
  where path = :path or replace(path, '\', '/') glob path_pattern(:path)
    or moved_from = :path or replace(moved_from, '\', '/') glob path_pattern(:path)
  union all
  select touches.*, until from touches join earlier using (path)
  where exists (select 1 from earlier)
)
select distinct
  tool_calls.timestamp,
  action,
  matching.path as file_path,
  tool,
  tool_calls.source,
  tool_calls.branch,
  tool_calls.session_id,
  tool_calls.seq,
  prompt.seq as prompt_seq,
  substr(prompt.text, 1, 300) as prompt,
  via,
  lines_added,
  lines_removed,
  moved_from
from matching
  cross join tool_calls using (session_id, seq)
  left join messages as prompt on prompt.id = prompt_id
where :path != '' and (until is null or tool_calls.timestamp <= until)
  and {{ filters(tool_calls) }}
order by tool_calls.timestamp desc, tool_calls.seq desc
