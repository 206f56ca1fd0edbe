-- title: Most-edited files
-- description: Changes by any agent, with an editing tool or, where they are seen, through the shell.
select
  path as file_path,
  max(workspace) as workspace,
  count(*) as edits,
  count(distinct session_id) as sessions,
  max(timestamp) as last_edited
from edits
where {{ filters(edits) }}
group by path
order by count(*) desc, path
