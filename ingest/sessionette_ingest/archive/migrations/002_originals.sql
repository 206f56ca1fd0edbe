-- The keys of rows whose transcript now holds less text than the archive does.
create table _pruned (key integer primary key) without rowid;

-- For an entry that two of an agent's stores hold, the key that it is stored under.
create table _twins (
    session_id text not null,
    key integer not null,
    twin integer not null,
    primary key (session_id, key)
) without rowid;

-- Which version of which reader last read each kept original.
create table _originals_read (name text primary key, reader text not null) without rowid;

-- How each session in an agent's database looked when it was last read.
create table _parts (path text primary key, parts blob not null);

alter table source_files add column gaps text;

alter table sessions add column token_note text;
create index sessions_with_token_note on sessions (id, token_note) where token_note is not null;

alter table usage add column tier text;
alter table usage add column agent_cost_usd real;
alter table usage add column cost_source text;
alter table usage add column cost_is_lower_bound integer not null default 0;
update usage set cost_source = 'list' where cost_usd is not null;
create index usage_underpriced on usage (session_id) where cost_is_lower_bound;
create index tool_calls_delegating on tool_calls (session_id) where category = 'agent';

-- What a merged or shared request cost in the archive that it came from, while it has this digest.
create table _carried_costs (
    key integer primary key,
    digest integer not null,
    cost_usd real not null,
    cost_source text not null,
    cost_is_lower_bound integer not null
);

-- Finds the sessions that open with the same words, whose titles must tell them apart.
create index sessions_by_opening on sessions (substr(first_prompt, 1, 100), id);

alter table usage add column prompt_id integer references messages (id);
alter table usage add column context_tokens integer;
alter table usage add column cache_miss text;
alter table usage add column limits text;

create table turns (
    id integer primary key,
    session_id text not null references sessions (id),
    seq integer,
    prompt_id integer references messages (id),
    started_at text,
    ended_at text,
    ending text not null,
    tool_call_count integer not null,
    error_count integer not null,
    request_count integer not null,
    input_tokens integer not null,
    output_tokens integer not null,
    cache_read_tokens integer not null,
    cache_write_tokens integer not null,
    cost_usd real,
    context_tokens integer,
    source text not null,
    workspace text references workspaces (name),
    branch text
);
create index turns_by_prompt on turns (session_id, prompt_id);
create index turns_by_time on turns (started_at desc);

create table waste (
    id integer primary key,
    session_id text not null references sessions (id),
    seq integer,
    timestamp text not null,
    cause text not null,
    tokens integer not null,
    request_count integer not null,
    cost_usd real not null,
    source text not null,
    workspace text references workspaces (name),
    branch text
);
create index waste_by_entry on waste (session_id, seq);

alter table tool_calls add column patch text;
alter table tool_calls add column workdir text;
alter table tool_calls add column outcome text;
alter table tool_calls add column signature text;
create index tool_calls_by_outcome on tool_calls (outcome, session_id, seq) where outcome is not null;
create index tool_calls_by_signature
    on tool_calls (signature, outcome, session_id, seq, program) where signature is not null;

drop table _tool_calls_tally;
create table _tool_calls_tally (
    source text, workspace text, branch text, tool text, category text, status text, program text,
    outcome text,
    n integer not null,
    primary key (source, workspace, branch, tool, category, status, program, outcome)
) without rowid;

create table edits (
    id integer primary key,
    session_id text not null references sessions (id),
    seq integer not null,
    timestamp text,
    path text not null,
    action text not null,
    via text not null,
    lines_added integer,
    lines_removed integer,
    moved_from text,
    source text not null,
    workspace text references workspaces (name),
    branch text,
    prompt_id integer references messages (id),
    undone integer not null default 0,
    name text not null
);
create index edits_by_call on edits (session_id, seq);
create index edits_by_name on edits (name, timestamp);
create index edits_by_time on edits (timestamp desc);
create index edits_that_move on edits (moved_from) where moved_from is not null;

create index tool_calls_denied on tool_calls (timestamp) where status = 'denied';

-- The skills, MCP servers, subagents and slash commands that a message or a call loads or uses.
create table _extensions (
    id integer primary key,
    message_id integer,
    call_id integer,
    kind text not null,
    name text not null,
    event text not null,
    tokens integer
);
create index _extensions_by_message on _extensions (message_id);
create index _extensions_by_call on _extensions (call_id);

-- The commits that calls made, by their transcripts alone. Each has a hash, a subject or both.
create table _commits_made (
    id integer primary key,
    session_id text not null references sessions (id),
    seq integer not null,
    timestamp text,
    hash text,
    subject text
);
create index _commits_made_by_call on _commits_made (session_id, seq);

create table commits (
    hash text primary key,
    repository text not null,
    subject text not null,
    authored_at text not null,
    committed_at text not null,
    lines_added integer,
    lines_removed integer,
    agent_lines integer not null default 0,
    surviving_lines integer not null default 0,
    pull_request integer,
    in_head integer not null default 0
);
create index commits_by_time on commits (authored_at desc, hash);
create index commits_by_pull_request on commits (pull_request) where pull_request is not null;

create table commit_sessions (
    hash text not null references commits (hash),
    session_id text not null references sessions (id),
    lines integer not null,
    evidence text not null,
    primary key (hash, session_id)
);
create index commit_sessions_by_session on commit_sessions (session_id);

create table commit_calls (
    id integer primary key,
    hash text not null references commits (hash),
    session_id text not null references sessions (id),
    seq integer not null,
    path text,
    lines integer not null,
    surviving_lines integer not null,
    evidence text not null
);
create index commit_calls_by_commit on commit_calls (hash);
create index commit_calls_by_call on commit_calls (session_id, seq);

-- What `link` found, by the key of each call, which stays the same when the call moves or is merged.
-- `numbers` is a JSON array of lines in the commit's file. The call that committed has no `path`.
create table _credits (
    hash text not null references commits (hash),
    path text not null,
    key integer not null,
    evidence text not null,
    numbers text not null,
    primary key (hash, path, key, evidence)
) without rowid;
create index _credits_by_key on _credits (key);

-- How many of a credit's lines `git blame` still finds in a file at HEAD.
create table _survivors (
    hash text not null references commits (hash),
    path text not null,
    key integer not null,
    path_at_head text not null,
    lines integer not null,
    primary key (hash, path, key, path_at_head)
) without rowid;

-- The clones that have been linked. Commits from `stale_since` on need crediting again.
create table _clones (
    id integer primary key,
    machine text not null,
    path text not null,
    repository text not null,
    tips text not null,
    head text,
    stale_since text,
    unique (machine, path)
);

-- Which clones hold each commit. One that came by a merge is held by none.
create table _clone_commits (
    clone_id integer not null references _clones (id),
    hash text not null references commits (hash),
    primary key (hash, clone_id)
) without rowid;

-- The Chinese, Japanese and Korean of the rows that have any, with a space around each character.
create table _sessions_cjk (
    number integer primary key,
    title text,
    first_prompt text,
    summary text,
    branch text,
    terminals text
);
create table _messages_cjk (id integer primary key, text text);
create table _tool_calls_cjk (id integer primary key, input_text text, output text);

-- A schedule now has rates for each tier, so they are looked up again.
delete from _prices;

-- Files that still exist are read again, for what only they hold.
update _stamps set stamp = stamp || ' outdated';

-- A Codex subagent's nickname is no title. The path that its parent gave it is.
delete from _annotations where name = 'title' and origin = 'header' and not instr(value, '/');
