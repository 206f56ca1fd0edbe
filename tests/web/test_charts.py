"""Charts of tables and queries, as the server draws them."""

import html
import re
from urllib.parse import urlencode

import pytest

from datasette_sessionette.plots import choosing, renderer
from sessionette.db import canned


def chart(site, path, options="", **parameters):
    query = urlencode({"_extra": "query", "_chart": options, **parameters})
    return site.get(f"/history/{path}.chart?{query}").text


def of_rows(site, rows, options=""):
    """Chart a list of SQL rows, whose columns are x, y and c."""
    names = ", ".join("xyc"[: rows.partition(")")[0].count(",") + 1])
    return chart(
        site, "-/query", options, sql=f"with t({names}) as (values {rows}) select * from t"
    )


def texts(pattern, markup):
    return [html.unescape(text) for text in re.findall(pattern, markup)]


def tooltips(markup):
    return texts("<title>(.*?)</title>", markup)


def ranked(markup):
    labels = texts('class="label">(.*?)<', markup)
    return list(zip(labels, texts(r"</span>\n\s*<b>(.*?)<", markup), strict=True))


def test_every_preset_draws_the_rows_that_its_query_has(serve, site, app, shop):
    sites, undrawn = (site, serve(app.db)), set()
    for query in canned.load().values():
        if query.chart:
            charts = [chart(each, query.name, query.chart) for each in sites]
            problems = {text for markup in charts for text in texts('alert">(.*?)<', markup)}
            assert problems <= {"There are no rows to chart."}, query.name
            if not any(map(tooltips, charts)):
                undrawn.add(query.name)
    assert undrawn <= {"codex_limits"}


def test_a_ranking_has_the_largest_and_the_sum_of_the_rest(site):
    rows = ", ".join(f"('{name}', {n})" for n, name in enumerate("abcdefghijklmno", 1))
    bars = ranked(of_rows(site, f"{rows}, ('a', 1000), (null, 20)"))
    assert bars[:3] == [("a", "1,001"), ("unknown", "20"), ("o", "15")]
    assert bars[10:] == [("and 6 more", str(2 + 3 + 4 + 5 + 6 + 7))]


@pytest.mark.in_two_zones
def test_a_date_keeps_its_day_and_a_timestamp_falls_on_its_local_day(site, zone):
    day = {"America/Los_Angeles": "2026-02-28", "Asia/Shanghai": "2026-03-01"}[zone]
    rows = "('2026-02-01', 1), ('2026-03-01T02:00:00.000Z', 2), (1772330400000, 4), ('soon', 8)"
    markup = of_rows(site, rows, "g.x_column=x&g.x_type=temporal&g.y_column=y")
    assert tooltips(markup) == ["2026-02-01: 1", f"{day}: 6"]
    assert "Sum of y by local day of x, from the 3 of 4 rows that have a date in x" in markup


@pytest.mark.parametrize(
    ("rows", "options", "expected"),
    [
        ("('only', 3)", "", ["only: 3"]),
        ("('2026-02-02', 1)", "", ["2026-02-02: 1"]),
        (
            "('2026-01', 1), ('2026-02', 2), ('2026-04', 3)",
            "",
            ["2026-01: 1", "2026-02: 2", "2026-04: 3"],
        ),
        (
            "('2024-01-03', 1), ('2026-01-01', 2)",
            "",
            ["2024-01-01 to 2024-01-07: 1", "2025-12-29 to 2026-01-04: 2"],
        ),
        ("('2 Tue', 5), ('1 Mon', -1)", "", ["1 Mon: -1", "2 Tue: 5"]),
        ("(10, 1), (9, 2)", "x_column=x&g.x_type=nominal&g.y_column=y", ["9: 2", "10: 1"]),
        (
            "(0, 1), (7, 1), (290, 1)",
            "x_column=x&g.x_type=quantitative-bin",
            ["0 to under 10: 2", "290 to under 300: 1"],
        ),
        (
            "(1, 1, 'a'), (1, 2, 'b')",
            "x_column=x&g.y_column=y&g.color_column=c",
            ["1, b: 2 of 3", "1, a: 1 of 3"],
        ),
        ("(1, 0), (2, 0)", "mark=line", ["1: 0", "2: 0"]),
        (
            "(1.5, 2, 'a')",
            "mark=circle&g.x_column=x&g.y_column=y&g.color_column=c.label",
            ["x: 1.5, y: 2, c: a"],
        ),
    ],
)
def test_what_each_mark_stands_for(site, rows, options, expected):
    assert tooltips(of_rows(site, rows, options and f"g.{options}")) == expected


def test_percentages_are_not_added_up(site):
    markup = chart(site, "-/query", sql="select 'a' as x, 60 as hit_percent union select 'a', 80")
    assert ranked(markup) == [("a", "70%")]
    assert "Mean of hit_percent" in markup


@pytest.mark.parametrize(
    ("rows", "options", "problem"),
    [
        ("('a', 1)", "g.x_column=gone", "no column `gone`"),
        ("('a', 1)", "g.mark=pie", "Use one of: bar, line, circle"),
        ("('a', 1)", "g.x_column=x&g.x_type=temporal", "No row has a date in x"),
        ("('a', 1e308), ('a', 1e308)", "", "too large"),
    ],
)
def test_a_chart_that_cannot_be_drawn_says_why_and_keeps_its_form(site, rows, options, problem):
    markup = of_rows(site, rows, options)
    assert problem in markup
    assert "<select" in markup


def test_a_partial_chart_says_so(site, monkeypatch):
    monkeypatch.setattr(choosing, "MOST_DOTS", 2)
    assert "first 2 of 3 rows: this chart is partial" in of_rows(
        site, "(1, 1), (2, 2), (3, 3)", "g.mark=circle"
    )
    monkeypatch.setattr(renderer, "MOST_ROWS", 5)
    assert "This chart is partial: it read only 5 rows." in chart(site, "tool_calls")


def test_a_chart_needs_the_permission_of_its_page(site):
    site.datasette.config["databases"]["history"]["tables"]["usage"]["allow"] = False
    site.get("/history/usage.chart?_extra=query", 403)


def test_no_page_loads_vega_or_allows_eval(site):
    response = site.get("/history/cost_by_day")
    assert not re.search("<script[^>]*vega", response.text)
    assert "unsafe-eval" not in response.headers["content-security-policy"]
