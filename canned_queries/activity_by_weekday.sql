-- title: Activity by weekday
-- description: On which days you type prompts, in local time. The number keeps charts in order.
-- chart: bar x=weekday y=prompts
select
  substr('7 Sun1 Mon2 Tue3 Wed4 Thu5 Fri6 Sat', 1 + 5 * strftime('%w', timestamp, 'localtime'), 5)
    as weekday,
  count(*) as prompts,
  count(distinct session_id) as sessions
from messages
where kind = 'prompt' and timestamp is not null
  and {{ filters(messages) }}
group by weekday
order by weekday
