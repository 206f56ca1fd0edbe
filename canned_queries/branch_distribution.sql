-- title: Sessions per branch
-- description: A session that changed branch counts once for each branch that it used.
-- chart: bar y=branch:ordinal x=sessions:quantitative color=workspace
select
  branch,
  workspace,
  count(*) filter (where coalesce(relation, '') not in ('subagent', 'work_item')) as sessions,
  count(*) filter (where relation is 'subagent') as subagents,
  min(started_at) as first_seen,
  max(ended_at) as last_seen
from (
  select id, source, workspace, relation, used.branch,
    used.first_seen as started_at, used.last_seen as ended_at
  from sessions join _session_branches as used on used.session_id = sessions.id
) as visits
where (:branch = '' or exists (select 1 from json_each(choices(:branch)) where branch glob value))
  and {{ session_filters(visits) }}
group by workspace, branch
order by sessions desc, last_seen desc, workspace, branch
