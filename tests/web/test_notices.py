"""The notices above every page."""

import sqlite3
from contextlib import closing

from sessionette import config
from sessionette.sync import ingesting
from sessionette.web import served_archive
from sessionette_ingest import ingestion
from sessionette_ingest.archive import ingest_progress
from transcripts import Claude


def test_an_ingest_reports_its_progress_until_it_ends(app, monkeypatch):
    monkeypatch.setattr(ingestion, "_BATCH_CHARACTERS", 0)
    seen = []

    class Onlooker(ingesting.Progress):
        def advance(self, file):
            with closing(sqlite3.connect(app.db)) as connection:
                seen.append(ingest_progress.current(connection))

    for _ in range(3):
        Claude().user("hello").save(app.home)
    ingesting.ingest(app.db, config.load(), progress=Onlooker())
    Onlooker().advance(None)
    assert seen == [(0, 3), (1, 3), (2, 3), None]


def test_while_reading_pages_say_so_and_no_word_is_corrected(app, serve, monkeypatch):
    app.add(Claude().user("a webhook"))
    with closing(sqlite3.connect(app.db)) as connection, connection:
        ingest_progress.record(connection, ingest_progress.IngestProgress(1, 40))
    site = serve(app.db)
    session = app.value("select id from sessions")
    for path in (
        *("/", "/-/stats", "/-/insights", "/-/report", "/-/files", "/-/blame"),
        *("/-/search?q=webhok", f"/-/sessions/{session}", f"/-/sessions/{session}/summary"),
        *("/history", "/history/sessions", "/history/messages/1", "/history/overview"),
        "/history/-/query?sql=select+1",
    ):
        assert "1 of 40 files" in site.get(path).text, path
    assert "Nothing found" not in site.get("/-/search?q=webhok").text
    answer = site.json("/-/search.json?q=webhok")
    assert (answer["corrections"], len(answer["warnings"])) == ({}, 1)
    monkeypatch.setattr(ingest_progress, "_SILENT_SECONDS", 0)  # as after a kill
    assert "Still reading" not in site.get("/").text


def test_the_demo_says_when_real_transcripts_have_appeared(app, serve):
    with served_archive.archive_to_serve(None, [], config.load(), False, print) as archive:
        site = serve(archive)
        assert "This is a demo" in site.get("/-/search?q=x").text
        Claude().user("my first session").save(app.home)
        assert "Your own transcripts have appeared" in site.get("/-/search?q=x").text
