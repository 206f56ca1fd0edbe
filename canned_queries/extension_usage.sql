-- title: Skills, MCP servers, subagents and commands
-- description: How often each is used and fails. Result tokens are what its calls returned, at four
--   characters a token. The cost of turns is that of every turn that used it, so rows overlap.
-- chart: bar y=name:ordinal x=uses:quantitative color=kind
with by_turn as (
  select kind, name, session_id, count(*) as uses, sum(status is 'error') as failures,
    sum((select length(output) from tool_calls where id = uses.call_id)) as characters,
    (select cost_usd from turns
     where session_id = uses.session_id and prompt_id = uses.prompt_id) as cost_usd,
    max(timestamp) as last_used
  from {{ extension_uses }}
  where :kind = '' or kind = :kind
  group by kind, name, session_id, prompt_id
)
select kind, name, sum(uses) as uses, count(distinct session_id) as sessions,
  sum(failures) as failures, sum(characters) / 4 as result_tokens,
  round(sum(cost_usd), 4) as cost_of_turns_usd, max(last_used) as last_used
from by_turn
group by kind, name
order by uses desc, kind, name
