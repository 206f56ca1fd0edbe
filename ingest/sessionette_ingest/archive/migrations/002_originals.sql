-- The keys of rows whose transcript now holds less text than the archive does.
create table _pruned (key integer primary key) without rowid;

-- Which version of which reader last read each kept original.
create table _originals_read (name text primary key, reader text not null) without rowid;

alter table usage add column tier text;
alter table usage add column agent_cost_usd real;
alter table usage add column cost_source text;
update usage set cost_source = 'list' where cost_usd is not null;

-- Files that still exist are read again, for what only they hold.
update _stamps set stamp = stamp || ' outdated';
