"""Divides an axis into slots, or marks it with round numbers."""

import math
from collections.abc import Callable, Collection, Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any, NamedTuple

from datasette_sessionette.plots import values

MOST_SLOTS = 400
_RANGES = 30
_DAY = timedelta(days=1)


class Tick(NamedTuple):
    """A text at a percentage of an axis."""

    position: float
    text: str


class Scale(NamedTuple):
    """Places values along an axis, as percentages."""

    place: Callable[[Any], float]
    ticks: list[Tick]


class Slots(NamedTuple):
    """Equal parts of an axis, such as days, each of which gets a bar."""

    names: Sequence[str]
    slot_of: Callable[[Any], int]
    unit: str = ""
    start: Callable[[int], datetime] | None = None  # of a slot, if they are times

    def scale(self, most_ticks: int = 7) -> Scale:
        """Place each value in the middle of its slot, and name evenly spaced slots."""
        width = 100 / len(self.names)
        if max(map(len, self.names)) <= 2:
            most_ticks = max(most_ticks, 24)
        named = range(0, len(self.names), math.ceil(len(self.names) / most_ticks))
        ticks = [Tick((n + 0.5) * width, self.names[n].partition(" to ")[0]) for n in named]
        return Scale(lambda value: (self.slot_of(value) + 0.5) * width, ticks)


class _Period(NamedTuple):
    unit: str
    number: Callable[[datetime], int]  # counts the periods up to a time
    start: Callable[[int], datetime]
    pattern: str


def _first_of(year: int, month: int) -> datetime:
    return datetime(year, month, 1)  # noqa: DTZ001, as a chart's times are those of the local clock


_PERIODS = (
    _Period(
        "hour",
        lambda time: 24 * time.toordinal() + time.hour,
        lambda n: datetime.fromordinal(n // 24).replace(hour=n % 24),
        "%Y-%m-%d %H:00",
    ),
    _Period("day", datetime.toordinal, datetime.fromordinal, "%Y-%m-%d"),
    _Period(
        "week",
        lambda time: (time.toordinal() - 1) // 7,
        lambda n: datetime.fromordinal(7 * n + 1),
        "%Y-%m-%d",
    ),
    _Period(
        "month",
        lambda time: 12 * time.year + time.month - 1,
        lambda n: _first_of(n // 12, n % 12 + 1),
        "%Y-%m",
    ),
    _Period("year", lambda time: time.year, lambda n: _first_of(n, 1), "%Y"),
)


def time_slots(
    times: Collection[datetime], most: int = MOST_SLOTS, is_daily: bool = False
) -> Slots:
    """Divide time into the shortest periods that fit, and that are no shorter than the data's."""
    first, last = min(times), max(times)
    # One Monday or first of the month is just a day, and several are weeks or months.
    possible = _PERIODS[:2] if is_daily or len(times) <= 2 else _PERIODS
    whole = [p for p in possible if all(p.start(p.number(time)) == time for time in times)]
    allowed = _PERIODS[_PERIODS.index(whole[-1]) if whole else 0 :]
    period = next((p for p in allowed if p.number(last) - p.number(first) < most), allowed[-1])
    offset = period.number(first)
    starts = [period.start(n) for n in range(offset, period.number(last) + 1)]
    names = [start.strftime(period.pattern) for start in starts]
    if period.unit == "week":
        names = [f"{start.date()} to {start.date() + 6 * _DAY}" for start in starts]
    return Slots(
        names,
        lambda time: period.number(time) - offset,
        period.unit,
        lambda slot: period.start(offset + slot),
    )


def number_slots(numbers: Collection[float], most: int = MOST_SLOTS) -> Slots:
    """Give each whole number a slot if they fit, and otherwise each of some round ranges."""
    low, high = min(numbers), max(numbers)
    if high - low < most and all(number.is_integer() for number in numbers):
        return Slots([str(n) for n in range(int(low), int(high) + 1)], lambda n: int(n - low))
    step = _round_step((high - low) / _RANGES)

    def steps(number: float) -> int:
        return math.floor(round(number / step, 9))

    edges = [values.number_text(n * step) for n in range(steps(low), steps(high) + 2)]
    names = [f"{start} to under {end}" for start, end in pairwise(edges)]
    return Slots(names, lambda number: steps(number) - steps(low), "range")


def label_slots(labels: Collection[str]) -> Slots:
    """Give each label a slot, in order. Whole numbers that are missing get an empty one."""
    if all(name.isdecimal() and len(name) < 16 for name in labels):
        filled = number_slots([float(name) for name in labels])
        if not filled.unit and len(set(map(int, labels))) == len(labels):
            return Slots(filled.names, lambda name: filled.slot_of(float(name)))
    names = sorted(labels, key=lambda name: (values.number(name) or 0, name))
    return Slots(names, {name: n for n, name in enumerate(names)}.__getitem__)


def amount_scale(amounts: Collection[float], measure: values.Measure) -> Scale:
    """Return a scale of round numbers that takes in zero and every amount."""
    low, high = min(0, *amounts), max(0, *amounts)
    step = _round_step((high - low) / 5)
    if all(float(amount).is_integer() for amount in amounts):
        step = max(step, 1)
    first = math.floor(low / step)
    count = max(math.ceil(high / step) - first, 1)
    ticks = [
        Tick(100 * n / count, measure.short_text((first + n) * step)) for n in range(count + 1)
    ]
    return Scale(lambda amount: 100 * (amount / step - first) / count, ticks)


def _round_step(least: float) -> float:
    """Return the smallest of 1, 2 or 5 times a power of ten that is at least `least`."""
    power = 10.0 ** math.floor(math.log10(least or 1))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
