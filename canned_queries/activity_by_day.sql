-- title: Activity by day
-- description: The prompts that you typed, and the sessions you typed them in, by local day.
-- chart: bar x=day:temporal y=prompts
select
  date(timestamp, 'localtime') as day,
  count(*) as prompts,
  count(distinct session_id) as sessions
from messages
where kind = 'prompt' and timestamp is not null
  and {{ filters(messages) }}
group by day
order by day
