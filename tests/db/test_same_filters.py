"""A filter means the same in a search, in `stats` and in a canned query."""

import pytest

from harness import Sessionette
from transcripts import Claude, Codex

HAIKU = "claude-haiku-4-5"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("filters")
    app = Sessionette(folder, folder / "archive.db")
    names = ("Übung", "a", "b", "a,b", "[id]", "Straße")
    sessions = [
        Claude(cwd=f"/code/{name}", branch=f"fix/{name}").user("go").reply("x") for name in names
    ]
    helper = (
        Claude(sessions[0].id, agent="a1", branch="fix/Übung").user("look").reply("x", model=HAIKU)
    )
    for session in (*sessions, helper, Codex().prompt("go").reply("x")):
        session.save(folder / "stores")
    app.ingest(folder / "stores")
    app.rows("update sessions set host = iif(source = 'codex', 'Büro', 'laptop')")
    return app


@pytest.mark.parametrize(
    ("key", "values", "sessions"),
    [
        ("source", ["Claude"], 6),
        ("source", ["cl*"], 6),
        ("source", ["codex, claude"], 7),
        ("workspace", ["übung"], 1),
        ("workspace", ["STRASSE"], 1),
        ("workspace", ["a,b"], 3),
        ("workspace", ["a,b", "übung"], 4),
        ("workspace", ["[ab]"], 2),
        ("workspace", ["[id]"], 1),
        ("workspace", ["absent"], 0),
        ("branch", ["fix/a, main"], 2),
        ("branch", ["fix/?"], 2),
        ("branch", ["FIX/*"], 0),
        ("host", ["BÜRO"], 1),
        ("host", ["lap*,büro"], 7),
        ("model", ["GPT*"], 1),
        ("model", ["*haiku*"], 1),
        ("model", ["*opus*,gpt-5.5"], 7),
    ],
)
def test_they_agree(archive, key, values, sessions):
    flags = [word for value in values for word in (f"--{key}", value)]
    stats = archive.json("stats", *flags)
    assert archive.json("list", *flags)["total"] == stats["overview"]["sessions"] == sessions
    assert archive.json("query", "overview", "-p", key, stats["filters"][key]) == [
        stats["overview"]
    ]


def test_a_model_narrows_tokens_and_cost_to_its_own_requests(archive):
    stats = archive.json("stats", "--model", HAIKU)
    assert [(row["model"], row["requests"]) for row in stats["cost_by_model"]] == [(HAIKU, 1)]
    assert (stats["overview"]["subagents"], stats["overview"]["output_tokens"]) == (1, 5)
