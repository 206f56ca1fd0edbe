-- title: Claude's five-hour windows
-- description: An estimate, newest first, in local time. A window opens on the hour of the first
--   Claude Code request after the last one closed. Filters choose what is counted and do not move
--   the windows. It takes the archive for one account, and cannot see use elsewhere.
-- chart: circle x=opened:temporal y=cost_usd:quantitative
with recursive windows (opened) as (
  select (select strftime('%Y-%m-%dT%H', timestamp) from usage
          where timestamp is not null and +source = 'claude' order by timestamp limit 1)
  union all
  select (select strftime('%Y-%m-%dT%H', timestamp) from usage
          where timestamp >= strftime('%Y-%m-%dT%H', opened || ':00', '+5 hours')
            and +source = 'claude' order by timestamp limit 1)
  from windows where opened is not null
)
select
  strftime('%Y-%m-%d %H:%M', opened || ':00', 'localtime') as opened,
  strftime('%Y-%m-%d %H:%M', opened || ':00', '+5 hours', 'localtime') as closes,
  round(sum(cost_usd), 4) as cost_usd,
  count(*) as requests,
  count(distinct session_id) as sessions,
  sum(input_tokens) as input_tokens,
  sum(output_tokens) as output_tokens,
  sum(cache_read_tokens) as cache_read_tokens,
  sum(cache_write_tokens) as cache_write_tokens,
  group_concat(distinct coalesce(model, 'unknown')) filter (where cost_usd is null) as unpriced_models
from windows cross join usage
  on timestamp >= windows.opened
  and timestamp < strftime('%Y-%m-%dT%H', windows.opened || ':00', '+5 hours')
where +source = 'claude' and {{ filters(usage) }}
group by windows.opened
order by windows.opened desc
