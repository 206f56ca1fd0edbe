import os
import pickle
import shutil
import threading
from types import SimpleNamespace

import pytest

from harness import eventually
from sessionette import config
from sessionette.sync import feeds, ingesting, noticing, pacing, watching
from sessionette_ingest import discovery, ingestion
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.discovery import Exclusions
from sessionette_ingest.originals import INDEX_NAME
from sessionette_ingest.readers import all_readers
from transcripts import Claude


@pytest.fixture
def watched(app, monkeypatch):
    monkeypatch.setattr(noticing, "_TICK_SECONDS", 1)
    app.add(Claude().user("first"))
    watcher = watching.Watcher(app.db, config.load(), lambda report: None, workers=1)
    thread = threading.Thread(target=watcher.run)
    thread.start()
    try:
        eventually(watcher.caught_up.is_set)
        yield app
    finally:
        watcher.stop.set()
        thread.join()


def titles(app):
    return app.column("select title from sessions order by 1")


def arrives(app, title):
    Claude().user(title).save(app.home)
    eventually(lambda: title in titles(app))


def test_new_exclusions_and_renames_take_effect(watched):
    watched.configure("exclude = ['/hush']\n[workspace_renames]\napi = 'backend'")
    eventually(lambda: watched.column("select name from workspaces") == ["backend"])
    Claude(cwd="/hush").user("secret").save(watched.home)
    arrives(watched, "second")
    assert titles(watched) == ["first", "second"]
    assert watched.column("select name from workspaces") == ["backend"]


def test_an_invalid_configuration_pauses_it(watched, caplog):
    watched.configure("exclude = ['/hush'")
    eventually(lambda: "until it is mended" in caplog.text)
    Claude(cwd="/hush").user("secret").save(watched.home)
    Claude().user("second").save(watched.home)
    watched.configure("exclude = ['/hush'] junk")
    eventually(lambda: caplog.text.count("until it is mended") == 2)
    assert titles(watched) == ["first"]
    watched.configure("exclude = ['/hush']")
    eventually(lambda: titles(watched) == ["first", "second"])


@pytest.mark.parametrize(
    "remove",
    [
        shutil.rmtree,
        lambda store: store.rename(store.with_name("old")),
        lambda store: store.parent.rename(store.parent.with_name("old")),
    ],
    ids=["deleted", "moved", "parent moved"],
)
def test_a_store_that_is_replaced_is_still_watched(watched, remove):
    arrives(watched, "before")
    remove(watched.projects.parent)
    for title in ("second", "third", "fourth"):
        arrives(watched, title)


def test_appends_and_sidecars_are_taken_in_without_a_sweep(watched, monkeypatch):
    arrives(watched, "the watch is in place")
    monkeypatch.setattr(pacing.Chore, "is_due", False)
    session = Claude().user("second")
    spilled = session.spill(watched.home, "some")
    session.save(watched.home)
    eventually(lambda: watched.calls("output") == [("some",)])
    spilled.write_text("some, and the rest")
    eventually(lambda: watched.calls("output") == [("some, and the rest",)])
    path = session.reply("done").save(watched.home)
    eventually(lambda: ("reply", "done") in watched.messages())
    path.unlink()
    eventually(lambda: "gone" in watched.column("select status from source_files"))
    watched.run("check")


def test_named_paths_give_what_a_walk_would(tmp_path):
    store, outside = tmp_path / "store", tmp_path / "outside"
    names = [
        *("a/kept.jsonl", "a/notes.png", "a/node_modules/b.jsonl", "a/tool-results/c.json"),
        *("kimi/wire.jsonl", "kimi/context.jsonl", f"copies/{INDEX_NAME}", "copies/d.jsonl.zst"),
        *("copies/staging/laid-out.jsonl", "../outside/e.jsonl"),
    ]
    for name in names:
        (store / name).parent.mkdir(parents=True, exist_ok=True)
        (store / name).write_text("{}")
    (store / "back").symlink_to(tmp_path)

    def found(roots):
        return {file.path for file in discovery.survey(roots, {}, Exclusions()).changed}

    walked = found([str(store)])
    assert len(walked) == 2
    for path in [*(store / name for name in names[:-1]), outside / "e.jsonl"]:
        assert found(discovery.places_to_look([str(store)], [str(path)])) == walked & {str(path)}
    assert found(discovery.places_to_look([str(store)], [f"{store}/back/outside"])) == walked


