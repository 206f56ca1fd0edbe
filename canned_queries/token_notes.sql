-- title: Where tokens fall short
-- description: Why the tokens and cost of some sessions and subagents are partial or not recorded.
select
  source,
  token_note,
  count(*) filter (where relation is not 'subagent') as sessions,
  count(*) filter (where relation is 'subagent') as subagents
from sessions indexed by sessions_with_token_note
where token_note is not null and {{ session_filters(sessions) }}
group by source, token_note
order by sessions desc, source, token_note
