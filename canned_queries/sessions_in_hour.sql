-- title: Sessions in one hour of the week
-- description: The sessions in which you typed prompts at that local time. Monday is 1.
select
  session_id,
  (select title from sessions where id = session_id) as title,
  min(timestamp) as first_prompt_at,
  count(*) as prompts
from messages
where kind = 'prompt'
  and (:weekday = '' or (strftime('%w', timestamp, 'localtime') + 6) % 7 + 1 = :weekday + 0)
  and (:hour = '' or strftime('%H', timestamp, 'localtime') + 0 = :hour + 0)
  and {{ filters(messages) }}
group by session_id
order by first_prompt_at desc
