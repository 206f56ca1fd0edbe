-- title: Work items
-- description: PAI / LifeOS work items, newest first, each with the Claude Code session that it
--   belongs to, where that is known.
select
  id as session_id,
  json_extract(notes, '$.slug') as slug,
  title as task,
  phase,
  json_extract(notes, '$.progress') as progress,
  json_extract(notes, '$.effort') as effort,
  parent_id,
  ended_at,
  json_extract(notes, '$.document') as document
from sessions
where source = 'pai' and {{ session_filters(sessions) }}
order by ended_at desc, id
