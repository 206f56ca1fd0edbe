"""Headings, facets, pages and CSV files all speak of the same rows."""

import codecs
import re
from datetime import UTC, datetime
from urllib.parse import urlencode

import pytest
from crawler import check_table, crawl_queries, crawl_table, download, facets, heading, link

from harness import Sessionette
from sessionette import locations
from transcripts import Claude

TABLES = list(locations.metadata()["databases"]["history"]["tables"])
EDGE_OF_A_DAY = datetime(2026, 3, 2, 1, tzinfo=UTC)


def counting(rows):
    sql = f"with recursive n (i) as (select 1 union all select i + 1 from n limit {rows})"
    return "/history/-/query?" + urlencode({"sql": f"{sql} select i from n"})


@pytest.fixture
def large(serve, history):
    return serve(history.db)


def crawl(site, archive):
    for table in TABLES:
        crawl_table(site, archive, table)
    crawl_queries(site)


@pytest.mark.in_two_zones
def test_from_every_table_and_query_the_heading_the_rows_and_the_csv_agree(serve, demo):
    crawl(serve(demo.db, max_returned_rows=200), demo)


def test_they_agree_on_real_projects(serve, projects, tmp_path):
    archive = Sessionette(tmp_path, db=tmp_path / "history.db")
    archive.ingest(*projects.iterdir())
    crawl(serve(archive.db), archive)


@pytest.mark.parametrize("order", ["", "&_sort=tool", "&_sort_desc=tool", "&_sort_desc=exit_code"])
def test_no_row_is_lost_where_a_page_ends_among_equal_values(large, history, order):
    url = f"/history/tool_calls?_size=700&_col=tool&_nofacet=1{order}"
    check_table(large, url, ["id"], history.value("select count(*) from tool_calls"))


def test_json_pages_hold_each_row_once(large, history):
    url, ids = "/history/sessions.json?_sort_desc=source&_size=40&_col=source", []
    while url:
        page = large.json(url)
        url, ids = page["next_url"], ids + [row["id"] for row in page["rows"]]
    assert sorted(ids) == history.column("select id from sessions order by 1")


@pytest.mark.in_two_zones
def test_every_kind_of_facet_is_the_same_on_a_later_page(large):
    url = "/history/tool_calls?source=claude&_q=test&_facet=exit_code&_facet_date=timestamp&_size=5"
    first = large.get(url).text
    second = large.get(link(first, "Next page")).text
    counts = [[[n for _, n in facet] for facet in facets(page)] for page in (first, second)]
    assert counts[0] == counts[1] != []
    assert not any("_next" in url for facet in facets(second) for url, _ in facet)


def test_scripts_keep_their_paging_and_their_bytes(large):
    first = large.json("/history/tool_calls.json?_size=3&_col=tool")
    plain = f"/history/tool_calls.csv?_size=3&_col=tool&_dl=on&_next={first['next']}"
    lines = large.get(plain).content.splitlines()
    assert lines[0] == b"id,tool"
    second = large.json(first["next_url"])["rows"]
    assert lines[1:] == [f"{row['id']},{row['tool']}".encode() for row in second]
    for url in (plain, "/-/search.csv?q=登录", "/history/overview.csv?_dl=1"):
        assert large.get(f"{url}&_bom=on").content == codecs.BOM_UTF8 + large.get(url).content


@pytest.mark.parametrize(("rows", "is_cut"), [(1000, False), (1001, True)])
def test_a_query_says_when_there_are_more_rows_and_links_to_them(site, rows, is_cut):
    page = site.get(counting(rows)).text
    assert heading(page) == (1000, is_cut)
    assert link(page, "Download all of them as CSV") == (link(page, "CSV") if is_cut else None)
    assert len(download(site, page)) == rows


def test_the_column_that_a_table_is_sorted_by_can_be_hidden(site, demo):
    for table, settings in locations.metadata()["databases"]["history"]["tables"].items():
        column = settings.get("sort_desc", "id")
        if column != "id" and (total := demo.value(f"select count(*) from {table}")):
            page = site.get(f"/history/{table}?_nocol={column}&_size=1&_nofacet=1").text
            rows = download(site, page)
            assert (len(rows), column in rows[0]) == (total, False), table


@pytest.mark.in_two_zones
@pytest.mark.parametrize(
    ("path", "values", "message"),
    [
        ("/history/overview", {"since": "soonish", "source": "claude"}, "Cannot read the date"),
        ("/history/overview", {"since": "before March"}, "has no start"),
        ("/history/-/query", {"sql": "selec :n", "n": "seven"}, "must be a SELECT"),
        ("/history/-/query", {"sql": "select until_time(:until)", "until": "x"}, "Cannot read"),
        ("/-/stats", {"until": "soonish", "source": "claude"}, "Cannot read the date"),
        ("/-/report", {"until": "since March"}, "has no end"),
        ("/-/insights", {"since": "soonish"}, "Cannot read the date"),
        ("/-/files", {"path": "a.py", "since": "soonish"}, "Cannot read the date"),
    ],
)
def test_a_mistake_keeps_the_form_with_what_was_typed(site, path, values, message):
    page = site.get(path, 400, params=values).text
    assert message in page
    for name, value in values.items():
        assert re.search(rf'name="{name}"[^>]*(value="|>){re.escape(value)}', page), name
    assert message in site.get(f"{path}.json", 400, params=values).json()["error"]


def test_a_query_that_takes_too_long_keeps_its_editor(site):
    page = site.get(
        counting(10**12).replace("select+i+from", "select+max(i)+from") + "&_timelimit=20", 400
    )
    assert 'id="sql-editor"' in page.text
    assert "took too long" in page.text


@pytest.mark.in_two_zones
def test_days_are_local_and_pages_say_so(app, serve, zone):
    app.add(Claude(start=EDGE_OF_A_DAY).user("hello").bash("ls"))
    site = serve(app.db)
    day, name = {"America/Los_Angeles": ("03-01", "P[SD]T"), "Asia/Shanghai": ("03-02", "CST")}[
        zone
    ]
    for path in ("/history/overview", "/-/stats"):
        assert re.search(rf"local to the server \({name}\)", site.get(path).text), path
    assert (
        site.json(f"/history/overview.json?since=2026-{day}&until=2026-{day}")["rows"][0]["prompts"]
        == 1
    )
