"""The geometry of charts that keep their proportions, such as the dashboard's heat maps."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from sessionette.dates import WEEKDAYS
from sessionette.formatting import plural

SessionsBetween = Callable[[date, date], str]  # a link, for the first and last day

_DAY = timedelta(days=1)
_SHADES = 4
_WEEKS = 53


class Mark(NamedTuple):
    """A rectangle in a chart: a bar, or a cell of a heat map."""

    x: float
    y: float
    width: float
    height: float
    tooltip: str
    url: str | None
    shade: int = _SHADES


class Label(NamedTuple):
    """A text at a position in a chart."""

    x: float
    y: float
    text: str
    anchor: str = "start"


@dataclass
class Chart:
    """Everything that the template needs to draw one chart."""

    width: int
    height: int
    caption: str = ""
    marks: list[Mark] = field(default_factory=list)
    flags: list[Mark] = field(default_factory=list)  # events, drawn in another colour
    labels: list[Label] = field(default_factory=list)
    rules: list[tuple[float, float]] = field(default_factory=list)  # left end and height of each


def calendar(prompts: Mapping[str, int], link: SessionsBetween) -> Chart | None:
    """Lay out a heat map of prompts in the year up to the last active day, a column per week."""
    if not prompts:
        return None
    last = date.fromisoformat(max(prompts))
    first = last - (last.weekday() + 7 * (_WEEKS - 1)) * _DAY
    step, left, top = 13, 28, 16
    chart = Chart(left + _WEEKS * step, top + 7 * step, f"{first:%b %Y} to {last:%b %Y}")
    chart.labels += (Label(0, top + n * step + 9, WEEKDAYS[n][:3].title()) for n in (0, 2, 4))
    most = max(prompts.values())
    for offset in range((last - first).days + 1):
        day, (column, row) = first + offset * _DAY, divmod(offset, 7)
        count, x = prompts.get(day.isoformat(), 0), left + column * step
        if row == 0 and day.day <= 7 and column < _WEEKS - 1:
            chart.labels.append(Label(x, 10, f"{day:%b}"))
        tooltip, url = (
            f"{day:%a} {day}: {plural(count, 'prompt')}",
            link(day, day) if count else None,
        )
        chart.marks.append(Mark(x, top + row * step, 11, 11, tooltip, url, _shade(count, most)))
    return chart


def week(prompts: Mapping[tuple[int, int], int], link: Callable[[int, int], str]) -> Chart | None:
    """Lay out a heat map of prompts by weekday (Monday is 1) and hour."""
    if not prompts:
        return None
    step, left, top = 17, 30, 16
    chart, most = Chart(left + 24 * step, top + 7 * step), max(prompts.values())
    chart.labels += (Label(left + hour * step, 10, f"{hour:02}") for hour in range(0, 24, 3))
    for row, name in enumerate(WEEKDAYS):
        y = top + row * step
        chart.labels.append(Label(0, y + 11, name[:3].title()))
        for hour in range(24):
            count = prompts.get((row + 1, hour), 0)
            tooltip = f"{name.title()} {hour:02}:00: {plural(count, 'prompt')}"
            url = link(row + 1, hour) if count else None
            chart.marks.append(
                Mark(left + hour * step, y, 15, 15, tooltip, url, _shade(count, most))
            )
    return chart


def _shade(count: int, most: int) -> int:
    """Return a cell's shade, by square root so that one busy day does not wash out the rest."""
    return math.ceil(_SHADES * math.sqrt(count / most))
