-- Indexes by time are in the order in which Datasette pages: newest first, then by id.

create table workspaces (
    name text primary key,
    path text,
    first_seen text,
    last_seen text,
    session_count integer not null
);

create table branches (
    workspace text not null references workspaces (name),
    name text not null,
    first_seen text,
    last_seen text,
    session_count integer not null,
    primary key (workspace, name)
);

create table source_files (
    id integer primary key,
    path text not null unique,
    source text,
    status text not null,
    bad_lines integer not null default 0,
    problem text,
    unknown_types text,
    read_at text
);

-- parent_id is no foreign key: a subagent or fork often outlives its parent's transcript.
create table sessions (
    id text primary key,
    title text,
    source text not null,
    workspace text references workspaces (name),
    branch text,
    model text,
    started_at text,
    ended_at text,
    prompt_count integer not null default 0,
    message_count integer not null default 0,
    tool_call_count integer not null default 0,
    error_count integer not null default 0,
    cost_usd real,
    input_tokens integer not null default 0,
    output_tokens integer not null default 0,
    cache_read_tokens integer not null default 0,
    cache_write_tokens integer not null default 0,
    first_prompt text,
    summary text,
    relation text,
    parent_id text,
    parent_seq integer,
    agent_type text,
    cwd text,
    resume_command text,
    terminals text,
    phase text,
    notes text,
    prompts_only integer not null default 0,
    host text,
    path text,
    number integer not null unique,
    foreign key (workspace, branch) references branches (workspace, name)
);
create index sessions_by_start on sessions (started_at desc, id);
create index sessions_by_parent on sessions (parent_id, relation, id);
create index sessions_by_source on sessions (source);
-- A search reads these columns of every session that matches.
create index sessions_for_search
    on sessions (id, parent_id, relation, source, workspace, host, ended_at, error_count);
create index sessions_of_prompts_only on sessions (id) where prompts_only;
create index sessions_by_phase on sessions (phase, id) where phase is not null;
create index sessions_by_workspace on sessions (workspace, cwd, started_at, ended_at);

create table messages (
    id integer primary key,
    session_id text not null references sessions (id),
    seq integer not null,
    timestamp text,
    role text not null,
    kind text not null,
    text text not null,
    source text not null,
    workspace text references workspaces (name),
    branch text,
    model text,
    undone integer not null default 0,
    file_id integer references source_files (id),
    line integer,
    key integer not null unique,
    grade integer not null,
    digest integer not null,
    unique (session_id, seq),
    foreign key (workspace, branch) references branches (workspace, name)
);
create index messages_by_turn on messages (session_id, seq) where kind in ('prompt', 'task');
create index messages_typed
    on messages (timestamp, session_id, source, workspace, branch, kind) where kind = 'prompt';
create index messages_by_time
    on messages (timestamp desc, id, kind, source, workspace, branch, model);

create table tool_calls (
    id integer primary key,
    session_id text not null references sessions (id),
    seq integer not null,
    timestamp text,
    tool text not null,
    category text not null,
    status text not null,
    exit_code integer,
    duration_ms integer,
    command text,
    program text,
    file_path text,
    source text not null,
    workspace text references workspaces (name),
    branch text,
    prompt_id integer references messages (id),
    call_id text,
    files text,
    undone integer not null default 0,
    file_id integer references source_files (id),
    line integer,
    key integer not null unique,
    grade integer not null,
    digest integer not null,
    input text,
    input_text text,
    output text,
    unique (session_id, seq),
    foreign key (workspace, branch) references branches (workspace, name)
);
create index tool_calls_by_time
    on tool_calls (timestamp desc, id, tool, category, status, source, workspace, branch, program);
create index tool_calls_changing_files
    on tool_calls (timestamp, session_id, source, workspace, branch, category, status, files)
    where files is not null and category != 'read';
create index tool_calls_failed on tool_calls (program) where status = 'error';

