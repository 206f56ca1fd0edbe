-- title: Activity by weekday and hour
-- description: Your week, in local time. Monday is 1.
-- chart: circle x=hour y=weekday:ordinal size=prompts
select
  (substr(weekday_and_hour, 1, 1) + 6) % 7 + 1 as weekday,
  cast(substr(weekday_and_hour, 2) as integer) as hour,
  prompts
from (
  -- Finding the local time is the slow part, so it is done once for each prompt.
  select strftime('%w%H', timestamp, 'localtime') as weekday_and_hour, count(*) as prompts
  from messages
  where kind = 'prompt' and timestamp is not null
    and {{ filters(messages) }}
  group by weekday_and_hour
)
order by weekday, hour
