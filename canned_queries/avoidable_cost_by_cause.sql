-- title: Avoidable cost by cause
-- description: The sums of avoidable_cost. Errors include those of ordinary work, such as a test
--   that fails before it passes.
-- chart: bar y=cause:ordinal x=cost_usd:quantitative
select
  cause,
  round(sum(cost_usd), 4) as cost_usd,
  count(*) as occurrences,
  count(distinct session_id) as sessions
from waste
where {{ filters(waste) }}
group by cause
order by cost_usd desc, cause
