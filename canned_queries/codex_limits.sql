-- title: Codex's limits
-- description: For each local day and limit, the most of it that Codex reported as used, the session
--   that saw this, and when that window was to reset. Some plans and API keys report none.
-- chart: line x=day:temporal y=peak_percent:quantitative color=limit_name
with readings as (
  select
    timestamp,
    session_id,
    json_extract(value, '$.name') as name,
    json_extract(value, '$.window_minutes') as minutes,
    json_extract(value, '$.used_percent') as percent,
    json_extract(value, '$.resets_at') as resets_at
  from usage, json_each(limits)
  where limits is not null and {{ filters(usage) }}
)
select
  date(timestamp, 'localtime') as day,
  printf('%s, %g hours', name, round(minutes / 60.0, 1)) as limit_name,
  max(percent) as peak_percent,
  strftime('%Y-%m-%d %H:%M', resets_at, 'unixepoch', 'localtime') as resets_at,
  session_id,
  count(*) as readings
from readings
group by day, limit_name
order by day desc, minutes, name
