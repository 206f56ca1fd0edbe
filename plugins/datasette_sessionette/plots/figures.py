"""Lays out rankings, columns, lines and scatter plots. `plots.html` draws them."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from datasette_sessionette.plots import axes
from datasette_sessionette.plots.values import Measure
from sessionette.reports.stats import MOST_RANKED

_COLOURS = 8


class Point(NamedTuple):
    """An amount at a label, number or time."""

    at: Any
    amount: float
    series: str = ""


class Dot(NamedTuple):
    """A row of a scatter plot."""

    x: Any
    y: Any
    series: str
    size: float | None
    tooltip: str


class Shape(NamedTuple):
    """A rectangle, a circle or a line, in percentages from the top left corner."""

    x: float
    y: float = 0
    width: float = 0  # or a circle's radius, in pixels
    height: float = 100
    colour: int | str = 0
    tooltip: str = ""
    url: str | None = None


class Bar(NamedTuple):
    """A line of a ranking."""

    label: str
    amount: str
    parts: Sequence[Shape] = ()
    remark: str = ""
    url: str | None = None
    tooltip: str = ""


@dataclass
class Figure:
    """Everything that the template needs to draw one chart."""

    caption: str = ""
    legend: list[tuple[str, str]] = field(default_factory=list)  # each colour's name and total
    ranking: list[Bar] = field(default_factory=list)
    rest: Bar | None = None  # what the ranking leaves out
    x_ticks: list[axes.Tick] = field(default_factory=list)
    y_ticks: list[axes.Tick] = field(default_factory=list)
    columns: list[Shape] = field(default_factory=list)
    lines: list[Shape] = field(default_factory=list)
    circles: list[Shape] = field(default_factory=list)
    is_combined: bool = False  # whether a mark stands for several rows


class _Palette:
    """Gives the largest series a colour each, and the others one to share."""

    def __init__(self, sizes: Iterable[tuple[str, float]]) -> None:
        totals: dict[str, float] = defaultdict(float)
        for series, size in sizes:
            totals[series] += size
        self.names = sorted(totals, key=lambda name: (-totals[name], name))
        self.totals = [totals[name] for name in self.names]
        self.colours = {name: min(n, _COLOURS - 1) for n, name in enumerate(self.names)}
        if len(self.names) > _COLOURS:
            self.totals[_COLOURS - 1 :] = [sum(self.totals[_COLOURS - 1 :])]
            self.names[_COLOURS - 1 :] = [f"{len(self.names) - _COLOURS + 1:,} others"]

    def legend(self, measure: Measure | None = None) -> list[tuple[str, str]]:
        return [
            (name, measure.text(total) if measure and not measure.is_rate else "")
            for name, total in zip(self.names, self.totals, strict=True)
            if name
        ]


def ranking(points: Sequence[Point], measure: Measure) -> Figure:
    """Lay out the largest labels as bars, and sum up the others."""
    figure, palette, stacks = _stacked(points, measure)
    totals = {label: math.fsum(stack.values()) for label, stack in stacks.items()}
    labels = sorted(totals, key=lambda label: -totals[label])
    longest = max(sum(max(part, 0) for part in stack.values()) for stack in stacks.values()) or 1
    for label in labels[:MOST_RANKED]:
        parts, left = [], 0.0
        for colour, amount in stacks[label].items():
            width = 100 * max(amount, 0) / longest
            tooltip = _tooltip(label, palette.names[colour], measure.text(amount))
            parts.append(Shape(left, width=width, colour=colour, tooltip=tooltip))
            left += width
        figure.ranking.append(Bar(label, measure.text(totals[label]), parts, tooltip=label))
    if others := [totals[label] for label in labels[MOST_RANKED:]]:
        total = "" if measure.is_rate else measure.text(measure.combine(others))
        figure.rest = Bar(f"and {len(others):,} more", total)
    return figure


def columns(
    points: Sequence[Point],
    measure: Measure,
    slots: axes.Slots,
    link: Callable[[int], str] | None = None,
) -> Figure:
    """Lay out a stack in each slot. Negative amounts hang below zero."""
    figure, palette, stacks = _stacked(_in_slots(points, slots), measure)
    spans: list[tuple[int, int, float, float, float]] = []
    for slot, stack in sorted(stacks.items()):
        ends = {True: 0.0, False: 0.0}
        for colour, amount in stack.items():
            start = ends[amount < 0]
            ends[amount < 0] += amount
            spans.append((slot, colour, amount, start + min(amount, 0), start + max(amount, 0)))
    scale = axes.amount_scale([end for span in spans for end in span[3:]], measure)
    step = 100 / len(slots.names)
    width = min(step * 0.82, 12)
    for slot, colour, amount, low, high in spans:
        tooltip = _tooltip(slots.names[slot], palette.names[colour], measure.text(amount))
        if len(stacks[slot]) > 1 and not measure.is_rate:
            tooltip += f" of {measure.text(sum(stacks[slot].values()))}"
        left, top = (slot + 0.5) * step - width / 2, scale.place(high)
        height, url = top - scale.place(low), link(slot) if link else None
        figure.columns.append(Shape(left, 100 - top, width, height, colour, tooltip, url))
    figure.x_ticks, figure.y_ticks = slots.scale().ticks, scale.ticks
    return figure


def lines(points: Sequence[Point], measure: Measure, slots: axes.Slots) -> Figure:
    """Lay out a line for each series, through the slots in which it has rows."""
    figure, palette, stacks = _stacked(_in_slots(points, slots), measure)
    scale = axes.amount_scale([n for stack in stacks.values() for n in stack.values()], measure)
    for colour, name in enumerate(palette.names):
        circles = [
            Shape(
                100 * (slot + 0.5) / len(slots.names),
                100 - scale.place(stack[colour]),
                width=3,
                colour=colour,
                tooltip=_tooltip(slots.names[slot], name, measure.text(stack[colour])),
            )
            for slot, stack in sorted(stacks.items())
            if colour in stack
        ]
        figure.circles += circles
        figure.lines += (
            Shape(a.x, a.y, b.x - a.x, b.y - a.y, colour) for a, b in pairwise(circles)
        )
    figure.x_ticks, figure.y_ticks = slots.scale().ticks, scale.ticks
    return figure


def scatter(dots: Sequence[Dot], across: axes.Scale, up: axes.Scale) -> Figure:
    """Lay out a circle for each dot, whose area follows its size."""
    palette = _Palette(Counter(dot.series for dot in dots).items())
    largest = max(dot.size or 0 for dot in dots)
    figure = Figure(legend=palette.legend(), x_ticks=across.ticks, y_ticks=up.ticks)
    for dot in dots:
        radius = max(13 * math.sqrt(max(dot.size or 0, 0) / largest), 1.5) if largest > 0 else 4
        x, y, colour = across.place(dot.x), 100 - up.place(dot.y), palette.colours[dot.series]
        figure.circles.append(Shape(x, y, radius, colour=colour, tooltip=dot.tooltip))
    return figure


def _in_slots(points: Sequence[Point], slots: axes.Slots) -> list[Point]:
    return [Point(slots.slot_of(at), amount, series) for at, amount, series in points]


def _stacked(
    points: Sequence[Point], measure: Measure
) -> tuple[Figure, _Palette, dict[Any, dict[int, float]]]:
    """Begin a figure, and combine the points into one amount for each place and colour."""
    palette = _Palette((point.series, point.amount) for point in points)
    groups: dict[Any, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for at, amount, series in points:
        groups[at][palette.colours[series]].append(amount)
    stacks = {
        at: {colour: measure.combine(group[colour]) for colour in sorted(group)}
        for at, group in groups.items()
    }
    is_combined = sum(map(len, stacks.values())) < len(points)
    return Figure(legend=palette.legend(measure), is_combined=is_combined), palette, stacks


def _tooltip(place: str, series: str, amount: str) -> str:
    return f"{place}{series and ', '}{series}: {amount}"
