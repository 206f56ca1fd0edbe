import json
import os
import sqlite3
from contextlib import closing

import pytest

from transcripts import Cursor

TEXT_FORM = """user:
<user_query>
fix it
</user_query>

assistant:
[Thinking] Look first.
Reading it.
[Tool call] Read
  path: /code/my-api/a.py
[Tool result] Read
  user:
  x = 1

Done.
"""


def test_a_conversation(app):
    chat = Cursor().user("go", before="<user_info>Linux</user_info>")
    chat.tool("Shell", {"command": "make"}, "Building.\n\n[REDACTED]")
    chat.tool("Shell", {"command": "make"}).tool("StrReplace", {"path": "/code/my-api/src/a.py"})
    chat.tool("ApplyPatch", "*** Begin Patch\n*** Add File: b.py\n+x\n*** End Patch")
    app.add(chat.raw(type="turn_ended", status="success").user("go"))
    assert app.messages() == [
        ("context", "<user_info>Linux</user_info>"),
        ("prompt", "go"),
        ("reply", "Building."),
        ("prompt", "go"),
    ]
    assert app.calls("category, coalesce(command, file_path), status") == [
        ("shell", "make", "unknown"),
        ("shell", "make", "unknown"),
        ("edit", "/code/my-api/src/a.py", "unknown"),
        ("edit", "/code/my-api/b.py", "unknown"),
    ]
    assert app.rows("select source, resume_command from sessions") == [
        ("cursor", f"cd /code/my-api && cursor-agent --resume {chat.id}")
    ]


@pytest.mark.parametrize(
    ("time", "stored"),
    [
        ("3:01 PM (UTC-5)", "2026-03-02T20:01:00.000Z"),
        ("12:10\u202fAM (UTC+5:30)", "2026-03-01T18:40:00.000Z"),
        ("12:10 PM (UTC)", "2026-03-02T12:10:00.000Z"),
    ],
)
def test_a_turn_has_the_time_of_its_prompt(app, time, stored):
    app.add(Cursor().user("go", time).say("assistant", "Gone"))
    assert app.column("select timestamp from messages") == [stored, stored]


def test_an_unconfirmed_folder_is_not_guessed(app):
    app.add(Cursor().user("go").tool("Read", {"path": "/code/other/a.py"}))
    assert app.value("select cwd from sessions") is None


def test_a_rewritten_transcript_loses_nothing(app):
    chat = Cursor().user("one").user("two")
    app.add(chat)
    chat.records.pop()
    app.add(chat.user("second thoughts"))
    assert app.messages("text") == [("one",), ("two",), ("second thoughts",)]


def test_unrelated_sessions_stay_apart(app, home):
    for text in ("one", "two"):
        Cursor().user(text).say("assistant", "Ok").save(home, f"{text}/transcript.jsonl")
    app.add(
        Cursor().user("one").say("assistant", "Ok"), Cursor().user("one").say("assistant", "Ok")
    )
    assert app.column("select message_count from sessions") == [2] * 4


def test_subagent(app):
    parent, child = Cursor().user("go"), Cursor().user("dig")
    child.name = f"{parent.id}/subagents/{child.id}.jsonl"
    app.add(parent, child)
    assert app.rows("select parent_id, prompt_count from sessions where relation = 'subagent'") == [
        (parent.id, 0)
    ]


@pytest.mark.parametrize("nested", [True, False])
def test_the_text_form_and_its_conversion(app, home, nested):
    chat = Cursor()
    old = chat.save(home, f"{chat.id}.txt")
    old.write_text(TEXT_FORM)
    app.ingest()
    expected = [("prompt", "fix it"), ("thinking", "Look first.")]
    expected += [("reply", "Reading it."), ("reply", "Done.")]
    assert app.messages() == expected
    chat.name = chat.name if nested else f"{chat.id}.jsonl"
    chat.user("fix it").tool("Read", {"path": "/code/my-api/a.py"}, "Reading it.")
    old.write_text(TEXT_FORM + "Passed over.")
    app.add(chat.say("assistant", "Done."))
    assert app.messages() == expected
    assert app.calls("file_path, output") == [("/code/my-api/a.py", "user:\nx = 1")]


