"""Gives a request its cost: at the user's prices, at the list's, or as its agent states it.

The archive keeps the prices that it goes by, so every process that writes to it charges the same.
"""

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple

import msgspec

from sessionette_ingest.archive import facts, price_list, rates
from sessionette_ingest.archive.rates import STANDARD, Price, Rates, Schedule, Tokens
from sessionette_ingest.records import SUMMED

# By configuration file, then by model. Where two files price one model, the later counts.
Configured = Mapping[str, Mapping[str, Price]]

_ALSO_STANDARD = (None, "default", "auto")
_NO_DEARER_THAN_STANDARD = (STANDARD, "flex", "batch", SUMMED)


class Cost(NamedTuple):
    """The columns of `usage` that pricing fills."""

    cost_usd: float | None = None
    cost_source: Literal["config", "list", "agent"] | None = None
    cost_is_lower_bound: bool = False


def configured(connection: sqlite3.Connection) -> dict[str, dict[str, Price]]:
    """Return the prices that each configuration file had when it last fed the archive."""
    remembered = facts.get(connection, "prices") or "{}"
    return msgspec.json.decode(remembered, type=dict[str, dict[str, Price]])


def has_new_list(connection: sqlite3.Connection) -> bool:
    """Tell whether the archive has yet to look for its models in the installed price list."""
    return price_list.edition() not in _lists_tried(connection)


class Prices:
    """The prices in force. It lasts for one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._configured = _by_model(configured(connection))
        self._schedules: dict[str, Schedule] = {}
        self._unkept: dict[str, Schedule] = {}  # during an upgrade, the archive has none yet
        for model, schedule in connection.execute("select model, schedule from _prices"):
            with suppress(msgspec.DecodeError):  # one salvaged from an older format, say
                self._schedules[model] = msgspec.json.decode(schedule, type=Schedule)

    def cost(
        self, timestamp: str | None, content: Sequence[Any], carried: Cost | None = None
    ) -> Cost:
        """Price the content of a `usage` row. `carried` is its cost in the archive it came from."""
        model, *counts, tier, agent_cost, _limits = content
        tier = STANDARD if tier in _ALSO_STANDARD else tier
        tokens, is_dearer = Tokens(*counts), tier not in _NO_DEARER_THAN_STANDARD
        if model and (price := self._configured.get(model.lower())):
            return Cost(price.rates.charge(tokens), "config", is_dearer)
        if carried:
            return carried
        schedule = self._schedule(model) if model else {}
        if listed := schedule.get(tier):
            return Cost(rates.charge(listed, timestamp, tokens), "list")
        if agent_cost:  # agents write 0 where they know no price
            return Cost(agent_cost, "agent")
        if schedule:
            standard = schedule[STANDARD]
            if tier == SUMMED:  # its size is not that of any prompt
                standard = [each for each in standard if each.above_tokens <= 0] or standard
            return Cost(rates.charge(standard, timestamp, tokens), "list", is_dearer)
        return Cost()

    def rates_of(
        self, model: str | None, tier: str | None, timestamp: str | None, tokens: Tokens
    ) -> Rates | None:
        """Return the rates that come nearest to a request's, if any, and store nothing."""
        if not model:
            return None
        if price := self._configured.get(model.lower()):
            return price.rates
        if model not in self._schedules and model not in self._unkept:
            self._unkept[model] = price_list.look_up(model)
        if schedule := self._schedules.get(model) or self._unkept.get(model):
            listed = schedule.get(tier or STANDARD) or schedule[STANDARD]
            return rates.in_force(listed, timestamp, tokens)
        return None

    def configure(self, latest: Configured) -> list[str]:
        """Remember these prices in place of the earlier ones. Returns the models they change."""
        facts.put(self._connection, "prices", msgspec.json.encode(latest).decode())
        old, new = self._configured, _by_model(latest)
        self._configured = new
        return [name for name in self._models() if old.get(name.lower()) != new.get(name.lower())]

    def fill_gaps(self) -> list[str]:
        """Look in the installed list for the models and tiers that lack rates.

        Returns the models that gained any. The rates that the archive has already stay.
        """
        gained = []
        for model in sorted({*self._schedules, *self._models("not is_priced")}):
            known = self._schedules.get(model, {})
            self._keep(model, price_list.look_up(model) | known)
            if self._schedules[model] != known:
                gained.append(model)
        # All are remembered, so that two installations do not take turns at this.
        tried = sorted({*_lists_tried(self._connection), price_list.edition()})
        facts.put(self._connection, "price_lists", " ".join(tried))
        return gained

    def renew(self) -> None:
        """Take the installed list's rates for every model that it has, also for merged requests."""
        for model in {*self._schedules, *self._models()}:
            if schedule := price_list.look_up(model):
                self._keep(model, schedule)
                self._connection.execute(
                    "delete from _carried_costs where cost_source = 'list' "
                    "and (select model from usage where key = _carried_costs.key) = ?",
                    [model],
                )

    def _models(self, condition: str = "true") -> list[str]:
        query = f"select distinct model from _usage_tally where model != '' and {condition}"
        return [model for (model,) in self._connection.execute(query)]

    def _schedule(self, model: str) -> Schedule:
        if model not in self._schedules:
            self._keep(model, price_list.look_up(model))
        return self._schedules[model]

    def _keep(self, model: str, schedule: Schedule) -> None:
        self._schedules[model] = schedule
        encoded = msgspec.json.encode(schedule).decode()
        self._connection.execute("replace into _prices values (?, ?)", [model, encoded])


def _by_model(prices: Configured) -> dict[str, Price]:
    return {model.lower(): price for file in prices.values() for model, price in file.items()}


def _lists_tried(connection: sqlite3.Connection) -> list[str]:
    return (facts.get(connection, "price_lists") or "").split()
