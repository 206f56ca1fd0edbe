"""Statistics and insights are remembered, but never beyond a change to what they depend on."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest
from datasette.app import Datasette

from datasette_sessionette.reads import Reads
from harness import Sessionette
from sessionette import dates
from sessionette.reports import stats
from sessionette.reports.insights import finders
from sessionette.web import server
from transcripts import Claude

LATE = datetime(2026, 3, 2, 23, 30, tzinfo=UTC)


def prompts(site, query=""):
    return site.json(f"/-/stats.json{query}")["overview"]["prompts"]


@pytest.fixture
def reads(app):
    app.add(Claude().user("one"))
    datasette = server.create(app.db)
    yield Reads(datasette.get_database("history"), most_bytes=10_000)
    datasette.close()


@pytest.mark.parametrize("is_plain", [False, True])
def test_pages_change_as_soon_as_the_archive_does(serve, app, tmp_path, is_plain):
    first = Claude().user("one")
    app.add(first)
    site = serve(Datasette([str(app.db)]) if is_plain else app.db)

    def shown():
        assert site.json("/.json")["overview"]["prompts"] == prompts(site)
        return prompts(site)

    assert shown() == 1
    app.add(first.user("two"))
    assert shown() == 2
    other = Sessionette(tmp_path / "other", db=tmp_path / "other.db")
    other.ingest(Claude().user("three").save(other.home))
    app.run("merge", other.db)
    assert shown() == 3
    app.run("forget", first.id, "--yes")
    assert shown() == 1


def test_a_backup_cannot_replace_the_archive_behind_remembered_answers(serve, app, tmp_path):
    app.add(Claude().user("one"))
    app.run("maintain", "--backup", tmp_path / "backup.db")
    app.add(Claude().user("two"))
    site = serve(app.db)
    assert prompts(site) == 2
    assert "Stop `sessionette serve`" in (
        app.run("maintain", "--restore", tmp_path / "backup.db", code=1).output
    )
    assert prompts(site) == 2
    site.datasette.close()
    app.run("maintain", "--restore", tmp_path / "backup.db")
    assert prompts(serve(app.db)) == 1


def test_a_repeated_view_reads_nothing_again(serve, app, monkeypatch):
    app.add(Claude().user("one"))
    site, paths = serve(app.db), ["/-/stats.json?since=7 days ago", "/-/insights.json"]
    before = list(map(site.json, paths))
    monkeypatch.delattr(stats.canned, "load")
    monkeypatch.delattr(finders, "FINDERS")
    assert list(map(site.json, paths)) == before


def test_insights_change_with_the_archive(serve, app):
    app.add(Claude().user("one"))
    site = serve(app.db)
    assert site.json("/-/insights.json")["findings"] == []
    failure = "zsh: command not found: python"
    app.add(*(Claude().user(f"go {n}").bash("python a.py", failure, error=True) for n in range(4)))
    assert [found["sessions"] for found in site.json("/-/insights.json")["findings"]] == [4]


def test_answers_follow_the_filters_the_clock_and_the_zone(serve, app, monkeypatch, time_zone):
    app.add(Claude(start=LATE).user("one"))
    site = serve(app.db)
    assert [prompts(site, f"?branch={name}") for name in ("main", "other")] == [1, 0]
    for day, expected in ((2, 1), (3, 0)):
        monkeypatch.setattr(dates, "local_now", lambda day=day: LATE.replace(day=day).astimezone())
        assert prompts(site, "?since=today") == expected
    for zone, expected in (("UTC", "2026-03-02"), ("Asia/Shanghai", "2026-03-03")):
        time_zone(zone)
        assert site.json("/-/stats.json")["activity_by_day"][0]["day"] == expected


def test_a_remembered_answer_still_needs_permission(serve, app):
    app.add(Claude().user("one"))
    private = {"databases": {app.db.stem: {"tables": {"usage": {"allow": {"id": "ada"}}}}}}
    site = serve(Datasette([str(app.db)], config=private))
    cookie = site.datasette.client.actor_cookie({"id": "ada"})
    for path in ("/-/stats.json", "/-/insights.json", "/.json"):
        site.get(path, headers={"cookie": f"ds_actor={cookie}"})
        site.get(path, 403)


def test_requests_for_one_key_share_a_read_and_get_copies(reads):
    calls = []

    def read(connection):
        calls.append(connection)
        return ["answer"]

    async def together():
        return await asyncio.gather(*(reads.remembered("kind", "key", read) for _ in range(5)))

    first, *others = asyncio.run(together())
    first.clear()
    assert (len(calls), others) == (1, [["answer"]] * 4)


def test_a_commit_during_a_read_is_seen_by_the_next(reads, app):
    def read_and_commit(connection):
        (title,) = connection.execute("select title from sessions").fetchone()
        with closing(sqlite3.connect(app.db)) as writer, writer:
            writer.execute("update sessions set title = 'two'")
        return title

    titles = [asyncio.run(reads.remembered("kind", "key", read_and_commit)) for _ in range(2)]
    assert titles == ["one", "two"]


def test_old_and_huge_answers_are_not_kept(reads):
    def ask(key, answer):
        return asyncio.run(reads.remembered("kind", key, lambda connection: answer))

    assert ask("huge", "x" * 20_000) == "x" * 20_000
    assert ask("huge", "again") == "again"
    for key in range(20):
        ask(key, "first")
    assert [ask(19, "again"), ask(0, "again")] == ["first", "again"]
