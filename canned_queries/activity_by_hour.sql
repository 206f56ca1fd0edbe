-- title: Activity by hour
-- description: When in the day you type prompts, in local time.
-- chart: bar x=hour y=prompts
select
  cast(strftime('%H', timestamp, 'localtime') as integer) as hour,
  count(*) as prompts,
  count(distinct session_id) as sessions
from messages
where kind = 'prompt' and timestamp is not null
  and {{ filters(messages) }}
group by hour
order by hour
