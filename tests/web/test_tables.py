"""Datasette's own pages, on an archive."""

import csv
import html
import io
import shutil

import pytest
from datasette.app import Datasette

from datasette_sessionette.csv_export import CutShortError
from sessionette.db import canned
from transcripts import Claude

COUNT = "with recursive n (i) as (select 1 union all select i + 1 from n limit 2500) select"


def rows_of(response):
    return list(csv.reader(io.StringIO(response.text, newline="")))


@pytest.mark.parametrize(
    ("table", "facets"),
    [
        ("sessions", {"tool", "branch", "workspace", "source", "model"}),
        ("messages", {"kind", "branch", "workspace", "source", "model"}),
        ("tool_calls", {"tool", "status", "branch", "workspace", "source"}),
    ],
)
def test_following_a_facets_link_gives_the_rows_that_it_counted(site, table, facets):
    assert 'name="_search"' in site.get(f"/history/{table}").text
    page = site.json(f"/history/{table}.json?_extra=facet_results,count")
    for name in facets:
        choice = page["facet_results"]["results"][name]["results"][-1]
        narrowed = site.json(choice["toggle_url"])
        assert narrowed["count"] == choice["count"] < page["count"]
        chosen = [c for c in narrowed["facet_results"]["results"][name]["results"] if c["selected"]]
        assert site.json(chosen[0]["toggle_url"])["count"] == page["count"]


def test_sessions_filter_by_any_tool_or_branch_that_they_used(app, serve):
    wanted = Claude().user("wanted").edit("a.py").bash("ls")
    wanted.branch = "side"
    app.add(wanted.user("briefly"), Claude().user("decoy").bash("ls"))
    site = serve(app.db)
    for query in (
        "_tool=Edit",
        "tool=Edit&_facet=tool",
        "_tool=Bash&_branch=side",
        "_search=wanted",
    ):
        assert [row["title"] for row in site.json(f"/history/sessions.json?{query}")["rows"]] == [
            "wanted"
        ]


def test_an_unknown_column_is_refused_in_the_format_asked_for(site):
    page = site.get("/history/sessions?<b>=red", 400)
    assert page.headers["content-type"].startswith("text/html")
    assert "no column `&lt;b&gt;`" in page.text
    assert "Dashboard" in page.text
    assert "no column `hue`" in site.get("/history/sessions.json?hue=red", 400).json()["error"]
    assert site.get("/history/sessions.csv?hue=red", 400).text.startswith("sessions has no column")


def test_every_canned_query_is_served_as_page_json_and_csv(site, demo):
    for name, query in canned.load().items():
        assert query.title.split(",")[0] in html.unescape(site.get(f"/history/{name}").text)
        expected = demo.json("query", name, "-p", "source", "claude")
        assert site.json(f"/history/{name}.json?source=claude")["rows"] == expected
        assert len(rows_of(site.get(f"/history/{name}.csv?source=claude"))) == len(expected) + 1
    assert "Cannot read the date" in site.get("/history/overview?since=soonish", 400).text


def test_csv_is_whole(site, demo):
    ids = [row[0] for row in rows_of(site.get("/history/tool_calls.csv?_col=tool"))[1:]]
    assert len(set(ids)) == len(ids) == demo.totals.tool_calls
    assert len(rows_of(site.get("/history/tool_calls.csv?_size=3"))) == 4
    assert (
        len(rows_of(site.get(f"/history/-/query.csv?sql={COUNT} i from n".replace("+", "%2B"))))
        == 2501
    )
    site.get("/history/-/query.csv?sql=select nothing", 400)


def test_csv_that_cannot_be_finished_fails_as_a_download(app, serve, demo):
    app.add(Claude().bash("a", "word " * 200_000).bash("b", "word " * 200_000))
    with pytest.raises(CutShortError):
        serve(app.db, max_csv_mb=1).get("/history/tool_calls.csv")
    late_failure = f"{COUNT} json(iif(i > 2000, 'x', '1')) from n".replace("+", "%2B")
    with pytest.raises(Exception, match="malformed JSON"):
        serve(demo.db).get(f"/history/-/query.csv?sql={late_failure}")


@pytest.mark.parametrize(
    "path",
    [
        "/history/messages.csv?_col=text",
        "/history/messages/1.csv",
        "/history/-/query.csv?sql=select text from messages",
        "/history/session_lengths.csv",
    ],
)
def test_no_csv_cell_runs_as_a_formula(app, serve, path):
    app.add(Claude().user('=HYPERLINK("x")'))
    assert '\'=HYPERLINK("x")' in rows_of(serve(app.db).get(path))[1]


def test_long_cells_fold_and_keys_are_links(app, serve):
    session = Claude().user("<b>bold</b> " * 900)
    app.add(session)
    site = serve(app.db)
    listing = site.get("/history/messages").text
    assert '<details class="cell">' in listing
    assert "<b>bold" not in listing
    assert 'href="/history/sessions?_branch=main"' in listing
    assert 'href="/history/workspaces/api"' in listing
    assert site.get("/history/messages/1").text.count("bold") >= 900


