"""API list prices. Rates come from genai-prices once, and are then kept in the archive."""

import re
import sqlite3
from datetime import UTC, date, datetime
from typing import Any

import msgspec
from msgspec import Struct

_TOKENS_PER_RATE = 1_000_000
# Gateways and clouds put the maker, and a region, ahead of the model's own name.
_ROUTING_PREFIX = re.compile(r"^(?:[a-z]{2,6}\.)?(?:anthropic|openai|google|deepseek)[./]")


class _Period(Struct, array_like=True):
    """Rates from a day on, or between two times of each day (UTC)."""

    # For each tier: the prompt size above which it applies, then dollars per million tokens of
    # input, output, cache reads, cache writes and one-hour cache writes.
    tiers: list[list[float]]
    from_day: str = ""
    daily: tuple[str, str] | None = None

    def covers(self, timestamp: str) -> bool:
        if self.daily:
            (start, end), time = self.daily, timestamp[11:19]
            return start <= time < end if start <= end else not end <= time < start
        return timestamp >= self.from_day


class Prices:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._schedules = {
            model: msgspec.json.decode(schedule, type=list[_Period])
            for model, schedule in connection.execute("select model, schedule from _prices")
        }

    def cost(
        self,
        timestamp: str | None,
        model: str | None,
        uncached: int,
        output: int,
        read: int,
        written: int,
        written_1h: int,
        service_tier: str | None,
        agent_cost: float | None,
    ) -> tuple[float | None, str | None]:
        """Return a request's `cost_usd` and `cost_source`."""
        schedule = self._schedule(model) if model else None
        if not schedule:
            return (agent_cost, "agent") if agent_cost else (None, None)
        tiers = schedule[0].tiers
        for period in schedule[1:]:
            if period.covers(timestamp or ""):
                tiers = period.tiers
        prompt = uncached + read + written
        rates = tiers[0]
        for tier in tiers[1:]:
            if prompt > tier[0]:
                rates = tier
        _, per_input, per_output, per_read, per_write, per_write_1h = rates
        caching = read * per_read + (written - written_1h) * per_write + written_1h * per_write_1h
        return (uncached * per_input + output * per_output + caching) / _TOKENS_PER_RATE, "list"

    def clear(self) -> None:
        self._connection.execute("delete from _prices")
        self._schedules.clear()

    def _schedule(self, model: str) -> list[_Period]:
        if model not in self._schedules:
            self._schedules[model] = _look_up(model)
            schedule = msgspec.json.encode(self._schedules[model]).decode()
            self._connection.execute("replace into _prices values (?, ?)", [model, schedule])
        return self._schedules[model]


def _look_up(model: str) -> list[_Period]:
    # Slow to import, and needed only for a model that the archive has not seen.
    from genai_prices.data_snapshot import get_snapshot

    try:
        _, info = get_snapshot().find_provider_model(
            _ROUTING_PREFIX.sub("", model), None, None, None
        )
    except LookupError:
        return []
    if isinstance(info.prices, list):
        periods = [_period(price.prices, price.constraint) for price in info.prices]
    else:
        periods = [_period(info.prices, None)]
    return [period for period in periods if period.tiers]


def _period(price: Any, constraint: Any) -> _Period:
    period = _Period([])
    if start_date := getattr(constraint, "start_date", None):
        period.from_day = start_date.isoformat()
    elif constraint is not None:
        period.daily = (_utc_time(constraint.start_time), _utc_time(constraint.end_time))
    if price.input_mtok is None or price.output_mtok is None:
        return period
    # A maker with no rate for caching charges those tokens as ordinary input.
    read = price.input_mtok if price.cache_read_mtok is None else price.cache_read_mtok
    write = price.input_mtok if price.cache_write_mtok is None else price.cache_write_mtok
    rates = (price.input_mtok, price.output_mtok, read, write, price.cache_write_1h_mtok or write)
    starts = {-1} | {tier.start for rate in rates for tier in getattr(rate, "tiers", ())}
    period.tiers = [
        [start, *(_rate_above(rate, start) for rate in rates)] for start in sorted(starts)
    ]
    return period


def _rate_above(rate: Any, prompt_tokens: int) -> float:
    reached = [tier.price for tier in getattr(rate, "tiers", ()) if tier.start <= prompt_tokens]
    return float(reached[-1] if reached else getattr(rate, "base", rate))


def _utc_time(time: Any) -> str:
    moment = datetime.combine(date(2000, 1, 2), time, time.tzinfo or UTC)
    return moment.astimezone(UTC).strftime("%H:%M:%S")
