import copy
import json

import pytest

from sessionette_ingest.readers.openclaw import prompts
from sessionette_ingest.zstandard import zstd
from transcripts.openclaw import OpenClaw

SENDER = 'Sender (untrusted metadata):\n```json\n{"id": "cli"}\n```'
WRAPPED = f"{SENDER}\n\n[Mon 2026-03-02 09:00 UTC] hello"
CHILD = "agent:main:subagent:1"


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        (WRAPPED, "hello"),
        ("[Telegram Ann id:7 2026-03-02 09:00 UTC] hi\n[message_id: 4]", "hi"),
        ("Conversation info: ⟦openclaw:ctx⟧\n```json\n{}\n```\n\nhi", "hi"),
        ("System: [2026-03-02 09:00:00 UTC] Model switched.\n\nhi", "hi"),
        ("System (untrusted): [2026-03-02 09:00:00 UTC] Exec completed", ""),
        ("[cron:1 daily] Send the report", ""),
        ("[draft] System: tidy it", "[draft] System: tidy it"),
    ],
)
def test_what_the_person_sent(text, sent):
    assert prompts.split(text)[0] == sent


def test_commands_end_as_their_details_say(app):
    log = OpenClaw().say("user", WRAPPED).exec("a", "x", status="completed", exitCode=2)
    log.exec("b", "no such folder", status="error").exec("c", "still going", status="running")
    app.add(log.exec("d", "exec denied: allowlist miss", status="error"))
    assert app.calls("status, exit_code") == [
        ("error", 2),
        ("error", None),
        ("ok", None),
        ("denied", None),
    ]
    assert app.messages() == [("prompt", "hello"), ("context", SENDER)]


def test_a_reset_log_is_the_same_session_and_a_checkpoint_is_none(app):
    log = OpenClaw().turn("one")
    path = log.save(app.home)
    index = {"agent:main:main": {"sessionId": log.id, "label": "Plans"}}
    path.with_name("sessions.json").write_text(json.dumps(index, indent=2))
    OpenClaw().turn("copied").save(app.home, f"{log.id}.checkpoint.1.jsonl")
    app.ingest()
    assert app.value("select resume_command from sessions").endswith("--session agent:main:main")
    path.unlink()
    log.turn("two").save(app.home, f"{log.name}.reset.2026-03-03T04-00-00.000Z")
    app.ingest()
    assert app.rows("select source, title, resume_command from sessions") == [
        ("openclaw", "Plans", None)
    ]
    assert len(app.messages()) == 4


def test_messages_that_are_appended_again_are_not_new(app):
    log = OpenClaw().turn("one")
    branch_point = log.tip
    copies = copy.deepcopy(log.turn("two").records[-2:])
    log.tip = branch_point
    for record in copies:
        log.entry("message", message=record["message"])
    app.add(log.turn("three"))
    assert (app.column("select undone from messages"), app.tokens()[1]) == ([0] * 6, 21)


def test_only_a_leaf_entry_leaves_a_branch(app):
    log = OpenClaw().turn("one")
    log.tip = None
    kept = log.say("assistant", "sent", model="delivery-mirror").tip
    log.turn("two").entry("leaf", targetId=kept)
    app.add(log)
    assert app.messages("kind, undone") == [
        ("prompt", 0),
        ("reply", 0),
        ("context", 0),
        ("prompt", 1),
        ("reply", 1),
    ]


def spawning():
    log = OpenClaw().turn("go").tool("sessions_spawn", {"task": "count"}, "accepted")
    log.records[-1]["message"]["details"] = {"childSessionKey": CHILD}
    return log


@pytest.mark.parametrize("in_database", [False, True])
def test_a_subagent_belongs_to_the_session_that_spawned_it_although_that_was_reset(
    app, in_database
):
    parent, child, later = spawning(), OpenClaw().turn("count"), OpenClaw().turn("later")
    if in_database:
        parent.insert(app.home)
        child.insert(app.home, CHILD, 1, spawned_by="agent:main:main")
        later.insert(app.home, created=2)
    else:
        path = parent.save(app.home, f"{parent.name}.reset.2026-03-03T04-00-00.000Z")
        index = {
            "agent:main:main": {"sessionId": later.id},
            CHILD: {"sessionId": child.id, "spawnedBy": "agent:main:main"},
        }
        path.with_name("sessions.json").write_text(json.dumps(index))
        child.save(app.home), later.save(app.home)
    app.ingest()
    query = "select id, parent_id from sessions where parent_seq is not null"
    assert app.rows(query) == [(child.id, parent.id)]
    assert ("task", "count") in app.messages()


def test_a_session_is_stored_once_as_a_log_as_rows_and_as_a_cold_file(app):
    log = OpenClaw().turn("one")
    app.add(log)
    log.turn("two").insert(app.home, label="Plans")
    app.ingest()
    rows = [{"kind": "event", "row": {"event_json": json.dumps(r)}} for r in log.turn("3").records]
    lines = [{"kind": "header", "sessionId": log.id, "generation": "g"}, *rows]
    cold = app.home / log.folder / "cold/a1.jsonl.zst"
    cold.parent.mkdir()
    cold.write_bytes(zstd.compress("".join(json.dumps(line) + "\n" for line in lines).encode()))
    app.ingest()
    assert (app.column("select title from sessions"), len(app.messages())) == (["Plans"], 6)


@pytest.mark.parametrize("is_pi_first", [True, False])
def test_a_session_that_was_also_read_as_pis_is_openclaws_alone(app, is_pi_first):
    log = OpenClaw().turn("one").tool("write", {"path": "a", "content": "x"}, "done")
    loose = app.home / "copy.jsonl"
    loose.write_bytes(log.encode())
    paths = [loose, log.save(app.home)]
    for path in paths if is_pi_first else reversed(paths):
        app.ingest(path)
    tables = ("sessions", "messages", "tool_calls", "usage", "edits")
    sources = [app.column(f"select source from {table}") for table in tables]
    assert sources == [["openclaw"] * count for count in (1, 2, 1, 1, 1)]
    app.run("check")


@pytest.mark.parametrize(
    ("sample", "calls", "tokens"), [("deja-vu", 0, (5, 10, 0, 0)), ("letta", 1, (300, 65, 0, 0))]
)
def test_published_samples(app, corpus, sample, calls, tokens):
    app.ingest(corpus / "next/openclaw" / sample)
    assert app.rows("select source, prompt_count from sessions") == [("openclaw", 1)]
    assert (len(app.calls("tool")), app.tokens()) == (calls, tokens)
