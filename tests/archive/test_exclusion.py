import json
import os

import pytest

from transcripts import Claude, Codex

SECRET = "zqxsecret"


def leaks(app):
    return any(SECRET.encode() in path.read_bytes() for path in app.db.parent.iterdir())


def titles(app):
    return app.column("select title from sessions order by 1")


def history(home):
    """Its files, each before those that speak of it."""
    hidden, shown = Codex().prompt(SECRET), Codex().prompt("codex")
    hidden.records[0]["payload"]["cwd"] = "/clients/acme"
    main = Claude(cwd="/clients/acme").user(SECRET).reply("done")
    other = Claude().user("claude").raw(type="summary", summary=SECRET, leafUuid=main.tip)
    child, grandchild = (Claude(main.id, "/tmp/else", agent=name).user(SECRET) for name in "ab")
    worktree = Claude(cwd="/clients/acme-worktrees/fix").user(SECRET)
    strays = Claude(agent="c").user("stray"), Claude(other.id, agent="d").user("helper")
    transcripts = hidden, shown, main, other, worktree, *strays, child, grandchild
    paths = [transcript.save(home) for transcript in transcripts]
    paths[-1].with_name("agent-b.meta.json").write_text('{"parentAgentId": "a"}')
    index = home / ".codex" / "session_index.jsonl"
    names = {hidden.id: f"{SECRET} name", shown.id: "named"}
    index.write_text("".join(json.dumps({"id": i, "thread_name": names[i]}) + "\n" for i in names))
    return [*paths, index]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("first", [(), ("--limit", "2"), ("--project", "else")])
def test_no_file_brings_in_an_excluded_session(app, order, first):
    for age, path in enumerate(history(app.home)[::order]):
        os.utime(path, (1000 - age, 1000 - age))
    app.configure("exclude = ['/clients/acme']")
    app.ingest(*first)
    assert not app.ingest()["files_pending"]
    assert not leaks(app)
    assert titles(app) == ["claude", "helper", "named", "stray"]
    assert app.ingest()["files_unchanged"] == 10
    app.run("check")

    app.configure("")
    app.ingest()
    assert titles(app)[4:] == [SECRET] * 4 + [f"{SECRET} name"]


def test_a_subagent_that_comes_later_is_kept_out(app):
    app.configure("exclude = ['/clients/acme']")
    main = Claude(cwd="/clients/acme").user(SECRET)
    app.add(main)
    app.add(Claude(main.id, "/tmp/else", agent="a").user(SECRET))
    assert not leaks(app)


def test_excluded_spills_and_sidecars_are_not_opened(app):
    session = Claude().user("hello")
    spilled = session.spill(app.home, SECRET)
    spilled.parent.with_name("custom-title.json").write_text(json.dumps({"customTitle": SECRET}))
    app.configure("exclude = ['*/tool-results', 'custom-title.json']")
    assert not app.add(session)["problems"]
    assert not leaks(app)

    app.configure("")
    app.ingest()
    assert app.calls("output") == [(SECRET,)]
    assert titles(app) == [SECRET]
