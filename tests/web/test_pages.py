"""Our pages, as a client without JavaScript sees them."""

import csv
import html
import io
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from datasette.app import Datasette

from sessionette.reports import stats
from sessionette_ingest.archive.connection import open_to_write
from transcripts import Claude, Codex


def routes(demo):
    session, seq = demo.rows("select session_id, seq from tool_calls limit 1")[0]
    pages = ["/", "/-/search?q=test", "/-/stats", "/-/files?path=*.py", "/-/files"]
    pages += ["/-/report", "/-/report?since=2000-01-01&full=1"]
    pages += [f"/-/sessions/{session}", f"/-/sessions/{session}/{seq}"]
    pages += [f"/-/sessions/{session}/summary?mode=changelog"]
    twins = [re.sub(r"(\?|$)", r".json\1", page, count=1) for page in pages]
    downloads = [f"/-/sessions/{session}/{n}" for n in ("export.md", "export.html", "summary.md")]
    return [*pages, *twins, *downloads, "/-/search.csv?q=test"]


def links_in(response):
    found = re.findall(r'(?:href|src|action)="([^"#]+)', response.text)
    return [html.unescape(link) for link in found]


def test_our_pages_have_a_strict_policy(site, demo):
    for route in routes(demo):
        response = site.get(route)
        assert "default-src 'none'" in response.headers["content-security-policy"]
        assert "unsafe" not in response.headers["content-security-policy"]


def test_every_kind_of_link_leads_somewhere_under_base_url(serve, demo):
    site, seen = serve(demo.db, base_url="/agents/"), {}
    for route in routes(demo)[:8]:
        for link in links_in(site.get(f"/agents{route}")):
            kind = re.sub(r"=[^&]*|/sessions/[^/?.]+|\d+", "", link)
            seen.setdefault(kind, link)
    local = [link for link in seen.values() if not link.startswith("https://")]
    assert len(local) > 40
    for link in local:
        assert link.startswith("/agents/")
        site.get(link)


@pytest.mark.parametrize(
    "config",
    [
        {"allow": {"id": "ann"}},
        {"databases": {"archive": {"allow": {"id": "ann"}}}},
        {"databases": {"archive": {"tables": {"messages": {"allow": {"id": "ann"}}}}}},
    ],
)
def test_every_route_obeys_datasettes_permissions(serve, demo, config):
    site = serve(Datasette([str(demo.db)], config=config))
    for route in [*routes(demo), "/archive/sessions.json?_q=test"]:
        site.get(route, 403)
        site.get(route, actor={"id": "ann"})


@pytest.mark.parametrize(
    ("route", "status", "reason"),
    [
        ("/-/search?sort=best", 400, "relevance, newest"),
        ("/-/search?limit=-1", 400, "whole number"),
        ("/-/search?q=since:whenever", 400, "Cannot read the date"),
        ("/-/search?colour=red", 400, "Unknown parameter"),
        ("/-/stats?until=whenever", 400, "Cannot read the date"),
        ("/-/files?path=a&offset=x", 400, "whole number"),
        (f"/-/sessions/zzz/{'9' * 30}?", 400, "whole number"),
        ("/-/sessions/zzz/nothing?", 404, "no such page"),
        ("/-/sessions/zzz?page=1", 404, "No session has"),
    ],
)
def test_a_bad_parameter_is_explained(site, route, status, reason):
    assert reason in site.get(route, status).text
    assert reason in site.get(route.replace("?", ".json?"), status).json()["error"]


@pytest.mark.parametrize("route", ["/nonesuch", "/nonesuch.json", "/history/nonesuch", "/-/a/b/c"])
def test_an_unknown_address_is_a_quiet_404(site, route, capfd):
    capfd.readouterr()
    site.get(route, 404)
    assert capfd.readouterr() == ("", "")


