-- Views over a published data set that count every row once, as a merged archive does.
-- They run in DuckDB and in Spark, after the setup in parquet.md.

-- Each machine's copy of each session, ranked: originals before forks, then the fullest copy.
-- A copy that holds only recalled prompts gives way to a transcript.
create or replace temporary view holders as
select machine, session_key, row_number() over (
    order by is_subagent, began, ended, session_key, ended_at desc, entries desc, machine
  ) as precedence
from (
  select machine, session_key, ended_at, prompts_only, message_count + tool_call_count as entries,
    coalesce(relation = 'subagent', false) as is_subagent, min(started_at) over copies as began,
    max(ended_at) over copies as ended, min(prompts_only) over copies as only_prompts_anywhere
  from published_sessions window copies as (partition by session_key))
where prompts_only = only_prompts_anywhere;

create or replace temporary view messages as
select * from (
  select *, row_number() over (partition by key order by grade desc, inherited, precedence) as nth
  from published_messages join holders using (machine, session_key)
    anti join published_superseded using (session_key, key))
where nth = 1;

create or replace temporary view tool_calls as
select * from (
  select *, row_number() over (partition by key order by grade desc, inherited, precedence) as nth
  from published_tool_calls join holders using (machine, session_key)
    anti join published_superseded using (session_key, key))
where nth = 1;

create or replace temporary view usage as
select * from (
  select *, row_number() over (
      partition by key order by grade desc, output_tokens desc, inherited, precedence) as nth
  from published_usage join holders using (machine, session_key)
    anti join published_superseded using (session_key, key))
where nth = 1;

-- What follows from an entry comes from the machine whose copy of the entry counts.
create or replace temporary view entries as
select machine, key as entry_key from messages
union all select machine, key from tool_calls;

create or replace temporary view edits as
select * from published_edits join entries using (machine, entry_key);

create or replace temporary view artifacts as
select * from published_artifacts join entries using (machine, entry_key);

-- Sessions and turns are counted again, since two machines may each hold a part of one.
create or replace temporary view activity as
select session_key, turn_key, 0 as messages, 0 as prompts, 0 as calls, 0 as errors, 1 as requests,
  input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd from usage
union all select session_key, turn_key, 0, 0, 1, if(status = 'error', 1, 0), 0, 0, 0, 0, 0, null
from tool_calls
union all select session_key, null, 1, if(kind = 'prompt', 1, 0), 0, 0, 0, 0, 0, 0, 0, null
from messages;

create or replace temporary view sessions as
select session_key, id, machine, title, source, workspace, branch, model, started_at, ended_at,
  first_prompt, summary, relation, parent_key, parent_id, agent_type, cwd, prompts_only, token_note,
  coalesce(counted.prompt_count, 0) as prompt_count,
  coalesce(counted.message_count, 0) as message_count,
  coalesce(counted.tool_call_count, 0) as tool_call_count,
  coalesce(counted.error_count, 0) as error_count,
  coalesce(counted.input_tokens, 0) as input_tokens,
  coalesce(counted.output_tokens, 0) as output_tokens,
  coalesce(counted.cache_read_tokens, 0) as cache_read_tokens,
  coalesce(counted.cache_write_tokens, 0) as cache_write_tokens, counted.cost_usd
from (
  select *, row_number() over (partition by session_key order by precedence) as nth
  from published_sessions join holders using (machine, session_key)) as copies
left join (
  select session_key, sum(prompts) as prompt_count, sum(messages) as message_count,
    sum(calls) as tool_call_count, sum(errors) as error_count, sum(input_tokens) as input_tokens,
    sum(output_tokens) as output_tokens, sum(cache_read_tokens) as cache_read_tokens,
    sum(cache_write_tokens) as cache_write_tokens, sum(cost_usd) as cost_usd
  from activity group by session_key) as counted using (session_key)
where nth = 1;

