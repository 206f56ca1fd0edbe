"""What search, list, show and stats print, and the Python API."""

import csv
import io
import json

import pytest

from sessionette import Archive, SessionetteError
from transcripts import Claude

LINES = "one\ntwo\nthree\nthe needle here\nfive\nsix\nseven"


@pytest.fixture
def session(app):
    session = Claude(cwd="/my code").user("=hello\x9b ```").reply(LINES).reply(LINES)
    session.edit("a.py", "a\nb", "a\nc\nd").bash("pytest", "Exit code 1\nboom", error=True)
    app.add(session.think("hmm").user("thanks"))
    return session


def test_a_result_has_all_that_is_needed_to_go_there(app, session):
    heading, _, title, facts, place, *excerpt, resume = app.run(
        "search", "needle"
    ).stdout.splitlines()
    assert heading == "1 of 1 session. Searched 1 claude, subagents included."
    assert title == "1. =hello\ufffd ```"
    assert facts == f"   my code · main · 2026-03-02 09:00 · claude · {session.id}"
    assert place.endswith(f"{session.id}.jsonl:3")
    assert [line.removeprefix("   │ ") for line in excerpt] == LINES.split("\n")[1:-1]
    assert resume == f"   cd '/my code' && claude --resume {session.id}"


@pytest.mark.parametrize(
    ("options", "excerpts"),
    [
        (["--context", "0"], ["the needle here"]),
        (["--depth", "full"], [LINES]),
        (["--depth", "summary"], []),
    ],
)
def test_how_much_is_quoted(app, session, options, excerpts):
    hits = app.json("search", "needles", *options)["results"][0]["hits"]
    assert [hit["excerpt"] for hit in hits] == excerpts
    assert all(hit["excerpt"][slice(*hit["highlights"][0])] == "needle" for hit in hits)


def test_other_formats_keep_text_as_text(app, session, tmp_path):
    (row,) = csv.DictReader(io.StringIO(app.run("search", "hello", "--format", "csv").stdout))
    assert (row["title"][:7], row["hit_seq"]) == ("'=hello", "1")
    app.run("search", "hello", "--output", tmp_path / "found.md")
    assert "````\n=hello\ufffd ```\n````" in (tmp_path / "found.md").read_text("utf-8")
    app.configure("[defaults]\nformat = 'json'")
    assert json.loads(app.run("search", "hello").stdout)["total"] == 1
    assert app.run("search", "hello", "--pretty").stdout.startswith("1 of 1")


def test_the_clipboard_gets_the_output_without_colour(app, session, monkeypatch):
    copied = []
    monkeypatch.setattr("pyperclip.copy", copied.append)
    assert [app.run("search", "needle", "--clipboard").stdout] == copied


def test_pages_and_sorting(demo):
    everything = demo.json("list", "--limit", "0")["results"]
    assert len(everything) == demo.json("stats")["overview"]["sessions"]
    first = demo.json("search", "--limit", "5")
    second = demo.json("search", "--limit", "5", "--offset", first["next"])
    ids = [found["session_id"] for found in first["results"] + second["results"]]
    assert ids == [found["session_id"] for found in everything[:10]]
    times = [
        found["ended_at"] for found in demo.json("search", "test", "--sort", "newest")["results"]
    ]
    assert len(set(times)) > 2
    assert times == sorted(times, reverse=True)
    assert ids[0] in demo.run("list").stdout


def test_a_stray_subagent_is_found_but_not_listed(app):
    app.add(Claude(agent="a1").user("Warmup"))
    assert "is:subagent" in app.run("list").stderr
    assert [app.json("search", q)["total"] for q in ("", "is:subagent", "warmup")] == [0, 1, 1]


def test_show_gives_each_call_one_line_until_asked(app, session):
    brief = app.run("show", session.id[:8]).stdout
    assert "#4 Edit a.py +2 -1\n#6 Bash pytest, exit 1\n" in brief
    assert "boom" in app.run("show", session.id, "--depth", "full").stdout
    assert "boom" in app.run("show", session.id, "--match", "BOOM").stdout


@pytest.mark.parametrize(
    ("options", "seqs"),
    [
        (["--max-messages", "2"], [1, 2]),
        (["--seq", "5"], [6, 8, 9]),
        (["--seq", "4", "--context", "1"], [3, 4, 6]),
        (["--match", "boom", "--center", "--max-messages", "3"], [4, 6, 8]),
        (["--depth", "summary"], [1, 9]),
    ],
)
def test_show_windows(app, session, options, seqs):
    assert [entry["seq"] for entry in app.json("show", session.id, *options)["entries"]] == seqs


def test_show_explains_what_it_cannot_find(app, session):
    fork = session.fork("forkedFrom").user("own")
    app.add(fork)
    assert "2 sessions begin with" in app.run("show", "0", code=1).stderr
    assert "Nothing in this session" in app.run("show", session.id, "--match", "zz", code=1).stderr
    assert app.json("show", fork.id, "--seq", "2")["session"]["session_id"] == session.id


def test_stats_are_the_canned_queries(demo):
    stats = demo.json("stats", "--source", "claude", "--until", "2026-11-30")
    for name in ("tool_usage", "cost_by_day", "sessions_per_workspace"):
        assert stats[name] == demo.json(
            "query", name, "-p", "source", "claude", "-p", "until", "2026-11-30"
        )
    text = demo.run("stats").stdout
    assert "█" in text
    assert "list prices" in text
    assert demo.json("stats", "--project", "nowhere")["overview"]["messages"] == 0


def test_the_python_api(tmp_path):
    path = Claude().user("needle").edit("a.py").save(tmp_path)
    archive = Archive(tmp_path / "mine.db")
    with pytest.raises(SessionetteError, match="no archive"):
        archive.search("needle")
    assert archive.ingest(path).added["sessions"] == 1
    assert archive.search("needle", tool=["Edit", "Write"]).results[0].hits[0].excerpt == "needle"
    assert next(archive.query("tool_usage", source="claude"))["calls"] == 1
    assert list(archive.query("select :n as n", n=2)) == [{"n": 2}]


def test_json_has_null_for_infinity(demo):
    assert demo.json("query", "select 1e999 a, -1e999 b, 'Infinity' c") == [
        {"a": None, "b": None, "c": "Infinity"}
    ]
