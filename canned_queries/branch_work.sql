-- title: The work on one branch
-- description: Each session that did something on the branch, newest first, with what it changed
--   there. The branch can be a glob, such as fix/*.
select
  min(work.timestamp) as started_at,
  work.session_id,
  title,
  work.workspace,
  work.branch,
  count(*) filter (where what = 'prompt') as prompts,
  count(*) filter (where what = 'call') as tool_calls,
  count(distinct value) filter (where what = 'file') as files_changed,
  -- A commit whose hash is unknown is named by its subject.
  group_concat(iif(value glob '*[^0-9a-f]*', '"' || value || '"', value), ' ')
    filter (where what = 'commit') as commits
from (
  select session_id, timestamp, source, workspace, branch, 'prompt' as what, null as value
  from messages where kind = 'prompt'
  union all
  select session_id, timestamp, source, workspace, branch, 'call', null from tool_calls
  union all
  select session_id, timestamp, source, workspace, branch, kind, value
  from artifacts join tool_calls using (session_id, seq)
  where action in ('add', 'edit', 'write', 'delete', 'create')
) as work join sessions on sessions.id = work.session_id
where work.branch is not null
  and {{ filters(work) }}
group by work.session_id, work.branch
order by started_at desc
