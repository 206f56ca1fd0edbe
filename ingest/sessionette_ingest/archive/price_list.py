"""Finds a model's rates in genai-prices, under any of the names that gateways give it."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from typing import Any

from sessionette_ingest.archive.rates import STANDARD, Rates, Schedule

# Raise this when more models can be found than before, so that archives look theirs up again.
_SPELLINGS_VERSION = 1

# OpenRouter charges these makers' own prices, but its entries lack their tiers and cache rates.
_RESOLD_AT_LIST_PRICE = ("anthropic", "openai", "google")
_LOCAL_SERVERS = ("ollama/", "ollama_chat/", "lmstudio/", "lm_studio/")
# After a colon, these name a download, such as `deepseek-r1:8b`, and not a way to route a request.
_DOWNLOAD_TAG = re.compile(r"latest|.*\d.*")
_BEDROCK_ID = re.compile(r"(?:[a-z-]+\.){1,2}(?P<model>[a-z].*?)(?:-v\d+)?(?::\d+)?")
# The list matches many names by their start. With one of these more, it is another model.
_DISTINCTION = re.compile(r"(?<![a-z\d.])(?:[\d.]+b|distill|fast)\b")
_TIER_KEYS = ("speed", "service_tier", "processing")  # each maker's word for a tier
_EARLIEST_DAY = date(2000, 1, 2)


def edition() -> str:
    """Identify the installed list by its size, since even asking for its version is slow."""
    package = find_spec("genai_prices")
    files = Path(package.origin).parent.glob("*.*") if package and package.origin else ()
    return f"{sum(file.stat().st_size for file in files)}/{_SPELLINGS_VERSION}"


def look_up(model: str) -> Schedule:
    """Return a model's rates, which are empty if the list does not have that very model."""
    name = model.lower().removeprefix("hf:").removesuffix("[1m]")
    if name.endswith(":free"):
        return {STANDARD: [Rates(0, 0, 0, 0, 0)]}
    try:
        for provider, spelling in _spellings(name):
            if schedule := _listed(provider, spelling):
                return schedule
    except (ImportError, AttributeError, TypeError) as error:
        import logging  # slow to import

        # Any later release may be installed, and none is worth a transcript.
        logging.getLogger(__name__).warning(
            "Cannot read the prices of %s in genai-prices: %s", model, error
        )
        return {}
    if name.endswith("-fast") and (fast := look_up(name.removesuffix("-fast")).get("fast")):
        return {STANDARD: fast, "fast": fast}
    return {}


def _spellings(name: str) -> Iterator[tuple[str | None, str]]:
    """Yield the providers and names to try, the most exact first. None is the model's maker."""
    if name.startswith(_LOCAL_SERVERS):
        return
    *route, model = name.split("/")
    base, _, variant = model.partition(":")
    on_openrouter = [("openrouter", f"{route[-1]}/{model}")] if route else []
    if bedrock := _BEDROCK_ID.fullmatch(model):
        yield from [("aws", model), (None, model), (None, bedrock["model"])]
    elif variant:
        yield from on_openrouter
        if variant != "batch" and not _DOWNLOAD_TAG.fullmatch(variant):
            yield from _spellings("/".join([*route, base]))
    elif route and route[-1] in _RESOLD_AT_LIST_PRICE:
        yield from [(None, model), *on_openrouter]
    else:
        yield from [*on_openrouter, (None, name), (None, model)]


def _listed(provider: str | None, name: str) -> Schedule:
    """Return the rates of every tier that a provider lists under this name."""
    # Slow to import, and needed only for a model that the archive has not seen.
    from genai_prices import Usage, calc_price

    try:
        entry = calc_price(Usage(), name, provider_id=provider).model
    except (LookupError, ValueError):
        return {}
    if set(_DISTINCTION.findall(name)) - set(_DISTINCTION.findall(entry.id.lower())):
        return {}
    contexts: dict[str, dict[str, str]] = {STANDARD: {}}
    for variant in entry.price_variants or ():
        (key, tier), *further_conditions = variant.when.items()
        if key in _TIER_KEYS and not further_conditions:
            contexts.setdefault(tier, variant.when)
    schedule = {tier: list(_rates(entry, context)) for tier, context in contexts.items()}
    return {tier: rates for tier, rates in schedule.items() if rates and schedule[STANDARD]}


def _rates(entry: Any, context: dict[str, str]) -> Iterator[Rates]:
    """Yield one tier's rates, for each day and time of day at which any of them changes."""
    standard = entry.prices if isinstance(entry.prices, list) else []
    variants = [variant for variant in entry.price_variants or () if variant.when == context]
    constraints = [price.constraint for price in (*standard, *variants)]
    # The list dates a tier from when it learned of it. Earlier requests take those first rates.
    first_day = min((_start(variant.constraint) for variant in variants), default=_EARLIEST_DAY)
    days = {first_day, *(day for day in map(_start, constraints) if day > first_day)}
    windows = [each for each in constraints if hasattr(each, "start_time")]
    times = {time(), *(_in_utc(end) for w in windows for end in (w.start_time, w.end_time))}
    for day, hour in product(sorted(days), sorted(times)):
        price = entry.get_prices(datetime.combine(day, hour, UTC), context)
        if price.input_mtok is None or price.output_mtok is None:
            continue
        # A maker with no rate for caching charges those tokens as ordinary input.
        read = price.input_mtok if price.cache_read_mtok is None else price.cache_read_mtok
        write = price.input_mtok if price.cache_write_mtok is None else price.cache_write_mtok
        kinds = price.input_mtok, price.output_mtok, read, write, price.cache_write_1h_mtok or write
        start = str(day) if day > first_day else "", str(hour) if hour > time() else ""
        sizes = {-1, *(step.start for kind in kinds for step in getattr(kind, "tiers", ()))}
        for size in sorted(sizes):
            input, output, read, write, write_1h = (_rate_above(kind, size) for kind in kinds)
            yield Rates(input, output, read, write, write_1h, *start, size)


def _start(constraint: Any) -> date:
    return getattr(constraint, "start_date", _EARLIEST_DAY)


def _rate_above(rate: Any, prompt_tokens: int) -> float:
    reached = [step.price for step in getattr(rate, "tiers", ()) if step.start <= prompt_tokens]
    return float(reached[-1] if reached else getattr(rate, "base", rate))


def _in_utc(hour: time) -> time:
    return datetime.combine(_EARLIEST_DAY, hour, hour.tzinfo or UTC).astimezone(UTC).time()
