-- title: Most-edited files
-- description: Successful edits, writes and patches, by any agent.
select
  value as file_path,
  max(workspace) as workspace,
  count(*) as edits,
  count(distinct session_id) as sessions,
  max(timestamp) as last_edited
from artifacts join tool_calls using (session_id, seq)
where kind = 'file' and action in ('add', 'edit', 'write', 'delete')
  and {{ filters(tool_calls) }}
group by value
order by edits desc, value
