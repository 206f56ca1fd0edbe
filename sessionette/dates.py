"""Turns date phrases into windows of time. Days begin at local midnight."""

import re
from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from sessionette_ingest import times
from sessionette_ingest.errors import UsageError

WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
MONTHS = """january february march april may june july august september october november
    december""".split()
EXAMPLES = (
    *("today", "yesterday", "day before yesterday", "3 days ago", "2 weeks ago", "2026-01-31"),
    *("this week", "last week", "this month", "last month", "this year", "last 6 hours"),
    *("last 3 days", "last 2 weeks", "last Tuesday", "in March", "in March 2025", "on March 3"),
    *("since Monday", "since 2026-01-31", "before yesterday", "between 2026-01-01 and 2026-01-31"),
)

_DAY = timedelta(days=1)
_WEEKDAY = f"({'|'.join(WEEKDAYS)})"
_MONTH = f"({'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in MONTHS)})"
_NUMBER_WORDS = "a one two three four five six seven eight nine ten".split()
_NUMBER = rf"(\d{{1,5}}|an|{'|'.join(_NUMBER_WORDS)})"
_UNIT = "(minute|hour|day|week|month|year)s?"
_YEAR = r"(?:,? (\d{4}))?"
_SHORT_UNITS = {"m": "minute", "h": "hour", "d": "day", "w": "week"}
_HALF_IN_DAYS = {"week": 4, "month": 15, "year": 183}


class Window(NamedTuple):
    """A range of stored timestamps, from `since` up to but not including `until`. None is open."""

    since: str | None = None
    until: str | None = None

    def within(self, other: "Window") -> "Window":
        """Return the overlap of the two windows."""
        return Window(
            max(filter(None, (self.since, other.since)), default=None),
            min(filter(None, (self.until, other.until)), default=None),
        )


def local_now() -> datetime:
    return datetime.now(UTC).astimezone()


def phrase(text: str, now: datetime) -> Window | None:
    """Return the window that the whole of `text` names, if it is a phrase that a query may hold."""
    text = " ".join(text.lower().split())
    if match := re.fullmatch(r"between (.+) and (.+)", text):
        first, last = _period(match[1], now), _period(match[2], now)
        return Window(first.since, _end(match[2], last, now)) if first and last else None
    word, _, rest = text.partition(" ")
    if word in ("since", "after", "before", "until", "in", "on") and (named := _period(rest, now)):
        return {
            "since": Window(named.since),
            "after": Window(named.until or named.since),
            "before": Window(None, named.since),
            "until": Window(None, _end(rest, named, now)),
        }.get(word, named)
    return _match(_ROUGH + _STANDING_ALONE, text, now)


def since(text: str, now: datetime) -> str | None:
    """Return the stored timestamp at which a date begins, or None if the text is blank."""
    window = _bound(text, now)
    if window.until and not window.since:
        raise UsageError(f"`{text}` has no start. Give it as `until`, or name a day to start on.")
    return window.since


def until(text: str, now: datetime) -> str | None:
    """Return the stored timestamp at which a date ends, or None if the text is blank.

    A day is included whole.
    """
    window = _bound(text, now)
    if window.since and not window.until:
        raise UsageError(f"`{text}` has no end. Give it as `since`, or name a day to end on.")
    return window.until


def is_calendar_day(text: str) -> bool:
    """Tell whether the text is a real day, written as in 2026-01-31."""
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def moment(text: str) -> datetime:
    """Parse an ISO time into local time, or raise a usage error."""
    try:
        return datetime.fromisoformat(text).astimezone()
    except (ValueError, OverflowError) as error:
        raise UsageError(f"Cannot read the time `{text}`. Try 2026-01-31T14:30.") from error


def _bound(text: str, now: datetime) -> Window:
    """Return the window for a `since` or `until` value, which may be as short as `7d`."""
    words = " ".join(text.lower().split())
    if short := re.fullmatch(r"(\d+) ?([mhdw])", words):
        words = f"{short[1]} {_SHORT_UNITS[short[2]]} ago"
    elif re.fullmatch(f"{_NUMBER} {_UNIT}", words):
        words += " ago"
    if period := _period(words, now):
        return Window(period.since, _end(words, period, now))
    window = phrase(words, now) if words else Window()
    if window is None:
        raise UsageError(
            f"Cannot read the date `{text}`. Try 2026-01-31, 2026-01-31T14:30, yesterday, "
            '"7 days ago" or "last week"; `sessionette plan --examples` lists more.'
        )
    return window


def _end(text: str, period: Window, now: datetime) -> str | None:
    """Return where a range stops that goes until the period named by `text`.

    Some periods run up to now. "Until this week" includes today, and "until last week" stops a
    week ago.
    """
    if text.startswith("this "):
        return _day(now.astimezone().date()).until
    return period.until or period.since


def _period(text: str, now: datetime) -> Window | None:
    return _match(_STANDING_ALONE + _AFTER_A_PREPOSITION, text, now)


