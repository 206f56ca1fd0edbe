-- title: Most-edited files
-- description: Successful edits, writes and patches, by any agent.
select
  file.key as file_path,
  max(workspace) as workspace,
  count(*) as edits,
  count(distinct session_id) as sessions,
  max(timestamp) as last_edited
from tool_calls, json_each(files) as file
where files is not null and category != 'read' and file.value != 'read'
  and status not in ('error', 'denied')
  and {{ filters(tool_calls) }}
group by file.key
order by edits desc, file.key
