-- The keys of rows whose transcript now holds less text than the archive does.
create table _pruned (key integer primary key) without rowid;

-- Which version of which reader last read each kept original.
create table _originals_read (name text primary key, reader text not null) without rowid;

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

-- A schedule now has rates for each tier, so they are looked up again.
delete from _prices;

-- Files that still exist are read again, for what only they hold.
update _stamps set stamp = stamp || ' outdated';