create table usage (
    id integer primary key,
    session_id text not null references sessions (id),
    timestamp text,
    model text,
    input_tokens integer not null default 0,
    output_tokens integer not null default 0,
    cache_read_tokens integer not null default 0,
    cache_write_tokens integer not null default 0,
    cache_write_1h_tokens integer not null default 0,
    cost_usd real,
    source text not null,
    workspace text references workspaces (name),
    branch text,
    key integer not null unique,
    grade integer not null,
    digest integer not null,
    foreign key (workspace, branch) references branches (workspace, name)
);
create index usage_by_session on usage (session_id);
create index usage_by_time on usage (timestamp desc);

create table artifacts (
    id integer primary key,
    session_id text not null references sessions (id),
    seq integer not null,
    kind text not null,
    action text not null,
    value text not null
);
create index artifacts_by_entry on artifacts (session_id, seq);
create index artifacts_by_action on artifacts (action, kind);

-- What a session's own transcript says about it. The sessions table is derived from this.
create table _stated (
    session_id text primary key references sessions (id),
    parent_id text,
    relation text,
    agent_type text,
    resume text,
    standing integer not null,
    revision integer  -- a new random number whenever the session changes
) without rowid;

-- Stand-ins whose real record has come, so that merging an older archive does not bring them back.
create table _superseded (
    session_number integer not null references sessions (number),
    key integer not null,
    primary key (session_number, key)
) without rowid;

create table _annotations (
    subject text not null,
    name text not null,
    origin text not null,
    rank integer not null,
    value text not null,
    quotes integer,
    subject_key integer not null,
    standing integer not null,
    primary key (subject, name, origin)
) without rowid;
create index _annotations_by_key on _annotations (subject_key);

-- Other names that annotations use for a session. There are several a turn, hence the integers.
create table _aliases (
    session_number integer not null references sessions (number),
    subject_key integer not null,
    position integer not null,
    primary key (session_number, subject_key)
) without rowid;
create index _aliases_by_key on _aliases (subject_key);

-- Every session's claim to a row that is inherited, or that several sessions hold.
create table _copies (
    session_id text not null references sessions (id),
    key integer not null,
    table_name text not null,
    inherited integer not null,
    timestamp text,
    branch text,
    seq integer,
    undone integer,
    file_id integer references source_files (id),
    line integer,
    primary key (session_id, key)
) without rowid;
create index _copies_by_key on _copies (key);

create table _session_tools (
    session_id text not null references sessions (id),
    tool text not null,
    calls integer not null,
    primary key (session_id, tool)
) without rowid;

create table _session_models (
    session_id text not null references sessions (id),
    model text not null,
    requests integer not null,
    primary key (session_id, model)
) without rowid;

create table _session_branches (
    session_id text not null references sessions (id),
    branch text not null,
    first_seen text,
    last_seen text,
    primary key (session_id, branch)
) without rowid;

create table _messages_tally (
    source text, workspace text, branch text, kind text, model text,
    n integer not null,
    primary key (source, workspace, branch, kind, model)
) without rowid;

create table _tool_calls_tally (
    source text, workspace text, branch text, tool text, category text, status text, program text,
    n integer not null,
    primary key (source, workspace, branch, tool, category, status, program)
) without rowid;

create table _usage_tally (
    timestamp text, source text, workspace text, branch text, model text, is_priced integer,
    n integer not null,
    input_tokens integer not null,
    output_tokens integer not null,
    cache_read_tokens integer not null,
    cache_write_tokens integer not null,
    nanodollars integer not null,
    primary key (timestamp, source, workspace, branch, model, is_priced)
) without rowid;

-- How each file looked when it was last read, transcript or not.
create table _stamps (
    path text primary key,
    reader text not null,
    stamp text not null,
    companions blob
) without rowid;

-- The paths that feed this archive on each machine. An empty path means the standard stores.
create table _feeds (
    machine text not null,
    path text not null,
    primary key (machine, path)
) without rowid;

-- Hashes of the ids and aliases of the sessions that each set of `exclude` patterns has kept out.
create table _excluded (
    fingerprint text not null,
    subject_key integer not null,
    primary key (fingerprint, subject_key)
) without rowid;

create table _prices (model text primary key, schedule text) without rowid;
create table _forgotten (key integer primary key);
create table _facts (name text primary key, value text) without rowid;
