"""Charts and the dashboard in a real browser."""

from datetime import datetime
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from sessionette.formatting import dollars
from transcripts import Claude


def bars(scope):
    expect(scope.locator("a.bar").first).to_be_visible()
    labels, amounts = (
        scope.locator(f"a.bar {part}").all_text_contents() for part in (".label", "b")
    )
    return dict(zip(labels, amounts, strict=True))


def query_url(url, sql):
    return f"{url}/history/-/query?{urlencode({'sql': sql})}"


@pytest.mark.in_two_zones
def test_a_released_link_charts_every_row_and_survives_running_the_sql(page, history, history_url):
    assert history.value("select count(*) from usage") > 1000
    page.goto(
        query_url(history_url, 'select source as "a.b", cost_usd from usage')
        + "#g.mark=bar&g.x_column=a.b&g.x_type=ordinal&g.y_column=cost_usd&g.y_type=quantitative"
    )
    costs = history.rows("select source, sum(cost_usd) from usage group by 1 having sum(cost_usd)")
    assert bars(page) == {source: dollars(cost) for source, cost in costs}
    page.locator(".cm-content").fill("select 'one' as \"a.b\", 2 as cost_usd")
    page.get_by_role("button", name="Run SQL").click()
    page.wait_for_url("**one**")
    assert bars(page) == {"one": "$2.00"}


def test_a_chart_that_was_only_unfolded_survives_running_the_sql(page, history_url):
    page.goto(query_url(history_url, "select 'one' as name, 1 as n"))
    page.locator(".plot-panel summary").click()
    assert bars(page) == {"one": "1"}
    page.locator(".cm-content").fill("select 'two' as label, 2 as total")
    page.get_by_role("button", name="Run SQL").click()
    page.wait_for_url("**two**")
    assert bars(page) == {"two": "2"}


@pytest.mark.in_two_zones
def test_a_table_is_charted_whole_on_every_page_and_under_facets(page, history, history_url):
    page.goto(f"{history_url}/history/tool_calls")
    page.locator(".plot-panel summary").click()
    page.locator("[name='g.x_column']").select_option("status")
    expect(page.locator("figcaption")).to_contain_text("Rows by status")
    counts = history.rows("select status, count(*) from tool_calls group by 1")
    assert bars(page) == {status: f"{count:,}" for status, count in counts}
    page.get_by_role("link", name="Next page").click()
    page.wait_for_url("**_next=**")
    assert bars(page) == {status: f"{count:,}" for status, count in counts}
    page.locator(".facet-info[data-column=status] a", has_text="error").click()
    page.wait_for_url("**status=error**")
    assert bars(page) == {"error": f"{dict(counts)['error']:,}"}


@pytest.mark.in_two_zones
def test_days_are_local_and_fill_the_width(page, history, history_url):
    page.goto(f"{history_url}/history/activity_by_day")
    days = [
        datetime.fromisoformat(timestamp).astimezone().date().isoformat()
        for timestamp in history.column("select timestamp from messages where kind = 'prompt'")
    ]
    expected = [f"{day}: {days.count(day)}" for day in sorted(set(days))]
    expect(page.locator(".plot rect title")).to_have_text(expected)
    assert page.locator(".plot svg").bounding_box()["width"] > 0.6 * page.viewport_size["width"]


@pytest.mark.in_two_zones
def test_a_ranking_is_short_and_largest_first_above_its_table(page, history, history_url):
    page.goto(f"{history_url}/history/tool_usage")
    calls = [int(amount.replace(",", "")) for amount in bars(page).values()]
    assert len(calls) == 11
    assert calls[:10] == sorted(calls[:10], reverse=True)
    assert sum(calls) == history.value("select count(*) from tool_calls")
    expect(page.locator("tbody tr").first).to_be_in_viewport()
    page.get_by_role("link", name="Edit SQL").click()
    page.wait_for_url("**/-/query?**")
    assert len(bars(page)) == 11


@pytest.mark.in_two_zones
def test_the_dashboard_agrees_with_stats_however_cost_is_split(page, history, history_url):
    printed = history.json("stats", "--no-sync", "--since", "2026-02-01")
    page.goto(f"{history_url}/-/stats?since=2026-02-01")
    page.get_by_role("link", name="By agent").click()
    expect(page.locator(".legend").first).to_contain_text("codex")
    expect(page.locator(".numbers .change")).to_have_count(7)
    for query in (
        "cost_by_day_and_model",
        "cost_by_workspace",
        "tokens_by_branch",
        "cost_by_model",
    ):
        amounts = page.locator(f"[data-query={query}] b").all_text_contents()
        total = sum(float(text.lstrip("<$").replace(",", "")) for text in amounts if "$" in text)
        assert total == pytest.approx(printed["overview"]["cost_usd"], abs=0.06), query


def test_large_costs_keep_clear_of_their_neighbours_on_a_phone(app, page):
    app.add(
        Claude().user("go").reply("done", usage={"input_tokens": 1, "output_tokens": 9 * 10**9})
    )
    page.set_viewport_size({"width": 320, "height": 700})
    with app.serving("--no-sync") as url:
        for route in ("/", "/-/stats", "/history/cost_by_model"):
            page.goto(url + route)
            costs = page.locator(".bar b, .numbers dd").filter(has_text="$225,000.00")
            expect(costs.first).to_be_visible()
            assert costs.evaluate_all("all => all.every(e => e.scrollWidth <= e.clientWidth)"), (
                route
            )
            assert page.evaluate("document.documentElement.scrollWidth") == 320, route
