"""Tokens that are partial or were never recorded say so beside every total."""

import sqlite3
from contextlib import closing

import pytest

from sessionette_ingest.archive.pricing import Prices
from sessionette_ingest.records import SUMMED
from transcripts import Claude, Copilot

SPREAD = "Copilot CLI gave a run's totals, which are spread evenly over its requests."
NO_TOKENS = "Its transcript has no tokens."
ALL_TIME = ("--since", "2020-01-01")


def spread():
    log = Copilot().user("go").reply().user("on").reply()
    return log.shutdown(2, 900_000, 20, read=100_000)


def unmetered():
    session = Claude(cwd="/code/quiet").user("go").reply("done")
    del session.records[-1]["message"]["usage"]
    return session


def test_a_note_follows_the_log_as_it_grows(app):
    log = Copilot().user("go").reply()
    app.add(log)
    assert "output tokens at most" in app.value("select token_note from sessions")
    app.add(log.shutdown(1, 100, 10))
    assert app.rows("select token_note from sessions") == [(None,)]
    assert app.column("select context_tokens from usage") == [100]
    app.run("check")


def test_shares_of_a_total_are_not_taken_for_contexts(app):
    app.add(spread())
    assert app.rows("select distinct context_tokens, cache_miss from usage") == [(None, None)]
    assert app.column("select distinct context_tokens from turns") == [None]
    assert app.rows("select * from waste") == []


def test_partial_tokens_are_marked_beside_each_total(app):
    app.add(log := spread(), Claude().user("go").reply("done"), unmetered())
    shown = app.run("show", log.id).stdout
    assert "900k (partial)" in shown
    assert SPREAD in shown
    stats = app.run("stats").stdout
    line = "Tokens are partial in 1 session (copilot), and not recorded in 1 session (claude)."
    assert all(text in stats for text in ("tokens (partial)", "lower bound", line, SPREAD))
    assert line in app.run("report", *ALL_TIME).stdout
    notes = {(row["source"], row["token_note"]) for row in app.json("stats")["token_notes"]}
    assert notes == {("copilot", SPREAD), ("claude", NO_TOKENS)}
    assert "partial" not in app.run("stats", "--workspace", "api", "--source", "claude").stdout


def test_no_tokens_never_read_as_free(app):
    app.add(session := unmetered())
    assert f"not recorded. {NO_TOKENS}" in app.run("show", session.id).stdout
    for command in (("stats",), ("report", *ALL_TIME)):
        text = app.run(*command).stdout
        assert "cost not recorded" in text
        assert "$0.00" not in text
        assert "0 tokens" not in text
    assert app.json("report", *ALL_TIME)["cost_usd"] is None


def test_a_prompt_that_was_never_answered_lacks_nothing(app):
    app.add(Claude().user("go"))
    assert app.rows("select token_note from sessions") == [(None,)]


def test_a_note_survives_sharing_and_merging(app, tmp_path):
    app.add(spread())
    app.run("share", tmp_path / "shared.db", "--yes")
    other = type(app)(tmp_path, tmp_path / "other.db")
    other.run("merge", tmp_path / "shared.db")
    assert other.column("select token_note from sessions") == [SPREAD]


def test_a_sum_of_requests_is_not_priced_as_one_long_prompt(app):
    app.add(Claude().user("go"))
    with closing(sqlite3.connect(app.db)) as connection:

        def cost(tokens, tier):
            content = ("claude-sonnet-4-5", tokens, 0, 0, 0, 0, tier, None, None)
            return Prices(connection).cost("2026-01-05T10:00:00.000Z", content).cost_usd

        assert cost(1_000_000, SUMMED) == pytest.approx(10 * cost(100_000, None))
        assert cost(1_000_000, SUMMED) < cost(1_000_000, None)