def _match(rules: "list[_Rule]", text: str, now: datetime) -> Window | None:
    for pattern, window in rules:
        if match := re.fullmatch(pattern, text):
            try:
                return window(now.astimezone(), *match.groups())
            except (ValueError, OverflowError, OSError):  # no such day, or beyond the calendar
                return None
    return None


def _midnight(day: date) -> str:
    return times.stored(datetime.combine(day, time()).astimezone())


def _day(day: date) -> Window:
    return Window(_midnight(day), _midnight(day + _DAY))


def _back(now: datetime, count: str, unit: str) -> date | datetime:
    """Go back `count` units from now: to a time for minutes and hours, and otherwise to a day."""
    from dateutil.relativedelta import relativedelta  # slow to import

    number = int(count) if count.isdigit() else max(["an", *_NUMBER_WORDS].index(count) - 1, 1)
    span = relativedelta(**{f"{unit}s": number})  # type: ignore[arg-type]
    return now - span if unit in ("minute", "hour") else now.date() - span


def _ago(now: datetime, count: str, unit: str) -> Window:
    then = _back(now, count, unit)
    return Window(times.stored(then), None) if isinstance(then, datetime) else _day(then)


def _about(now: datetime, count: str, unit: str) -> Window:
    """Return the days within half a unit of `count` weeks, months or years ago."""
    then, margin = _back(now, count, unit), _HALF_IN_DAYS[unit] * _DAY
    return Window(_midnight(then - margin), _midnight(then + margin + _DAY))


def _weekday(now: datetime, name: str, at_least: int) -> Window:
    """Return the latest day of that name which is `at_least` days back."""
    days = (now.weekday() - WEEKDAYS.index(name) - at_least) % 7 + at_least
    return _day(now.date() - days * _DAY)


def _calendar(now: datetime, name: str, day: str | None, year: str | None) -> Window:
    """Return a month, or one day of it. Without a year, it is the latest that has begun."""
    month = [full[:3] for full in MONTHS].index(name[:3]) + 1
    latest = now.year - ((month, int(day or 1)) > (now.month, now.day))
    first = date(int(year or latest), month, int(day or 1))
    return _day(first) if day else _month(first)


def _month(first: date) -> Window:
    return Window(_midnight(first), _midnight((first + 31 * _DAY).replace(day=1)))


def _instant(text: str) -> Window:
    stored = times.stored(datetime.fromisoformat(text.upper()).astimezone())
    return Window(stored, stored)


_Rule = tuple[str, Callable[..., Window]]

# As the end of a range, these name one day.
_ROUGH: list[_Rule] = [(f"(?:about |around )?{_NUMBER} (week|month|year)s? ago", _about)]
_STANDING_ALONE: list[_Rule] = [
    ("today", lambda now: _day(now.date())),
    ("yesterday", lambda now: _day(now.date() - _DAY)),
    ("(?:the )?day before yesterday", lambda now: _day(now.date() - 2 * _DAY)),
    (r"(\d{4}-\d\d-\d\d)", lambda now, day: _day(date.fromisoformat(day))),
    (f"{_NUMBER} {_UNIT} ago", _ago),
    ("(?:the )?(?:last|past) week", lambda now: Window(_midnight(now.date() - 7 * _DAY))),
    ("(?:the )?(?:last|past) month", lambda now: Window(_midnight(now.date() - 30 * _DAY))),
    ("(?:the )?(?:last|past) year", lambda now: Window(_midnight(now.date() - 365 * _DAY))),
    ("(?:the )?(?:last|past) hour", lambda now: _ago(now, "1", "hour")),
    (
        f"(?:the )?(?:last|past) {_NUMBER} {_UNIT}",
        lambda now, *span: Window(_ago(now, *span).since),
    ),
    ("this week", lambda now: Window(_midnight(now.date() - now.weekday() * _DAY))),
    ("this month", lambda now: Window(_midnight(now.date().replace(day=1)))),
    ("this year", lambda now: Window(_midnight(date(now.year, 1, 1)))),
    (f"last {_WEEKDAY}", lambda now, name: _weekday(now, name, at_least=1)),
]
# Alone in a query, `may` or `monday` is more likely a word to search for.
_AFTER_A_PREPOSITION: list[_Rule] = [
    ("now", lambda now: _instant(now.isoformat())),
    (_WEEKDAY, lambda now, name: _weekday(now, name, at_least=0)),
    (rf"{_MONTH}(?: (\d\d?)(?:st|nd|rd|th)?)?{_YEAR}", _calendar),
    (rf"(\d\d?) {_MONTH}{_YEAR}", lambda now, day, name, year: _calendar(now, name, day, year)),
    (r"(\d{4}-\d\d)", lambda now, month: _month(date.fromisoformat(f"{month}-01"))),
    (r"(\d{4})[/.](\d\d?)[/.](\d\d?)", lambda now, *parts: _day(date(*map(int, parts)))),
    (r"(\d{4}-\d\d-\d\d[t ]\d\d:\d\d\S*)", lambda now, text: _instant(text)),
]
