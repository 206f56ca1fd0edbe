"""A chat that both Cursor's editor and its transcript hold is stored once."""

import pytest

from harness import Sessionette
from transcripts import Cursor
from transcripts.cursor_editor import CursorChat

PLACES = "select key, seq from messages union all select key, seq from tool_calls"
CALLS = [("make", "no rule", "error"), (None, None, "ok"), ("make", "built", "ok")]


@pytest.fixture(autouse=True)
def editor_in_this_home(home, monkeypatch):
    monkeypatch.setenv("VSCODE_APPDATA", str(home / ".config"))  # on any system


@pytest.fixture
def log():
    log = Cursor().user("go", before="<user_info>Linux</user_info>")
    log.tool("Shell", {"command": "make"}, "Building.\n\n[REDACTED]")
    log.tool("ApplyPatch", "*** Begin Patch\n*** Add File: /code/my-api/b.py\n+x\n*** End Patch")
    return log.tool("Shell", {"command": "make"}).say("assistant", "Done.")


@pytest.fixture
def chat(log):
    chat = CursorChat(log.id).user("go").think("hm").reply("Building.")
    chat.shell("make", "no rule", exitCode=2).tool("edit_file_v2", {"path": "b.py"})
    chat.shell("make", "built")
    return chat.reply("Done.", tokenCount={"inputTokens": 9, "outputTokens": 2})


def assert_stored_once(app, *more):
    said = [("prompt", "go"), ("thinking", "hm"), ("reply", "Building."), ("reply", "Done."), *more]
    assert sorted(app.messages()) == sorted([("context", "<user_info>Linux</user_info>"), *said])
    assert app.calls("command, output, status") == CALLS
    assert app.rows("select timestamp, model from messages where text = 'Done.'") == [
        ("2026-03-02T20:00:06.000Z", "gpt-5")
    ]
    assert app.tokens() == (9, 2, 0, 0)
    assert set(app.column("select ending from turns")) == {"done"}
    assert "--resume" in app.value("select resume_command from sessions")
    assert "only some" in app.value("select token_note from sessions")
    app.run("check")


@pytest.mark.parametrize("order", [("log", "chat"), ("chat", "log")])
def test_in_either_order_and_no_entry_moves(app, request, order):
    first, second = map(request.getfixturevalue, order)
    app.add(first)
    before = set(app.rows(PLACES))
    app.add(second)
    assert before < set(app.rows(PLACES))
    assert_stored_once(app)
    content = app.content()
    for store in (first, second):
        app.ingest("--force", store.save(app.home))
        assert app.content() == content


def test_of_two_that_arrive_together_the_editor_sets_the_order(app, log, chat):
    app.add(chat, log)
    kinds = ["context", "prompt", "thinking", "reply", "reply"]
    assert [kind for kind, _ in app.messages()] == kinds
    assert_stored_once(app)


def test_a_turn_that_the_transcript_has_first_leaves_room_for_thinking(app, log, chat):
    app.add(chat, log)
    app.add(log.user("go").say("assistant", "Nothing is left to do."))
    app.add(chat.user("go").think("again?").reply("Nothing is left to do."))
    more = [("prompt", "go"), ("thinking", "again?"), ("reply", "Nothing is left to do.")]
    assert app.messages()[-3:] == more
    assert_stored_once(app, *more)


def test_messages_that_only_begin_alike_are_both_kept(app):
    log = Cursor().user("go").say("assistant", "Result:\nthis")
    app.add(log)
    app.add(CursorChat(log.id).user("go").reply("Result:\nthat"))
    assert [text for _, text in app.messages()] == ["go", "Result:\nthis", "Result:\nthat"]


def test_a_command_that_is_run_anew_does_not_replace_the_one_that_was_paired(app, log, chat):
    app.add(log)
    app.add(chat)
    Sessionette(app.home, chat.save(app.home)).rows("delete from cursorDiskKV")
    app.add(CursorChat(log.id).user("again").shell("make", "up to date"))
    assert app.calls("command, output, status") == [*CALLS, ("make", "up to date", "ok")]


def test_archives_that_met_the_two_in_different_orders_merge_into_one(app, log, chat, tmp_path):
    theirs = Sessionette(app.home, tmp_path / "theirs.db")
    theirs.add(log)
    theirs.add(chat)
    app.ingest()
    app.run("merge", theirs.db)
    assert_stored_once(app)


def test_a_forgotten_chat_does_not_come_back_from_the_other_store(app, log, chat):
    app.add(log)
    app.run("forget", "--yes", log.id)
    app.add(chat)
    assert app.messages() == []
