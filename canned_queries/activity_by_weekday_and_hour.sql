-- title: Activity by weekday and hour
-- description: Your week, in local time. Monday is 1.
-- chart: circle x=hour y=weekday:ordinal size=prompts
select
  (strftime('%w', timestamp, 'localtime') + 6) % 7 + 1 as weekday,
  cast(strftime('%H', timestamp, 'localtime') as integer) as hour,
  count(*) as prompts
from messages
where kind = 'prompt' and timestamp is not null
  and {{ filters(messages) }}
group by weekday, hour
order by weekday, hour