@pytest.mark.parametrize(
    "host", ["evil.example", "localhost.evil.example", "127.0.0.1.evil.example", ""]
)
def test_a_foreign_host_header_is_refused(site, host):
    site.get("/history/sessions.json", 403, headers={"host": host})


@pytest.mark.parametrize("host", ["localhost:8001", "127.0.0.1", "[::1]:8001", "LOCALHOST."])
def test_our_own_host_names_are_not(site, host):
    site.get("/history/sessions.json", headers={"host": host})


def test_no_request_writes_to_the_archive(app, serve):
    app.add(Claude().user("hello"))
    before = app.content()
    config = {"permissions": {"delete-row": True, "drop-table": True, "execute-write-sql": True}}
    site = serve(Datasette([str(app.db)], config=config))
    for path in ("overview", "messages/1/-/delete", "messages/-/drop", "-/execute-write"):
        assert site.request("POST", f"/history/{path}", json={"confirm": True}).status_code == 405
    assert site.request("POST", "/history/messages/-/count").json()["count"] == 1
    assert app.content() == before


def test_plain_datasette_serves_an_archive_under_its_own_name(serve, demo, tmp_path):
    site = serve(Datasette([str(shutil.copy(demo.db, tmp_path / "mine.db"))]))
    assert (
        "tool" in site.json("/mine/sessions.json?_extra=facet_results")["facet_results"]["results"]
    )
    assert site.json("/mine/overview.json")["rows"][0]["prompts"] == demo.totals.prompts


def test_a_path_with_url_characters_is_served_as_history(app, serve, tmp_path):
    app.db = tmp_path / "what? #1 100%.db"
    app.add(Claude().user("hello"))
    assert serve(app.db).json("/history/messages.json")["rows"][0]["text"] == "hello"


def test_without_an_archive_the_plugin_does_nothing(serve, foreign_database):
    site = serve(Datasette([str(foreign_database)]))
    for path in ("/", "/other/sessions"):
        page = site.get(path, headers={"host": "any.example"})
        assert "sessionette" not in page.text.lower()
        assert "content-security-policy" not in page.headers
    assert rows_of(site.get("/other/sessions.csv"))[1] == ["1", "=1+1"]


@pytest.mark.parametrize("text", ['"', 'a"b', "NOT", "a AND", "*", "(", "x:y", "\0", "C++", '""'])
def test_the_stock_search_box_takes_any_input(site, text):
    for table in ("sessions", "messages", "tool_calls"):
        assert site.get(f"/history/{table}.json", params={"_search": text}).json()["ok"]


def test_our_language_applies_to_tables_with_facets_and_csv(app, serve):
    wanted = (
        Claude().user("fix validateUser").edit("a.py", new="validateUser()").bash("validateUser")
    )
    app.add(wanted.reply("flaky validateUser"), Claude().user("validate the user").edit("b.py"))
    site = serve(app.db)
    for table, query, column, expected in [
        ("sessions", "idateUs", "id", [wanted.id]),
        ("messages", "idateUs NOT flaky", "text", ["fix validateUser"]),
        ("messages", "validating file:b.py", "text", ["validate the user"]),
        ("tool_calls", "idateUs NOT tool:Bash", "tool", ["Edit"]),
    ]:
        page = site.json(f"/history/{table}.json?_q={query}&_facet=source")
        assert [row[column] for row in page["rows"]] == expected
        assert page["facet_results"]["results"]["source"]["results"][0]["count"] == 1
        assert len(rows_of(site.get(f"/history/{table}.csv?_q={query}"))) == 2
    assert "Cannot read the date" in site.get("/history/messages?_q=since:x", 400).text
    assert "(read as text)" in site.get("/history/messages?_q=kiwi+since:x").text


def test_q_on_a_table_takes_chinese_by_its_words(app, serve):
    texts = ["修改webhook服务", "迁移数据库", "数据有误", "a webhook"]
    app.add(*(Claude().user(text) for text in texts))
    site = serve(app.db)
    for query, expected in [
        ("webhook", {"修改webhook服务", "a webhook"}),
        ("数据库", {"迁移数据库"}),
        ("怎么修改这个服务", {"修改webhook服务"}),
        ("数据 NOT 迁移", {"数据有误"}),
    ]:
        rows = site.json(f"/history/messages.json?_q={query}")["rows"]
        assert {row["text"] for row in rows} == expected


def test_a_table_ignores_tracking_parameters(site):
    plain, tracking = "?source=claude&_size=3", "&utm_source=mail&fbclid=1"
    for suffix in ("", ".csv"):
        tracked = site.get(f"/history/sessions{suffix}{plain}{tracking}").text
        assert "claude" in tracked
        assert "utm_source" not in tracked
    assert site.json(f"/history/messages.json{plain}{tracking}") == site.json(
        f"/history/messages.json{plain}"
    )
    site.get(f"/history/sessions?hue=red{tracking}", 400)
