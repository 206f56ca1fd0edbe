-- title: Terminals and their sessions
-- description: Which terminal ran which session, newest first. It needs a session registry, such
--   as the one that "sessionette hook" keeps.
select
  terminal.value as terminal,
  sessions.id as session_id,
  title,
  workspace,
  started_at,
  ended_at
from sessions, json_each(terminals) as terminal
where {{ session_filters(sessions) }}
order by ended_at desc, terminal
