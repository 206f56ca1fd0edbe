-- title: Costliest sessions
-- description: Each with its subagents. Cost is an estimate. It leaves out unpriced models and
--   subagents that left no usage.
with recursive family (id, root) as (
  select id, id from sessions
  where relation is not 'subagent' or parent_id is null or parent_id not in (select id from sessions)
  union all
  select sessions.id, root from sessions join family on parent_id = family.id
  where relation = 'subagent'
),
unmetered (top, runs) as materialized (
  select root, sum(runs) from {{ unmetered_subagents }} join family on id = session_id group by root
)
select
  root as session_id,
  (select title from sessions where id = root) as title,
  workspace,
  round(sum(cost_usd), 4) as cost_usd,
  count(*) as requests,
  sum(input_tokens + output_tokens + cache_read_tokens + cache_write_tokens) as tokens,
  count(distinct session_id) filter (where session_id != root) as subagents,
  group_concat(distinct coalesce(model, 'unknown')) filter (where cost_usd is null) as unpriced_models,
  coalesce(max(runs), 0) as unmetered_subagents,
  (select token_note from sessions where id = root) as token_note
from family join usage on usage.session_id = family.id left join unmetered on top = root
where {{ filters(usage) }}
group by root
order by cost_usd desc, tokens desc, root