create or replace temporary view turns as
select turn_key, session_key, session_id, machine, seq, started_at, ended_at, ending,
  context_tokens, source, workspace, branch,
  coalesce(counted.tool_call_count, 0) as tool_call_count,
  coalesce(counted.error_count, 0) as error_count,
  coalesce(counted.request_count, 0) as request_count,
  coalesce(counted.input_tokens, 0) as input_tokens,
  coalesce(counted.output_tokens, 0) as output_tokens,
  coalesce(counted.cache_read_tokens, 0) as cache_read_tokens,
  coalesce(counted.cache_write_tokens, 0) as cache_write_tokens, counted.cost_usd
from (
  select *, row_number() over (partition by turn_key order by inherited, precedence) as nth
  from published_turns join holders using (machine, session_key)
    anti join (select session_key, key as turn_key from published_superseded) as gone
      using (session_key, turn_key)) as copies
left join (
  select turn_key, sum(calls) as tool_call_count, sum(errors) as error_count,
    sum(requests) as request_count, sum(input_tokens) as input_tokens,
    sum(output_tokens) as output_tokens, sum(cache_read_tokens) as cache_read_tokens,
    sum(cache_write_tokens) as cache_write_tokens, sum(cost_usd) as cost_usd
  from activity group by turn_key) as counted using (turn_key)
where nth = 1;

-- An estimate that depends on its whole session, so it comes from the copy that counts.
create or replace temporary view waste as
select * from published_waste semi join sessions using (machine, session_key);

create or replace temporary view workspaces as
select workspace as name, min(started_at) as first_seen, max(ended_at) as last_seen,
  count(*) as session_count
from sessions where workspace is not null group by workspace;

create or replace temporary view branches as
select workspace, branch as name, min(timestamp) as first_seen, max(timestamp) as last_seen,
  count(distinct session_key) as session_count
from (
  select workspace, branch, timestamp, session_key from messages
  union all select workspace, branch, timestamp, session_key from tool_calls
  union all select workspace, branch, timestamp, session_key from usage)
where workspace is not null and branch is not null group by workspace, branch;

-- Clones that share a commit are one repository. The clone with the newest HEAD says what is in it.
create or replace temporary view clone_commits as
select *, max(head_at) over (partition by shared_key) as newest_head_at,
  first_value(repository) over (partition by shared_key order by machine) as shared_name
from (
  select *, min(least_key) over its_clone as shared_key,
    max(if(in_head = 1, committed_at, null)) over its_clone as head_at
  from (select *, min(repository_key) over (partition by hash) as least_key from published_commits)
  window its_clone as (partition by machine, repository_key));

-- Where two machines credit the same line, the first of them by name counts.
create or replace temporary view commit_calls as
select * from (
  select own.*, row_number() over (
      partition by own.hash, path_key, entry_key, evidence order by own.machine) as nth,
    first_value(own.surviving_lines) over (
      partition by own.hash, path_key, entry_key, evidence
      order by head_at desc nulls last, own.machine desc) as lines_in_head
  from published_commit_calls as own
    join clone_commits on clone_commits.machine = own.machine and clone_commits.hash = own.hash
  ) as credit
anti join published_commit_calls as earlier
  on earlier.path_key = credit.path_key and earlier.machine < credit.machine
    and arrays_overlap(earlier.line_numbers, credit.line_numbers)
where nth = 1;

-- A subagent's lines are its parent's, even if only another machine has the parent.
create or replace temporary view commit_sessions as
select hash, coalesce(parent.session_key, own.session_key) as session_key,
  coalesce(parent.id, own.id) as session_id, sum(lines) as lines, max(evidence) as evidence
from commit_calls join sessions as own on own.session_key = root_session_key
  left join sessions as parent
    on parent.session_key = own.parent_key and own.relation in ('subagent', 'work_item')
group by 1, 2, 3;

create or replace temporary view commits as
select hash, min(shared_key) as repository_key, min(shared_name) as repository,
  min(subject) as subject, min(authored_at) as authored_at, min(committed_at) as committed_at,
  max(lines_added) as lines_added, max(lines_removed) as lines_removed,
  max(pull_request) as pull_request, max(if(head_at = newest_head_at, in_head, 0)) as in_head,
  coalesce(max(written), 0) as agent_lines, coalesce(max(surviving), 0) as surviving_lines
from clone_commits left join (
  select hash, sum(lines) as written, sum(lines_in_head) as surviving
  from commit_calls group by hash) as credited using (hash)
group by hash;
