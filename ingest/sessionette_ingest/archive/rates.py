"""What a model charges for tokens, by tier of service, date, time of day and size of prompt."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

STANDARD = "standard"  # the tier of a request that names none
_TOKENS_PER_RATE = 1_000_000

Rate = Annotated[float, Meta(ge=0, le=100_000)]  # dollars a million tokens


class Tokens(NamedTuple):
    """A request's counts. Its one-hour cache writes are among its cache writes."""

    input: int
    output: int
    cache_read: int
    cache_write: int
    cache_write_1h: int

    @property
    def context(self) -> int:
        """The size of its prompt, cached or not."""
        return self.input + self.cache_read + self.cache_write


class Rates(Struct, array_like=True):
    """Dollars a million tokens, and the day, UTC time of day and prompt size that they start at."""

    input: float
    output: float
    cache_read: float
    cache_write: float
    cache_write_1h: float
    from_day: str = ""
    from_time: str = ""
    above_tokens: int = -1

    def charge(self, tokens: Tokens) -> float:
        """Return what these tokens cost, in dollars."""
        caching = (
            tokens.cache_read * self.cache_read
            + (tokens.cache_write - tokens.cache_write_1h) * self.cache_write
            + tokens.cache_write_1h * self.cache_write_1h
        )
        plain = tokens.input * self.input + tokens.output * self.output
        return (plain + caching) / _TOKENS_PER_RATE

    def per_token(self, tokens: Tokens, cost: float) -> tuple[float, float, float]:
        """Divide a request's cost as these rates would: a cached, uncached and output token's.

        The cost can differ from their own charge, as when it was carried from another archive.
        """
        if not (charged := self.charge(tokens)):
            return 0, 0, 0
        scale = cost / charged / _TOKENS_PER_RATE
        cached, output = self.cache_read * scale, self.output * scale
        if not (fresh := tokens.input + tokens.cache_write):
            return cached, cached, output
        uncached = max(cost - tokens.cache_read * cached - tokens.output * output, 0) / fresh
        return min(cached, uncached), uncached, output


# For each tier, its rates in order of day, time and prompt size. Empty for an unknown model.
Schedule = dict[str, list[Rates]]


class Price(Struct, forbid_unknown_fields=True):
    """A model's rates as its user has set them. Cached tokens without a rate count as input."""

    input: Rate
    output: Rate
    cache_read: Rate | None = None
    cache_write: Rate | None = None

    @property
    def rates(self) -> Rates:
        read = self.input if self.cache_read is None else self.cache_read
        write = self.input if self.cache_write is None else self.cache_write
        return Rates(self.input, self.output, read, write, write)


def in_force(rates: list[Rates], timestamp: str | None, tokens: Tokens) -> Rates:
    """Return the last of the rates that a request has reached."""
    day, time = (timestamp[:10], timestamp[11:19]) if timestamp else ("", "")
    prompt = tokens.context
    for each in reversed(rates):
        if day >= each.from_day and time >= each.from_time and prompt > each.above_tokens:
            break
    return each


def charge(rates: list[Rates], timestamp: str | None, tokens: Tokens) -> float:
    """Return a request's cost at the rates that are in force for it."""
    return in_force(rates, timestamp, tokens).charge(tokens)
