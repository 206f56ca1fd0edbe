-- title: Sessions per source
-- description: Which agents you use. Prompts and tool calls are those of whole sessions.
-- chart: bar y=source:ordinal x=sessions:quantitative
select
  source,
  count(*) filter (where coalesce(relation, '') not in ('subagent', 'work_item')) as sessions,
  count(*) filter (where relation is 'subagent') as subagents,
  sum(prompt_count) as prompts,
  sum(tool_call_count) as tool_calls,
  max(ended_at) as last_active
from sessions
where {{ session_filters(sessions) }}
group by source
order by sessions desc, source
