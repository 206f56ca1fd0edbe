import shutil
import threading

import pytest

from harness import eventually
from sessionette import config
from sessionette.sync import watching
from transcripts import Claude


@pytest.fixture
def watched(app, monkeypatch):
    monkeypatch.setattr(watching, "_TICK_SECONDS", 1)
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
