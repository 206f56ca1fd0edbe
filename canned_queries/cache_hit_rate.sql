-- title: Cache hit rate
-- description: For each model, the share of all input tokens that were read from the prompt cache.
-- chart: bar y=model:ordinal x=hit_percent:quantitative
select
  model,
  sum(n) as requests,
  sum(input_tokens) as input_tokens,
  sum(cache_write_tokens) as cache_write_tokens,
  sum(cache_read_tokens) as cache_read_tokens,
  round(
    100.0 * sum(cache_read_tokens) / sum(input_tokens + cache_read_tokens + cache_write_tokens), 1
  ) as hit_percent
from {{ counted(usage) }}
group by model
order by requests desc, model
