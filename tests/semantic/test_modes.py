"""Searching by words, by meaning, and by both."""

import asyncio
import csv
import os
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from sessionette import Archive, extras
from sessionette.agents.mcp_tools import HistoryTools
from sessionette.search import similar
from sessionette.web import server
from transcripts import START, Claude


@pytest.fixture
def garage(app, thesaurus):
    app.car = Claude().user("please fix the broken car today").reply("The car runs again, now.")
    app.car.bash("make", "the gasket_seal is worn")
    app.van = Claude(cwd="/code/van", branch="dev", start=START + timedelta(days=9))
    app.van.user("hello there, good morning").reply("Shall repair old vehicle: car fix")
    app.dog = Claude().user("take the dog for a long walk")
    app.add(app.car, app.van, app.dog)
    app.run("embed", "--model", "thesaurus")
    return app


def ids(app, *args):
    return [result["session_id"] for result in app.json("search", *args)["results"]]


def test_hybrid_is_the_default_and_finds_other_words(garage):
    results = garage.json("search", "mend automobile")
    planned = garage.json("plan", "mend automobile")
    assert results["plan"]["mode"] == planned["plan"]["mode"] == "hybrid"
    assert {result["session_id"] for result in results["results"]} == {garage.car.id, garage.van.id}
    assert all(result["hits"][0]["by_meaning"] for result in results["results"])
    assert {"value": "dev", "count": 1} in results["facets"]["branch"]
    assert ids(garage, "mend automobile", "--mode", "text") == []
    assert "reply, by meaning" in garage.run("search", "mend automobile").stdout
    table = garage.run("search", "mend automobile", "--format", "csv").stdout.splitlines()
    assert [row["hit_by_meaning"] for row in csv.DictReader(table)] == ["True", "True"]


def test_words_that_match_stay_first(garage):
    assert ids(garage, "old vehicle") == ids(garage, "vehicle") == [garage.van.id, garage.car.id]
    assert garage.car.id in ids(garage, "worn puppy")
    assert ids(garage, "worn puppy", "--mode", "vector") == [garage.dog.id]


@pytest.mark.parametrize(
    "query",
    [
        '"broken car"',
        "gasket_seal",
        "src/car.py",
        "fixCar now",
        "3f2a9c1",
        "car-wash",
        "--all-words",
        "--exact",
    ],
)
def test_literal_queries_stay_lexical(garage, thesaurus, query):
    thesaurus.given.clear()
    arguments = [query, "fix car"] if query.startswith("--") else [query]
    assert garage.json("search", *arguments, "--mode", "hybrid")["plan"]["mode"] == "text"
    assert thesaurus.given == []


@pytest.mark.parametrize(
    "narrowing",
    ["workspace:van", "branch:dev", "since:2026-03-05", "NOT gasket", "NOT tool:Bash", '"morning"'],
)
def test_filters_apply_before_the_cut(garage, narrowing):
    crowd = [Claude().user(f"fix car fix car fix car {n}").bash("ls", "gasket") for n in range(70)]
    garage.add(*crowd)
    assert garage.van.id not in ids(garage, "mend automobile", "--mode", "vector", "-n", "0")
    assert ids(garage, f"mend automobile {narrowing}", "--mode", "vector") == [garage.van.id]


@pytest.mark.parametrize("query", ["हिन्दी में खोज", "为什么很慢\uff1f", "لماذا بطيء؟", "l\u2019été"])
def test_prose_in_any_script_is_not_literal(garage, query):
    assert garage.json("search", query)["plan"]["mode"] == "hybrid"


def test_quoted_text_narrows_the_results_but_not_what_was_searched(garage):
    results = garage.json("search", 'car "nowhere at all"', "--mode", "vector")
    assert (results["total"], results["searched"]) == (0, {"claude": 3})


def test_a_place_narrows_the_passages(garage):
    assert ids(garage, "mend automobile in:prompt") == [garage.car.id]
    assert ids(garage, "mend automobile in:output") == []


def test_a_subagents_passage_is_listed_under_its_parent(garage):
    garage.add(Claude(garage.dog.id, agent="a1").user("paint the garden fence green"))
    (result,) = garage.json("search", "garden fence", "--mode", "vector")["results"]
    assert (result["session_id"], result["hits"][0]["kind"]) == (garage.dog.id, "task")


def test_without_the_model_hybrid_falls_back_and_says_so(garage, thesaurus, monkeypatch):
    thesaurus.failure = lambda text: ConnectionError("no route")
    results = garage.json("search", "broken car")
    assert (results["plan"]["mode"], results["total"]) == ("text", 1)
    assert "by words alone. llm:thesaurus failed: no route" in garage.run("search", "car").stdout
    assert "no route" in garage.run("search", "car", "--mode", "vector", code=1).stderr
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert '".[semantic]"' in garage.json("search", "broken car")["fallback"]


def test_without_vectors_it_says_what_to_run(app):
    app.add(Claude().user("fix the car"))
    assert app.json("search", "fix car")["fallback"] is None
    assert "sessionette embed" in app.json("search", "fix car", "--mode", "hybrid")["fallback"]
    assert "sessionette embed" in app.run("search", "car", "--mode", "vector", code=1).stderr


def test_whoever_may_not_read_the_vectors_searches_by_words(garage, monkeypatch):
    def stat(path, stat=os.stat, **options):
        if str(path).endswith("index.npz"):
            raise PermissionError(13, "Permission denied", path)
        return stat(path, **options)

    monkeypatch.setattr(os, "stat", stat)
    assert garage.json("search", "broken car")["plan"]["mode"] == "text"
    assert garage.json("status")["vectors"] is None


def test_every_front_end_gives_the_same_results(garage):
    datasette = server.create(garage.db)

    def get(path):
        return asyncio.run(datasette.client.get(path))

    for mode in ("auto", "text", "vector", "hybrid"):
        query = "worn puppy"
        answers = [
            get(f"/-/search.json?q={query}&mode={mode}").json(),
            HistoryTools(garage.db, sync=True).search(query, mode=mode),
            Archive(garage.db).search(query, mode=mode).as_json(),
        ]
        for answer in answers:
            assert [r["session_id"] for r in answer["results"]] == ids(
                garage, query, "--mode", mode
            )
    assert "mode=vector" in get("/-/search?q=worn+puppy").text
    assert get("/-/search.json?q=a&mode=odd").status_code == 400
    datasette.close()


def test_similar_sessions_are_on_the_page_and_in_the_documentation(garage):
    alike = "hello there: repair old vehicle"
    garage.add(*(Claude(owner.id, agent="a1").user(alike) for owner in (garage.car, garage.van)))
    datasette = server.create(garage.db)
    page = f"/-/sessions/{garage.van.id}"
    listed = asyncio.run(datasette.client.get(f"{page}.json")).json()["similar"]
    assert [row["session_id"] for row in listed] == [garage.car.id]
    assert "Similar sessions" in asyncio.run(datasette.client.get(page)).text
    datasette.close()
    summary = garage.run("summarize", garage.van.id, "--mode", "documentation").stdout
    assert garage.car.id in summary.partition("## Similar sessions")[2]


def test_a_nested_subagent_is_not_similar_to_its_own_root(garage):
    garage.add(*(Claude(garage.van.id, agent=a).user("repair old vehicle") for a in ("a1", "a2")))
    outer, inner = garage.column("select id from sessions where relation = 'subagent'")
    with closing(sqlite3.connect(garage.db)) as connection:
        connection.execute("update sessions set parent_id = ? where id = ?", [outer, inner])
        assert [row["session_id"] for row in similar.sessions(connection, inner)] == [garage.car.id]