def test_downloads_are_the_command_lines_documents(site, demo):
    session = demo.value("select id from sessions where relation is null limit 1")
    summary = site.get(f"/-/sessions/{session}/summary.md?mode=onboarding")
    assert summary.text == demo.run("summarize", "--no-sync", session, "--mode=onboarding").stdout
    for name in ("export.md", "export.html"):
        download = site.get(f"/-/sessions/{session}/{name}")
        assert download.headers["content-disposition"].startswith("attachment")
        assert session in download.text


def test_search_is_the_same_as_on_the_command_line_and_its_csv_is_whole(site, demo):
    expected = demo.json("search", "--no-sync", "test", "--tool", "Edit", "--limit", "20")
    found = site.json("/-/search.json?q=test&tool=Edit")
    for result in (*expected["results"], *found["results"]):
        result["score"] = round(result["score"], 1)
    assert found == expected
    rows = list(csv.reader(io.StringIO(site.get("/-/search.csv").text, newline="")))
    assert len(rows) - 1 == site.json("/-/search.json")["total"] > 20


def test_a_filter_can_be_removed_wherever_it_was_given(site):
    page = site.get("/-/search?q=test+tool:Edit&source=claude").text
    removals = [
        html.unescape(link) for link in re.findall(r'href="([^"]+)" class="selected"', page)
    ]
    assert removals == ["/-/search?q=test&source=claude", "/-/search?q=test+tool%3AEdit"]


def test_the_dashboard_stats_and_canned_queries_agree(site, demo):
    query = "source=claude,codex&since=2026-10-01"
    dashboard = site.json(f"/-/stats.json?{query}")
    printed = demo.json("stats", "--source", "claude", "--source", "codex", "--since", "2026-10-01")
    for name in stats.QUERIES[1:]:
        assert (
            dashboard[name] == printed[name] == site.json(f"/history/{name}.json?{query}")["rows"]
        )
    assert dashboard["overview"] == printed["overview"]
    assert f"<dd>{printed['overview']['prompts']}</dd>" in site.get(f"/-/stats?{query}").text
    assert "Nothing matches" in site.get("/-/stats?workspace=none").text


def test_an_empty_archive_says_where_it_looked_and_a_problem_shows(app, serve):
    with open_to_write(app.db):
        pass
    site = serve(app.db)
    assert str(app.home / ".claude" / "projects") in site.get("/").text
    for route in ("/-/search", "/-/stats", "/-/files"):
        site.get(route)
    path = Claude().user("hello").save(app.home)
    path.write_bytes(path.read_bytes() + b"junk\n")
    app.ingest()
    assert "1 file could not be read in full" in site.get("/").text


def test_a_transcript_shows_each_kind_of_entry(app, serve):
    session = Claude().user("- pasted\n+ diff # *as is*").think("hmm")
    session.reply("**Done**\n\n```python\nreturn 1\n```").edit("src/a.py", "a", "b\nc")
    session.branch = "fix/x"
    session.bash("pytest", "Exit code 1", error=True).user("So far", isCompactSummary=True)
    session.call("Task", {"description": "Dig"}, toolUseResult={"agentId": "a1"})
    fork = session.fork("forkedFrom").user("own")
    app.add(session, fork, Claude(session.id, agent="a1").user("brief"))
    site = serve(app.db)
    page = site.get(f"/-/sessions/{session.id}").text
    for expected in (
        '<div class="verbatim">- pasted\n+ diff # *as is*</div>',
        "<strong>Done</strong>",
        '<span class="k">return</span>',
        '<span class="removed">-a</span><span class="added">+b</span>',
        '<span class="outcome">exit 1</span>',
        "Branch changed to <code>fix/x</code>",
        "Context was compacted here",
        f'<a class="child" href="/-/sessions/{session.id}_a1">',
    ):
        assert expected in page
    assert (
        f'href="/-/sessions/{session.id}?seq=9#e9"' in site.get(f"/-/sessions/{session.id}_a1").text
    )
    assert "Forked from" in site.get(f"/-/sessions/{fork.id}").text
    moved = site.get(f"/-/sessions/{fork.id}?seq=3", 302).headers["location"]
    assert moved == f"/-/sessions/{session.id}?seq=3#e3"


