import json
import os

import pytest

from transcripts import Claude, Codex

SECRET = "zqxsecret"


def leaks(app):
    return SECRET.encode() in app.stored_bytes()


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


@pytest.mark.parametrize("pattern", ["$HOME/clients", "${HOME}/clients", "$CLIENTS"])
def test_variables_are_expanded(app, monkeypatch, pattern):
    monkeypatch.setenv("CLIENTS", str(app.home / "clients"))
    app.configure(f'exclude = ["{pattern}"]')
    app.add(Claude(cwd=str(app.home / "clients/acme")).user("hush"), Claude().user("open"))
    assert app.messages("text") == [("open",)]


@pytest.mark.parametrize("table", ["workspace_aliases", "workspace_renames", "defaults", "top_up"])
def test_below_a_table_it_is_obeyed_with_a_warning(app, table):
    app.configure(f'[{table}]\nexclude = ["/clients"]')
    Claude(cwd="/clients/acme").user("hush").save(app.home)
    for command in ("ingest", "list", "status"):
        assert f"`exclude` is under [{table}]" in app.run(command).stderr
    assert app.messages() == []


def test_another_misplaced_setting_is_named(app):
    app.configure("[workspace_aliases]\nkeep_originals = false")
    assert "Move it above the first [table]" in app.run("ingest", code=1).stderr
    app.configure('[workspace_aliases]\nstores = ["shop"]')
    assert "`stores` is under" in app.run("ingest").stderr


def test_the_archive_remembers_them_for_a_process_without_the_environment(
    app, monkeypatch, tmp_path
):
    settings = tmp_path / "work.toml"
    app.add(Claude().user("open"))
    settings.write_text('exclude = ["$CLIENTS"]')
    with monkeypatch.context() as shell:
        shell.setenv("SESSIONETTE_CONFIG", str(settings))
        shell.setenv("CLIENTS", "/clients")
        app.run("list")
    app.add(Claude(cwd="/clients/acme").user("hush"))
    assert f"Excluded     /clients (by {settings})" in app.run("status").stdout
    monkeypatch.setenv("SESSIONETTE_CONFIG", str(settings))
    assert "$CLIENTS, which is not set" in app.run("ingest").stderr
    assert app.messages("text") == [("open",)]
    settings.write_text("exclude = []")
    app.ingest()
    assert app.messages("text") == [("open",), ("hush",)]
