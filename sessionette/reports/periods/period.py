"""Chooses the period of a report, names it, and finds the periods before and after it."""

import sqlite3
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from sessionette import dates
from sessionette.reports.periods.selection import Selection
from sessionette_ingest import times
from sessionette_ingest.errors import UsageError

_DAY = timedelta(days=1)


class Period(NamedTuple):
    """From `start` up to but not including `end`, by the local clock, whatever its offset."""

    start: datetime
    end: datetime

    @classmethod
    def of_days(cls, first: date, last: date) -> "Period":
        return cls(datetime.combine(first, time()), datetime.combine(last + _DAY, time()))

    @property
    def is_whole_days(self) -> bool:
        return self.start.time() == self.end.time() == time()

    @property
    def last_day(self) -> date:
        return (self.end - timedelta.resolution).date()

    @property
    def bounds(self) -> dict[str, str]:
        """The `since` and `until` that select this period."""
        if self.is_whole_days:
            return {"since": str(self.start.date()), "until": str(self.last_day)}
        return {"since": _stored(self.start), "until": _stored(self.end)}

    @property
    def name(self) -> str:
        """The period in words, such as `Mon 23 Feb to Sun 1 Mar 2026`."""
        if not self.is_whole_days:
            return " to ".join(f"{day_name(end)} {end:%Y %H:%M}" for end in self)
        first, last = self.start.date(), self.last_day
        if self == month_of(first):
            return f"{first:%B %Y}"
        opening = day_name(first) + f" {first.year}" * (first.year != last.year)
        return f"{opening} to " * (first != last) + f"{day_name(last)} {last.year}"

    def moved_to(self, moment: datetime) -> "Period":
        """Return the period like this one, whole steps away from it, that holds a moment."""
        if self == month_of(self.start.date()):
            return month_of(moment.date())
        length = self.end - self.start
        start = self.start + (moment - self.start) // length * length
        return Period(start, start + length)


def day_name(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def week_of(day: date) -> Period:
    monday = day - day.weekday() * _DAY
    return Period.of_days(monday, monday + 6 * _DAY)


def month_of(day: date) -> Period:
    first = day.replace(day=1)
    return Period.of_days(first, (first + 31 * _DAY).replace(day=1) - _DAY)


def choose(connection: sqlite3.Connection, values: Mapping[str, str]) -> Period:
    """Return the period that `since` and `until` name.

    An open end is the first day with work, or today. With neither, it is what a stand-up covers:
    the last day with work before today, and on through today if that has work too.
    """
    now, selection = dates.local_now(), Selection(connection, values)
    today = Period.of_days(now.date(), now.date())
    since = dates.since(values.get("since", ""), now)
    until = dates.until(values.get("until", ""), now)
    if not (since or until):
        earlier = selection.last_activity(before=_stored(today.start))
        if earlier is None:
            return today
        day = _local(earlier).date()
        is_active = selection.first_activity(since=_stored(today.start))
        return Period.of_days(day, now.date() if is_active else day)
    if not all("1970" <= bound < "3000" for bound in filter(None, (since, until))):
        raise UsageError("A report's dates must lie between the years 1970 and 2999.")
    end = _local(until) if until else max(today.end, _whole_day(since or "").end)
    if since:
        start = _local(since)
    else:
        first = selection.first_activity(since="1970")
        start = min(_whole_day(first).start if first else end, end - _DAY)
    if start >= end:
        raise UsageError("The period is empty: it ends before it begins.")
    return Period(start, end)


def neighbours(selection: Selection, period: Period) -> list[Period | None]:
    """Return the nearest earlier and later periods that have any work, each None if none has."""
    found = (
        selection.last_activity(before=_stored(period.start)),
        selection.first_activity(since=_stored(period.end)),
    )
    return [period.moved_to(_local(moment)) if moment else None for moment in found]


def _whole_day(timestamp: str) -> Period:
    day = _local(timestamp).date()
    return Period.of_days(day, day)


def _local(timestamp: str) -> datetime:
    return dates.moment(timestamp).replace(tzinfo=None)


def _stored(moment: datetime) -> str:
    return times.stored(moment.astimezone())
