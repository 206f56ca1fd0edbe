"""The geometry of a transcript's chart: context size and cost by turn, and its compactions."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from datasette_sessionette.charts import Chart, Label, Mark
from sessionette.formatting import compact, dollars, plural
from sessionette.transcript.turn_sizes import TurnSize

_WIDTH, _LEFT = 760, 84
_ROW_HEIGHT, _TOP, _GAP = 40, 10, 8
_MOST_BARS = 110
_WIDEST_STEP = 36


class _Bar(NamedTuple):
    """One turn or, in a long session, several that follow each other."""

    seq: int | None
    name: str
    context_tokens: int
    cost_usd: float | None
    compactions: list[int]

    @property
    def tooltip(self) -> str:
        context = f"up to {compact(self.context_tokens)} tokens of context"
        return f"{self.name}: {context}, {dollars(self.cost_usd)}"


def by_turn(turns: Sequence[TurnSize], link: Callable[[int | None], str]) -> Chart | None:
    """Lay out a row of bars for context and one for cost. A single turn gets no chart."""
    if sum(bool(turn.context_tokens) for turn in turns) < 2:
        return None
    span = math.ceil(len(turns) / _MOST_BARS)
    bars = [_bar(turns[first : first + span], first + 1) for first in range(0, len(turns), span)]
    step = min((_WIDTH - _LEFT) / len(bars), _WIDEST_STEP)
    rows: list[tuple[str, Callable[[float], str], list[float]]] = [
        ("Context", compact, [bar.context_tokens for bar in bars]),
        ("Cost", dollars, [bar.cost_usd or 0 for bar in bars]),
    ]
    rows = [row for row in rows if any(row[2])]
    caption = "by turn" if span == 1 else f"by {span} turns"
    chart = Chart(_WIDTH, _TOP + len(rows) * (_ROW_HEIGHT + _GAP), caption)
    for number, (name, format_amount, amounts) in enumerate(rows):
        bottom, most = _TOP + number * (_ROW_HEIGHT + _GAP) + _ROW_HEIGHT, max(amounts)
        chart.rules.append((_LEFT, bottom))
        chart.labels.append(Label(0, bottom - 18, name))
        chart.labels.append(Label(0, bottom - 5, f"up to {format_amount(most)}"))
        for column, (bar, amount) in enumerate(zip(bars, amounts, strict=True)):
            if amount:
                x, height = _LEFT + column * step, max(_ROW_HEIGHT * amount / most, 2)
                place = (x, bottom - height, step * 0.8, height)
                chart.marks.append(Mark(*place, bar.tooltip, link(bar.seq), 4 - number))
    for column, bar in enumerate(bars):
        if bar.compactions:
            tooltip = f"{bar.name}: {plural(len(bar.compactions), 'compaction')}"
            place = (_LEFT + column * step, 0, step * 0.8, _TOP - 4)
            chart.flags.append(Mark(*place, tooltip, link(bar.compactions[0])))
    return chart


def _bar(turns: Sequence[TurnSize], number: int) -> _Bar:
    costs = [turn.cost_usd for turn in turns if turn.cost_usd is not None]
    return _Bar(
        turns[0].seq,
        f"Turns {number} to {number + len(turns) - 1}" if turns[1:] else f"Turn {number}",
        max(turn.context_tokens or 0 for turn in turns),
        sum(costs) if costs else None,
        [seq for turn in turns for seq in turn.compactions],
    )
