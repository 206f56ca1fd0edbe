-- title: Errors that come back
-- description: Failed calls, grouped by their cause, with those that hit the most sessions first.
-- chart: bar y=signature:ordinal x=sessions:quantitative
select
  signature,
  count(distinct session_id) as sessions,
  count(*) as failures,
  count(*) filter (where outcome = 'failed') as failed_checks
from tool_calls
where signature is not null and {{ filters(tool_calls) }}
group by signature
order by sessions desc, failures desc, signature