def test_a_subagent_waits_for_a_parent_that_was_not_named(app):
    app.configure("exclude = ['/hush']")
    app.add(Claude().user("first"))
    parent = Claude(cwd="/hush").user("secret")
    parent.save(app.home)
    run = Claude(parent.id, agent="a1").user("secret too").save(app.home)
    settings = config.load()
    with (
        archives.open_to_write(app.db) as connection,
        ingesting.writer(app.db, connection, settings) as ingester,
    ):
        survey = feeds.survey_named(connection, [str(app.home)], [str(run)], settings)
        assert ingester.read(survey).files_pending == 1
    assert titles(app) == ["first"]


@pytest.mark.parametrize(
    ("costs", "rest"),
    [([5], -8), ([5, 0.01], -5), ([0.01, 0.01, 5], -2), ([0.5, 0.5], 22), ([2, 2], 52)],
)
def test_a_file_rests_by_what_it_keeps_costing(monkeypatch, costs, rest):
    clock = SimpleNamespace(monotonic=lambda: 100)
    monkeypatch.setattr(pacing, "time", clock)
    backlog = pacing.Backlog()
    for cost in costs:
        backlog.charge(["dear"], cost)
    backlog.waiting |= {"dear", "new"}
    clock.monotonic = lambda: 99.9 + rest
    assert backlog.take_rested() == {"new"}
    clock.monotonic = lambda: 100.1 + rest
    assert backlog.take_rested() == {"dear"}


def test_a_long_first_ingest_commits_its_newest_files_first(app, monkeypatch):
    monkeypatch.setattr(ingestion, "_PREVIEW_BYTES", 1)
    os.utime(Claude().user("older").save(app.home), (1, 1))
    Claude().user("newer").save(app.home)
    progress, previews = ingesting.Progress(), []
    progress.on_preview = lambda: previews.append(titles(app))
    ingesting.ingest(app.db, config.load(), progress=progress)
    assert previews == [["newer"]]
    assert titles(app) == ["newer", "older"]


def test_a_subagent_waits_for_a_parent_that_is_resting(app, monkeypatch):
    app.configure("exclude = ['/hush']")
    app.add(Claude().user("first"))
    parent = Claude(cwd="/hush").user("secret")
    resting = str(parent.save(app.home))
    Claude(parent.id, agent="a1").user("secret too").save(app.home)
    Claude(agent="a2").user("an orphan").save(app.home)
    monkeypatch.setattr(pacing.Backlog, "has_rested", lambda self, path: path != resting)
    monkeypatch.setattr(noticing, "changes", lambda *_: watcher.stop.set() or [None])
    watcher = watching.Watcher(app.db, config.load(), lambda report: None, workers=1)
    watcher.cancelled = lambda: False
    watcher.run()
    assert app.column("select text from messages order by 1") == ["an orphan", "first"]


def test_it_outlasts_a_failure_to_list_the_stores(watched, monkeypatch, caplog):
    def fail(*_):
        raise PermissionError("a folder is out of reach")

    monkeypatch.setattr(pacing.Chore, "is_due", True)
    monkeypatch.setattr(feeds, "followed", fail)
    eventually(lambda: "out of reach" in caplog.text)
    arrives(watched, "second")
    assert caplog.text.count("out of reach") == 1


def test_paths_that_have_long_been_quiet_are_let_go(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 100)
    monkeypatch.setattr(pacing, "time", clock)
    backlog = pacing.Backlog()
    backlog.charge([f"temporary {number}" for number in range(1000)], 1)
    clock.monotonic = lambda: 10_000
    backlog.charge(["live"], 1)
    assert len(pickle.dumps(backlog)) < 500


def test_stores_are_listed_by_their_real_paths(app, monkeypatch):
    storage = app.home / "elsewhere/User/workspaceStorage"
    for folder in (storage / "a/chatSessions", storage / "c", app.home / "b/chatSessions"):
        folder.mkdir(parents=True)
    (storage / "b").symlink_to(app.home / "b")
    (storage / "c/chatSessions").symlink_to("../a/chatSessions")
    (app.home / "user-data").symlink_to("elsewhere")
    monkeypatch.setenv("VSCODE_PORTABLE", str(app.home))
    monkeypatch.setenv("CODEX_HOME", str(storage / "b/../codex"))
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", "relative")
    stores = [store for reader in all_readers() for store in reader.stores()]
    assert sum(store.name == "chatSessions" for store in stores) == 3
    assert discovery.standard_stores() == list(map(os.path.realpath, stores))
