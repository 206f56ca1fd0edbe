-- title: Loaded but never used
-- description: The skills, MCP servers and subagents that an agent listed in the matching sessions,
--   and used in none of them. Tokens are what the description adds to each request. The link is to
--   its latest listing. A subagent whose transcript is missing may have used one.
with listings as materialized (
  select id, session_id, seq, timestamp, source from messages
  where id in (select message_id from _extensions where event = 'loaded') and {{ filters(messages) }}
),
loaded as (
  select source, kind, name, count(distinct session_id) as sessions, max(timestamp) as last_loaded,
    tokens, session_id, seq
  from listings cross join _extensions on message_id = listings.id
  group by source, kind, name
),
used as materialized (select distinct source, kind, name from {{ extension_uses }})
select source, kind, name, sessions, tokens, last_loaded, session_id, seq
from loaded
where sessions >= cast(:least_sessions as integer)
  -- A skill can be run as a command, and named with or without its plugin.
  and not exists (
    select 1 from used
    where used.source = loaded.source
      and (used.kind = loaded.kind or (used.kind, loaded.kind) = ('command', 'skill'))
      and (used.name = loaded.name or substr(used.name, instr(used.name, ':') + 1) = loaded.name
           or substr(loaded.name, instr(loaded.name, ':') + 1) = used.name))
  -- What the agent's latest listings leave out has been removed already.
  and julianday(last_loaded) >= (
    select julianday(max(last_loaded)) - 7 from loaded as other
    where other.source = loaded.source and other.kind = loaded.kind)
order by tokens desc, source, kind, name
