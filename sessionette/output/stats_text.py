"""Statistics as bars, for the terminal."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from click import style

from sessionette import formatting
from sessionette.dates import WEEKDAYS
from sessionette.db.sql import Row
from sessionette.formatting import one_line
from sessionette.reports import stats

_BAR_CELLS = 24
_EIGHTHS = " ▏▎▍▌▋▊▉"
_LABEL_LENGTH = 34
_RECENT_DAYS = 10

Bar = tuple[str, float, str]  # label, size, caption


def lines(answers: Mapping[str, list[Row]]) -> Iterator[str]:
    """Yield the lines that `stats` prints, from the rows of its canned queries."""
    (overview,) = answers["overview"]
    yield " · ".join(_headline(*figure) for figure in stats.headlines(overview))
    yield style(one_line(formatting.cost_note(overview)), dim=True)
    days = [(r["day"], r["prompts"], f"{r['prompts']:,}") for r in answers["activity_by_day"]]
    yield from _chart("Prompts on the last active days", "activity_by_day", days[-_RECENT_DAYS:])
    week: Counter[int] = Counter()
    for row in answers["activity_by_weekday_and_hour"]:
        week[row["weekday"]] += row["prompts"]
    weekdays = [
        (name.title(), week[n], f"{week[n]:,}") for n, name in enumerate(WEEKDAYS, 1) if week
    ]
    yield from _chart("Prompts by weekday", "activity_by_weekday", weekdays)
    for ranking in stats.bar_lists(answers):
        bars = [
            (
                ranking.short_label(row),
                row[ranking.value] or 0,
                f"{ranking.amount(row)}  {one_line(ranking.remark(row))}".rstrip(),
            )
            for row in answers[ranking.query][: stats.MOST_RANKED]
        ]
        if rest := ranking.rest(answers[ranking.query]):
            bars.append((rest[0], 0, rest[1]))
        yield from _chart(ranking.title, ranking.query, bars)
    if answers["token_notes"]:
        yield _heading("Where tokens fall short", "token_notes")
    for row in answers["token_notes"]:
        counted = f"{one_line(row['source'])}, {stats.noted(row)}"
        yield f"  {counted:{_LABEL_LENGTH}} {one_line(row['token_note'])}"
    weeks = [
        (row["week"], row["agent_percent"] or 0, f"{stats.share(row)}  of {row['lines_added']:,}")
        for row in stats.agent_weeks(answers)
    ]
    yield from _chart("Agents' share of committed lines, at least", "agent_lines_by_week", weeks)
    if answers["terminals"]:
        yield _heading("Latest sessions by terminal", "terminals")
    for row in answers["terminals"][: stats.MOST_RANKED]:
        yield f"  {one_line(row['terminal']):{_LABEL_LENGTH}} {one_line(row['session_id'])}"
    if "cost_by_commit" not in answers:
        yield style(f"\n{stats.LINK_HINT}", dim=True)


def _headline(figure: str, name: str) -> str:
    bold = style(figure, bold=True)
    return f"{name} {bold}" if figure == formatting.NOT_RECORDED else f"{bold} {name}"


def _heading(title: str, query: str) -> str:
    return f"\n{style(title, bold=True)} {style(f'({query})', dim=True)}"


def _chart(title: str, query: str, bars: Sequence[Bar]) -> Iterator[str]:
    if bars:
        yield _heading(title, query)
    longest = max((size for _, size, _ in bars), default=0) or 1
    for label, size, caption in bars:
        cells, eighths = divmod(round(size / longest * _BAR_CELLS * 8), 8)
        bar = ("█" * cells + _EIGHTHS[eighths]).ljust(_BAR_CELLS + 1)
        name = one_line(label, _LABEL_LENGTH)
        yield f"  {name:{_LABEL_LENGTH}} {style(bar, fg='blue')}{caption}"
