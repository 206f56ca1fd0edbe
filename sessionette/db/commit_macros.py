"""The subqueries that tie cost and lines to commits. Canned queries name them as macros."""

from sessionette.db.conditions import matching_names
from sessionette_ingest.archive.families import IS_ATTACHED

# A commit that was squashed or rebased gives way to the one in HEAD that has its lines.
SUCCESSORS = """
    select hash, coalesce(
      (select new.hash
       from commit_calls as own cross join commit_calls as new using (session_id, seq, path)
       where own.hash = old.hash and (select in_head from commits where hash = new.hash)
       group by new.hash having 2 * sum(own.lines) >= old.agent_lines
       order by sum(own.lines) desc, new.hash limit 1),
      (select min(hash) from commits
       where pull_request = old.pull_request and repository = old.repository and in_head
       having count(*) = 1),
      hash) as successor
    from commits as old where not in_head and hash in (select hash from commit_sessions)
"""

# One row for each branch of a turn and commit that it fed. The hash is NULL if it fed none.
_COMMIT_COSTS = f"""(
  with recursive
  -- A subagent's turn belongs with the turn that started it, or that later briefed it again.
  owners (turn, owner, depth) as (
    select id, id, 0 from turns
    union all
    select turn, coalesce(
      (select id from turns where session_id = parent_id and seq < parent_seq
         and not exists (select 1 from turns where session_id = own.session_id and seq < own.seq)
       order by seq desc limit 1),
      (select id from turns where session_id = parent_id and started_at <= own.started_at
       order by seq desc limit 1)), depth + 1
    from owners join turns as own on own.id = owner join sessions on sessions.id = own.session_id
    where relation {IS_ATTACHED} and depth < 100),
  roots as (select turn, owner, max(depth) from owners where owner is not null group by turn),
  successors as materialized ({SUCCESSORS}),
  credits as (
    select session_id, seq, hash, max(lines) as lines from (
      select session_id, seq, path, lines, successor as hash
      from successors cross join commit_calls using (hash)
      union all
      select session_id, seq, path, lines, hash
      from commit_calls where hash not in (select hash from successors))
    group by session_id, seq, hash, path),
  fed as (
    select owner, hash, sum(lines) as lines
    from credits cross join tool_calls using (session_id, seq)
      cross join turns
        on turns.session_id = tool_calls.session_id and turns.prompt_id is tool_calls.prompt_id
      join roots on turn = turns.id
    group by owner, hash),
  -- A turn that wrote no lines is split evenly among the commits that it made.
  shares as (
    select owner, hash,
      coalesce(1.0 * lines / sum(lines) over its_own, 1.0 / count(*) over its_own) as share
    from fed window its_own as (partition by owner)),
  spent as (
    select owner, used.workspace, used.branch, used.cost_usd
    from (select session_id, prompt_id, workspace, branch, sum(cost_usd) as cost_usd
          from usage where {{{{ filters(usage) }}}} group by 1, 2, 3, 4) as used
      cross join turns on turns.session_id = used.session_id and turns.prompt_id is used.prompt_id
      join roots on turn = turns.id),
  -- Sorting brings cost and shares together, as SQLite would join these two without an index.
  paired as (
    select *, max(own_split) over (partition by owner) as split from (
      select *, null as own_split from spent
      union all
      select owner, null, null, null, json_group_object(hash, share)
      from shares where share > 0 group by owner))
  select part.key as hash, owner as turn_id, workspace, branch,
    cost_usd * coalesce(part.value, 1) as cost_usd
  from paired left join json_each(split) as part
  where own_split is null
) as commit_costs"""

# The commits in HEAD whose lines were counted. A workspace stands for the repositories it fed.
_HEAD_COMMITS = f"""(
  select * from commits
  where in_head and lines_added is not null
    and (:since = '' or authored_at >= since_time(:since))
    and (:until = '' or authored_at < until_time(:until))
    and (:workspace = '' or repository in (
      select repository from commits join commit_sessions using (hash)
        join sessions on sessions.id = session_id
      where workspace in {matching_names("workspace", ":workspace")}))
) as head_commits"""

# The lines that each call wrote in those commits. Its model is that of the nearest request.
_AGENT_LINES = """(
  select hash, lines, commit_calls.surviving_lines, tool_calls.source, coalesce(
    (select model from (
       select model, min(abs(julianday(usage.timestamp) - julianday(tool_calls.timestamp)))
       from usage where session_id = tool_calls.session_id and prompt_id is tool_calls.prompt_id)),
    (select model from sessions where id = tool_calls.session_id)) as model
  from {{ head_commits }} join commit_calls using (hash) join tool_calls using (session_id, seq)
  where lines > 0 and {{ undated_filters(tool_calls) }}
) as written"""

# Each may use those after it.
SUBQUERIES = {
    "commit_costs": _COMMIT_COSTS,
    "agent_lines": _AGENT_LINES,
    "head_commits": _HEAD_COMMITS,
}
