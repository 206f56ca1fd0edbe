-- title: Corrections
-- description: Each time that a call was refused, stopped or blocked, a turn interrupted, or you
--   objected, newest first, with what you typed then or next. Blocked calls met a policy, or had
--   nobody to approve them. A plan that you sent back is of the kind plan. An objection is a prompt
--   that opens with words such as "No," or "Don't". The subject is a program or a tool.
with denied as materialized (
  select session_id, seq, timestamp, source, workspace, prompt_id, coalesce(program, tool) as subject,
    coalesce(command, file_path) as target, {{ denial }} as kind,
    (select min(seq) from tool_calls as later
     where later.session_id = tool_calls.session_id and later.seq > tool_calls.seq
       and later.status != 'denied') as next_call
  from tool_calls where status = 'denied' and {{ filters(tool_calls) }}
    and :session_id in ('', session_id)
),
interrupted as (
  select * from (
    select session_id, seq, ended_at as timestamp, source, workspace, branch, prompt_id
    from turns where ending = 'interrupted' and seq is not null
  ) as turns
  where {{ filters(turns) }} and :session_id in ('', session_id)
    -- A refusal that ends a turn is one correction, and so is stopping an agent with its subagents.
    and (select status from tool_calls
         where session_id = turns.session_id and prompt_id = turns.prompt_id
         order by seq desc limit 1) is not 'denied'
    and (select relation from sessions where id = turns.session_id) is not 'subagent'
),
events as materialized (
  select session_id, seq, timestamp, source, workspace, kind, subject, target,
    (select id from messages
     where session_id = denied.session_id and seq > denied.seq and denied.kind != 'blocked'
       and seq < coalesce(next_call, 1e18) and kind in ('feedback', 'prompt')
     order by seq limit 1) as words
  from denied
  union all
  select session_id, seq, timestamp, source, workspace, 'interrupted', null, null,
    (select id from messages
     where session_id = interrupted.session_id and seq > interrupted.seq and kind = 'prompt'
     order by seq limit 1)
  from interrupted
),
objections as (
  select session_id, seq, timestamp, source, workspace, 'objected', null, null, id
  from messages
  where kind = 'prompt' and {{ filters(messages) }} and :session_id in ('', session_id)
    and exists (
      select 1 from json_each('["no[,.!]", "nope", "don?t", "dont", "do not", "stop", "never",
        "revert", "undo", "wrong", "that?s not", "that?s wrong", "i said", "i told you", "i meant"]')
      where lower(substr(text, 1, 16)) || ' ' glob value || '[^a-z]*')
    and not undone and id not in (select words from events where words is not null)
    and exists (select 1 from messages as earlier where earlier.session_id = messages.session_id
                and earlier.seq < messages.seq and earlier.kind = 'prompt')
),
corrections as (select * from events union all select * from objections)
select c.session_id, c.seq, c.timestamp, c.source, c.workspace, c.kind, subject, target,
  messages.text as you_said,
  case messages.kind when 'feedback' then 'then' when 'prompt' then 'next' end as said_when,
  messages.seq as said_seq,
  (select round(cost_usd, 6) from waste
   where session_id = c.session_id and seq = c.seq and cause = 'refusal') as cost_usd
from corrections as c left join messages on messages.id = words
where (:kind = '' or instr(',' || :kind || ',', ',' || c.kind || ','))
  and (:subject = '' or subject = :subject)
order by c.timestamp desc, c.session_id, c.seq desc
