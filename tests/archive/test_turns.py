"""Turns, and the turn, context size and cache miss of each request."""

from datetime import timedelta

import pytest

from harness import TOKENS
from sessionette_ingest.archive.turn_taking import Request, Step, divide
from transcripts import Claude


def cached(read, written):
    return {"cache_read_input_tokens": read, "cache_creation_input_tokens": written}


def test_turns_add_up_to_their_sessions(app):
    parent = Claude().reply("before any prompt").user("one").bash("false", error=True)
    parent.reply("failed").user("two").bash("true")
    fork = parent.fork("forkedFrom").bash("ls").reply("carried on")
    app.add(parent, fork)
    turns = "select seq is null, request_count, error_count from turns where session_id = ?"
    assert app.rows(f"{turns} order by seq", parent.id) == [(1, 1, 0), (0, 2, 1), (0, 1, 0)]
    assert app.rows(turns, fork.id) == [(1, 2, 0)]
    for column in (*TOKENS.split(", "), "tool_call_count", "error_count", "cost_usd"):
        total = app.value(f"select sum({column}) from sessions")
        assert app.value(f"select sum({column}) from turns") == pytest.approx(total)
    app.run("check")


def test_how_turns_end(app):
    session = Claude().user("a").bash("ls").reply("Done.")
    session.user("b").reply("Starting").user("[Request interrupted by user]")
    session.user("c").reply("API Error: 500", model="<synthetic>", isApiErrorMessage=True)
    app.add(session.user("d").reply("Looking").bash("ls"))
    endings = app.column("select ending from turns order by seq")
    assert endings == ["done", "interrupted", "error", "unknown"]


def test_an_append_leaves_earlier_turns_alone_and_forgetting_takes_them(app):
    session = Claude().user("a").reply("b")
    app.add(session, Claude().user("other").reply("c"))
    before = app.rows("select * from turns order by id")
    app.add(session.user("d").reply("e"))
    assert app.rows("select * from turns order by id")[:2] == before
    app.run("forget", session.id, "--yes")
    assert app.value("select count(*) from turns") == 1


@pytest.mark.parametrize(
    ("steps", "time", "prompt_seq"),
    [
        ("prompt@1 reply@2 prompt@5 reply@7", "6", 2),
        ("prompt@1 reply@2 prompt@5 reply@7", "5", 0),
        ("prompt@1 reply@2 prompt@5 reply@5", "5", 2),
        ("prompt@1 reply@2", "1", 0),
        ("prompt@1 reply@2", "0", None),
        ("prompt@1 call@2 reply@6 prompt@3 reply@8", "4", 0),  # queued at 3
        ("prompt@1 reply@2 prompt@ reply@7", "8", 2),
        ("prompt@ reply@", "4", 0),
        ("prompt@1 reply@2", None, 0),
        ("prompt@1 reply@2 prompt@5 reply@7", None, None),
    ],
)
def test_a_request_is_placed_by_its_time(steps, time, prompt_seq):
    pairs = enumerate(step.split("@") for step in steps.split())
    entries = [Step(seq, seq, at or None, kind, None, None) for seq, (kind, at) in pairs]
    request = Request(1, time, None, None, None, 0, 0, 0, 0, 0)
    (turn,) = (turn for turn in divide(entries, [request]) if turn.requests)
    assert (turn.prompt and turn.prompt.seq) == prompt_seq


def test_a_pause_explains_a_miss_before_a_change_of_model_does(app):
    session = Claude().user("a").reply("first", usage=cached(0, 50_000))
    session.clock += timedelta(hours=2)
    app.add(session.user("b").reply("later", model="claude-sonnet-4-6", usage=cached(0, 51_000)))
    assert app.column("select cache_miss from usage order by timestamp") == [None, "idle"]


def test_requests_that_share_a_time_are_no_misses(app):
    session = Claude().user("a")
    for size in range(10_000, 200_000, 20_000):
        session.reply("copied", usage=cached(size, 20_000), timestamp="2026-03-02T09:00:05.000Z")
    app.add(session)
    assert app.column("select distinct cache_miss from usage") == [None]


def test_why_a_cache_was_written_again(app):
    session = Claude().user("a").reply("first", usage=cached(0, 50_000))
    session.reply("a helper's own", model="claude-haiku-4-5", usage=cached(0, 45_000))
    session.reply("much that is new", usage=cached(50_000, 40_000))
    session.clock += timedelta(hours=2)
    session.user("b").reply("idle", usage=cached(9_000, 82_000))
    session.user("c").reply("other", usage=cached(0, 92_000))
    session.user("d").reply("model", model="claude-sonnet-4-6", usage=cached(0, 93_000))
    session.user("Summary of the work so far", isCompactSummary=True)
    session.reply("compaction", model="claude-sonnet-4-6", usage=cached(9_000, 11_000))
    app.add(session)
    causes = app.column("select cache_miss from usage order by timestamp")
    assert causes == [None, None, None, "idle", "other", "model", "compaction"]
    sizes = app.column("select context_tokens from turns order by seq")
    assert sizes == [90_000, 91_000, 92_000, 93_000]
