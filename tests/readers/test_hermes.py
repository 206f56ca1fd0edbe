import json

import pytest

from transcripts.hermes import TIME, Hermes, save_database

SUMMARY = "[CONTEXT COMPACTION — REFERENCE ONLY] So far."
END = "\n\n--- END OF CONTEXT SUMMARY — respond to the message below ---\n\n"


def add(app, *sessions, folder=".hermes"):
    save_database(app.home / folder, *sessions)
    assert app.ingest()["problems"] == []


def chat(session, *texts):
    for number, text in enumerate(texts):
        session.say("assistant" if number % 2 else "user", text)
    return session


def texts(app):
    return [text for _, text in app.messages()]


def test_kinds_of_message(app):
    picture = "\0json:" + json.dumps([{"type": "text", "text": "See"}, {"type": "image_url"}])
    skill = (
        '[IMPORTANT: The user has invoked the "plan" skill.]\nalongside the skill invocation: it'
    )
    session = Hermes().user("[System note: A new session.]\n\ngo").reply("ok", reasoning="hm")
    session.user("[SYSTEM: A process ended]").user(picture).user(skill).say("session_meta", None)
    add(app, session.user("oops", active=0))
    assert app.messages("kind, iif(kind = 'context', '', text), undone") == [
        *[("context", "", 0), ("prompt", "go", 0), ("thinking", "hm", 0), ("reply", "ok", 0)],
        *[("context", "", 0), ("prompt", "See\n[image]", 0), ("prompt", "/plan it", 0)],
        *[("context", "", 0), ("prompt", "oops", 1)],
    ]


def test_how_calls_ended(app):
    refusal = 'BLOCKED: Action denied by user. Reason given by the user: "not yet". The user has…'
    steer = "\n\n[OUT-OF-BAND USER MESSAGE — direct]\nstop\n[/OUT-OF-BAND USER MESSAGE]"
    session = Hermes(cwd="/code/api", git_branch="main")
    failed = json.dumps({"output": "a\nb", "exit_code": 2}) + steer
    session.call("terminal", {"command": "make"}, failed, "call_0")
    blocked = {"output": "", "exit_code": -1, "error": refusal, "status": "blocked"}
    session.call("terminal", {"command": "rm x"}, blocked, "call_0")
    session.call("patch", {"path": "a.py"}, {"success": False, "error": "no match"})
    session.call(
        "patch", {"path": "b.py"}, {"success": True, "diff": "@@ -1 +1,2 @@\n-x\n+y\n+z\n"}
    )
    add(app, session)
    assert app.calls("status, exit_code, branch") == [
        *[("error", 2, "main"), ("denied", None, "main"), ("error", None, "main")],
        ("ok", None, "main"),
    ]
    assert app.calls("output")[0] == ("a\nb",)
    assert app.messages() == [("prompt", "stop"), ("feedback", "not yet")]
    assert app.rows("select path, lines_added, lines_removed from edits") == [
        ("/code/api/b.py", 2, 1)
    ]


@pytest.mark.parametrize("is_in_place", [True, False])
@pytest.mark.parametrize(
    "kept",
    [
        ["a", "b", SUMMARY + END, "d", "again", "e"],
        ["a", "b", f"{SUMMARY}{END}again", "e"],
        [f"[PRIOR CONTEXT — x]\nagain\n\n[END OF PRIOR CONTEXT — y]\n\n{SUMMARY}{END}", "e"],
    ],
)
def test_what_a_compaction_copies_is_stored_once(app, kept, is_in_place):
    before = ["a", "b", "c", "d", "again", "e"]
    first = chat(Hermes(end_reason="compression", ended_at=TIME + 50), *before)
    for message in first.messages if is_in_place else ():
        message |= {"active": 0, "compacted": 1}
    second = first if is_in_place else Hermes(parent_session_id=first.id, started_at=TIME + 50)
    chat(second, *kept, "again", "e")
    add(app, *dict.fromkeys([first, second]))
    assert texts(app) == [*before, SUMMARY, "again", "e"]
    assert app.value("select sum(undone) from messages") == 0
    assert app.column("select relation from sessions order by id")[1:] == ["resume"][is_in_place:]


def test_a_fork_and_a_subagent_of_a_profile(app):
    parent = chat(Hermes(cwd="/code/api"), "a", "b")
    parent.call("delegate_task", {"tasks": [{"goal": "look"}]}, "found").user("c")
    marked = {"_branched_from": parent.id}
    fork = Hermes(parent_session_id=parent.id, model_config=marked, started_at=TIME + 2.5)
    helper = Hermes(parent_session_id=parent.id, started_at=TIME + 3.5).user("look")
    add(app, parent, chat(fork, "a", "b", "c"), helper, folder=".hermes/profiles/work")
    assert app.messages()[3:] == [("prompt", "c"), ("task", "look")]
    resume = "cd /code/api && hermes --profile work --resume "
    assert app.rows("select relation, parent_seq, resume_command from sessions order by id") == [
        (None, None, resume + parent.id),
        ("fork", 2, resume + fork.id),
        ("subagent", 3, resume + parent.id),
    ]


@pytest.mark.parametrize("is_file_first", [True, False])
def test_a_session_in_both_forms_is_stored_once_with_the_database_s_times(app, is_file_first):
    session = chat(Hermes(), "go", "ok", "go").call("terminal", {"command": "ls"}, {"output": "a"})
    if is_file_first:
        app.add(session)
    add(app, session)
    log = session.save(app.home).with_name(f"{session.id}.jsonl")
    lines = [{"role": "session_meta"}, *session.messages]
    log.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    app.ingest()
    assert app.messages("text, substr(timestamp, 18, 2)") == [
        ("go", "01"),
        ("ok", "02"),
        ("go", "03"),
    ]
    assert app.calls("output") == [("a",)]
    assert set(app.column("select source from source_files")) == {"hermes"}


def test_totals_give_way_to_those_by_model(app):
    session = Hermes(input_tokens=100, output_tokens=10).user("go")
    add(app, session)
    session.header |= {"input_tokens": 150, "output_tokens": 15}
    session.by_model = [
        {"model": "o3", "input_tokens": 50, "output_tokens": 5},
        {"model": "o3", "input_tokens": 7, "output_tokens": 1, "task": "compression"},
    ]
    add(app, session)
    query = "select model, sum(input_tokens), sum(output_tokens) from usage group by 1"
    assert app.rows(query) == [("gpt-4o", 100, 10), ("o3", 57, 6)]


@pytest.mark.parametrize("sample", ["assembled", "legacy"])
def test_the_samples(app, corpus, sample):
    app.ingest(corpus / "next/hermes" / sample)
    assert app.value("select count(*) from messages where kind = 'prompt'") == 1
    assert app.calls("command, status") == [("pwd", "ok")]
