"""Which sessions match, their order and their counts do not depend on how they are asked for."""

from datetime import UTC, datetime, timedelta

import pytest

from same_counts import check_searches
from sessionette.agents.core_tools import CoreTools
from sessionette.search import row_scoring
from transcripts import START, Claude

DEMO_WORDS = ("webhook", "retry", "test", "fix", "error", "cache", "backoff", '"the"', "a.py")


def ids(app, *arguments):
    return [found["session_id"] for found in app.json("search", *arguments)["results"]]


def facet(app, name, *arguments):
    return {v["value"]: v["count"] for v in app.json("search", *arguments)["facets"][name]}


def days_ago(days):
    return datetime.now(UTC) - timedelta(days=days)


def test_every_search_of_the_demo_gives_one_answer(demo):
    check_searches(demo, DEMO_WORDS, "text", examples=30)


def test_folding_rows_changes_no_count_and_no_score(demo, monkeypatch):
    def answer(query):
        found = demo.json("search", query, "-n", "0", "--no-sync")
        scores = [(r["session_id"], r["score"], r["hit_count"]) for r in found["results"]]
        return found["capped"], scores, found["cut"], found["facets"]

    queries = ("test", "fix the webhook test", "error retry since:2026-01")
    singly = [answer(query) for query in queries]
    monkeypatch.setattr(row_scoring, "LISTED_SINGLY", 0)
    assert [answer(query) for query in queries] == [(True, *rest) for _, *rest in singly]
    assert not any(capped for capped, *_ in singly)


def test_no_filter_moves_the_cut_and_what_is_cut_can_be_listed(app):
    strong = Claude(cwd="/code/api").user("rare unusual common")
    weak = [Claude(cwd="/code/web").user("common") for _ in range(8)]
    app.add(strong, *weak)
    narrowed = app.json("search", "rare unusual common workspace:web")
    assert (narrowed["total"], narrowed["cut"]) == (0, 8)
    assert "--only-cut" in app.run("search", "rare unusual common").stdout
    assert set(ids(app, "rare unusual common", "--only-cut")) == {session.id for session in weak}
    recalled = CoreTools(app.db, sync=False).recall("rare unusual common workspace:web")
    assert "weak matches" in recalled
    assert "of 8 sessions" in recalled


def test_under_is_subagent_a_call_is_a_subagents_own(app):
    parent = Claude().user("kiwi").edit("a.py")
    app.add(parent, Claude(parent.id, agent="a1").user("kiwi").bash("ls"))
    for words in ("", "kiwi"):
        assert facet(app, "tool", words, "is:subagent") == {"Bash": 1}
        assert ids(app, words, "is:subagent tool:Edit") == []
        assert facet(app, "tool", words) == {"Bash": 1, "Edit": 1}


def test_a_date_beside_the_query_narrows_one_in_it(app):
    app.add(*(Claude(start=days_ago(days)).user("kiwi") for days in (3, 20, 100)))
    assert facet(app, "date", "since:25d") == {"last week": 1}
    assert len(ids(app, "since:25d", "--since", "last week")) == 1


def test_names_that_a_filter_cannot_tell_apart_are_counted_together(app):
    app.add(
        *(Claude(cwd=f"/code/{name}").user("kiwi") for name in ("Api", "api", "api,web", "web"))
    )
    counts = facet(app, "workspace", "kiwi")
    assert counts == {"api,web": 4, "Api": 2, "web": 1}
    assert counts == {name: len(ids(app, "kiwi", "--workspace", name)) for name in counts}


def test_every_value_of_a_facet_is_given(app):
    app.add(*(Claude(cwd=f"/code/w{number}").user("kiwi") for number in range(35)))
    assert len(facet(app, "workspace", "kiwi")) == 35


@pytest.mark.parametrize("words", ["", "kiwi", "heading"])
def test_a_branch_filter_shows_the_branch_that_matched(app, words):
    session = Claude().user("kiwi").title("heading")
    for days, branch in enumerate(("fix/one", "fix/two"), 1):
        session.branch, session.clock = branch, START + timedelta(days=days)
        session.user("kiwi")
    app.add(session)
    assert facet(app, "branch", words) == {"main": 1, "fix/one": 1, "fix/two": 1}
    for branch in ("main", "fix/one", "fix/two"):
        assert app.json("search", words, "--branch", branch)["results"][0]["branch"] == branch