def test_the_title_comes_from_the_chat_database(app, home):
    chat = Cursor().user("go")
    folder = home / ".cursor" / "chats" / "0a1b" / chat.id
    folder.mkdir(parents=True)
    with closing(sqlite3.connect(folder / "store.db")) as store, store:
        store.execute("create table meta (key text, value text)")
        store.execute("insert into meta values ('0', ?)", [b'{"name": "Going"}'.hex()])
    app.add(chat)
    assert app.value("select title from sessions") == "Going"


def test_bad_and_unknown_records_cost_only_themselves(app):
    app.add(Cursor().user("one").say("user", 5).raw(type="novel").user("two"))
    assert app.messages("text") == [("one",), ("two",)]
    assert app.rows("select bad_lines, unknown_types from source_files") == [(1, '{"novel": 1}')]


def test_a_real_session(app, corpus):
    (path,) = (corpus / "more" / "cursor").iterdir()
    records = [json.loads(line) for line in path.read_bytes().splitlines()]
    blocks = [block for r in records if "message" in r for block in r["message"]["content"]]
    app.ingest(path.parent)
    assert app.calls("tool") == [(block["name"],) for block in blocks if "name" in block]
    assert len(app.messages()) == sum("text" in block for block in blocks)
    assert app.rows("select source, first_prompt, started_at from sessions") == [
        ("cursor", "ls", "2026-08-24T20:01:00.000Z")
    ]


def test_without_a_time_of_its_own_a_chat_has_its_files(app, home):
    path = Cursor().user("go", "3:99 PM (UTC)").say("assistant", "Gone").save(home)
    os.utime(path, (1_780_000_000, 1_780_000_000))
    app.ingest()
    assert app.column("select timestamp from messages") == ["2026-05-28T20:26:40.000Z"] * 2


def test_a_transcript_named_by_its_folder(app):
    parent, child = Cursor().user("go").tool("Read", {"path": "/code/my-api/a"}), Cursor()
    parent.name = f"{parent.id}/transcript.jsonl"
    child.name = f"{parent.id}/subagents/{child.id}/transcript.jsonl"
    app.add(parent, child.user("dig"))
    resume = f"cd /code/my-api && cursor-agent --resume {parent.id}"
    assert app.rows("select id, parent_id, resume_command from sessions order by id") == [
        (parent.id, None, resume),
        (child.id, parent.id, resume),
    ]


def test_a_chat_that_is_moved_into_its_folder_loses_its_makeshift_id(app, home):
    chat = Cursor().user("go")
    chat.save(home, "loose/transcript.jsonl")
    app.ingest()
    (home / chat.folder / "loose").rename(home / chat.folder / chat.id)
    app.ingest()
    assert app.messages("session_id, text") == [(chat.id, "go")]


def test_a_later_chat_supplies_the_folder(app):
    app.add(Cursor().user("what is a monad?"))
    app.add(Cursor().user("go").tool("Read", {"path": "/code/my-api/a.py"}))
    assert app.column("select cwd from sessions") == ["/code/my-api"] * 2


@pytest.mark.parametrize(("trusted", "cwd"), [("/code/my.api", "/code/my.api"), ("/code", None)])
def test_the_trust_marker_supplies_a_folder_that_fits(app, home, trusted, cwd):
    marker = Cursor().user("go").save(home).parents[2] / ".workspace-trusted"
    marker.write_text(json.dumps({"workspacePath": trusted}))
    app.ingest()
    assert app.value("select cwd from sessions") == cwd


def test_follow_ups_errors_and_images(app):
    follow_up = "Perform any necessary follow-up actions in response to the subagent completion."
    listing = "<image_files>Saved:\n1. /a.png\n2. /b.png\n</image_files>"
    chat = Cursor().say("user", "", {"type": "image"}).user(follow_up)
    chat.raw(type="turn_ended", status="error", error="Overloaded")
    chat.raw(type="turn_ended", status="aborted", error="Stopped")
    app.add(chat.user("like these", before=listing))
    assert app.messages() == [
        ("prompt", "[image]"),
        ("context", follow_up),
        ("error", "Overloaded"),
        ("context", "Stopped"),
        ("context", listing),
        ("prompt", "like these\n[image]\n[image]"),
    ]