def test_a_long_session_pages_and_a_huge_output_waits(app, serve):
    session = Claude().bash("cat", "line\n" * 100_000 + "the end")
    for number in range(3, 10_001):
        session.user(f"entry {number}", isMeta=True)
    app.add(session)
    site, url = serve(app.db), f"/-/sessions/{session.id}"
    assert len(site.get(url).text) < 200_000
    assert "the end" in site.get(f"{url}/1").text
    for query in ("seq=9000", "find=ENTRY+9000"):
        page = site.get(f"{url}?{query}").text
        assert re.search(r'id="e9000" class="entry context chosen"', page)
        assert "Page 60 of 67" in page
    assert "only 67 pages" in site.get(f"{url}?page=68", 400).text


def test_file_history_spans_agents_with_diffs_and_prompts(app, serve):
    patch = "*** Begin Patch\n*** Add File: other.py\n+x\n*** Update File: a.py\n@@\n-1\n+2"
    app.add(
        Claude().user("first reason").call("Read", {"file_path": "a.py"}).edit("a.py"),
        Codex(60).prompt("second reason").call("apply_patch", patch, "Exit code: 0"),
    )
    site = serve(app.db)
    assert [
        (e["source"], e["prompt"], e["diff"])
        for e in site.json("/-/files.json?path=a.py")["events"]
    ] == [
        ("codex", "second reason", ["@@", "-1", "+2"]),
        ("claude", "first reason", ["-old", "+new"]),
        ("claude", "first reason", []),
    ]
    assert site.json("/-/files.json?path=a.py&changes=1&source=claude")["total"] == 1
    assert "second reason" in site.get("/-/files?path=a.py").text


def test_rows_link_to_their_place_in_the_transcript(app, serve):
    session = Claude().user("hello").edit("a.py")
    app.add(session)
    site = serve(app.db)
    assert f"/-/sessions/{session.id}" in links_in(site.get("/history/sessions"))
    for route in ("tool_calls", "artifacts", "file_history?path=a.py", "tool_calls/1"):
        assert f"/-/sessions/{session.id}?seq=2" in links_in(site.get(f"/history/{route}"))


def test_pages_answer_while_a_writer_holds_the_archive(site, demo):
    with closing(sqlite3.connect(demo.db)) as writer:
        writer.execute("begin immediate")
        assert site.json("/-/search.json?q=test")["total"]


def test_the_curl_examples_in_the_docs(site, demo):
    docs = (Path(__file__).parents[2] / "docs" / "web.md").read_text("utf-8")
    examples = re.findall(r"curl 'http://127.0.0.1:8001(.*)'", docs)
    assert len(examples) > 5
    for path in examples:
        response = site.get(path.replace("SESSION_ID", demo.value("select min(id) from sessions")))
        assert len(response.text.splitlines()) > 1 if ".csv" in path else response.json()
    found = site.json(examples[0])
    assert all(f"`{key}`" in docs for key in [*found, *found["results"][0]["hits"][0]])


def test_a_cost_without_its_subagents_usage_is_called_a_lower_bound(app, serve):
    session = Claude().user("go").call("Task", {"prompt": "look"})
    app.add(session)
    site = serve(app.db)
    for page in ("stats", f"sessions/{session.id}"):
        assert "lower bound: 1 subagent run left no usage" in site.get(f"/-/{page}").text


def test_a_summary_links_each_citation_to_its_own_session(app, serve):
    session = Claude().user("See issue [#77]")
    session.call("Task", {"description": "Dig"}, toolUseResult={"agentId": "a1"})
    app.add(session, Claude(session.id, agent="a1").user("brief").edit("/code/api/a.py"))
    subagent = app.value("select id from sessions where relation = 'subagent'")
    site = serve(app.db)
    page = site.get(f"/-/sessions/{session.id}/summary").text
    links = {text: link for link, text in re.findall(r'<a href="([^"]+)">(\[.*?\])</a>', page)}
    assert list(links) == ["[#1]", f"[{subagent} #2]"]
    assert "a.py" in site.get(links[f"[{subagent} #2]"]).text
