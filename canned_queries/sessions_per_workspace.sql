-- title: Sessions per workspace
-- description: Where the work happens. Prompts and tool calls are those of whole sessions.
-- chart: bar y=workspace:ordinal x=sessions:quantitative
select
  workspace,
  count(*) filter (where coalesce(relation, '') not in ('subagent', 'work_item')) as sessions,
  count(*) filter (where relation is 'subagent') as subagents,
  sum(prompt_count) as prompts,
  sum(tool_call_count) as tool_calls,
  max(ended_at) as last_active
from sessions
where {{ session_filters(sessions) }}
group by workspace
order by sessions desc, workspace
