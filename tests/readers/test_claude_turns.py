"""What a person said to Claude Code, as against what programs said for them."""

import json

import pytest

from harness import Sessionette
from transcripts import Claude, uuid

IMAGE = {"type": "image", "source": {"type": "base64", "data": "AAAA"}}
HOST = "<system_instruction>\nYou work inside an app.\n</system_instruction>"
REFUSAL = "The user doesn't want to proceed with this tool use. The tool use was rejected."


def text(words):
    return {"type": "text", "text": words}


def said(app, kind):
    return app.column("select text from messages where kind = ? order by seq", kind)


def turns_of_calls(app):
    return app.column(
        "select text from tool_calls join messages on messages.id = prompt_id "
        "order by tool_calls.seq"
    )


@pytest.mark.parametrize(
    "wrapper",
    [
        HOST,
        f"{HOST}\n\n<system-instruction>Rename the branch.</system-instruction>",
        f"{HOST}\n<ide_opened_file>a.py</ide_opened_file>",
        '<harbour_briefing v="2">\nBe brief.\n</harbour_briefing>',
        "<editor-context>\nTwo tabs are open.\n</editor-context>",
    ],
)
def test_a_wrapper_is_context_ahead_of_what_was_typed(app, wrapper):
    whole = f"{wrapper}\n\nfix the total"
    app.add(Claude().queue("enqueue", whole).queue("dequeue").user(whole).reply("done"))
    assert app.messages() == [("context", wrapper), ("prompt", "fix the total"), ("reply", "done")]
    assert app.value("select title from sessions") == "fix the total"


@pytest.mark.parametrize(
    "typed",
    [
        "<div>\nhi\n</div>\nwhy is this red?",
        "<date-picker>May</date-picker>\nwhy is this red?",
        "<context-menu>\n<li>Cut</li>\n</context-menu>\nwhy is this red?",
        "<error_log>\nboom\n</error_log>\nwhat happened?",
        "<line_item><price>3</price></line_item>\nparse this",
        "<host_notes>alone</host_notes>",
        "<host_notes>a</host_notes> is what the file holds",
        "what does <system_instruction>this</system_instruction> mean?",
    ],
)
def test_pasted_markup_stays_in_the_prompt(app, typed):
    app.add(Claude().user(typed))
    assert app.messages() == [("prompt", typed)]


def test_a_wrapper_can_follow_the_words_or_stand_alone(app):
    files = "<system_instruction>\nThe user has attached these files.\n- /a/plan.md\n"
    app.add(Claude().user(f"go\n\n{HOST}").user(HOST).user(f"{files}</system_instruction>"))
    assert said(app, "prompt") == ["go", "[attached: plan.md]"]
    assert len(said(app, "context")) == 3


def test_a_brief_keeps_its_tags(app):
    brief = "<task_context>\nA shop.\n</task_context>\nList the rules."
    app.add(Claude(agent="a1").user(brief))
    assert app.messages() == [("task", brief)]


def test_other_sessions_and_background_tasks_type_no_prompts(app):
    peer = '<cross-session-message from="a"{}>\nGreen.\n</cross-session-message>'
    session = Claude().user("wait").queue("enqueue", json.dumps({"task_id": "a1"}))
    session.queue("enqueue", peer.format(' hops="1"')).queue("dequeue")
    app.add(session.user(peer.format("")))
    assert app.messages() == [("prompt", "wait"), ("context", peer.format(""))]


@pytest.mark.parametrize("form", ["user", "system", "queue"])
def test_a_local_command_in_the_middle_of_a_turn_starts_none(app, form):
    session = Claude().user("refactor").edit("a.py")
    if form == "user":
        session.command("/model", "opus")
    elif form == "system":
        session.chain("system", subtype="local_command", content="/model opus")
    else:
        session.queue("enqueue", "/model opus")
    app.add(session)
    app.add(session.edit("b.py").reply("done"))
    assert turns_of_calls(app) == ["refactor", "refactor"]
    assert "/model opus" in said(app, "context")


def test_a_command_between_turns_is_a_prompt_and_can_start_one(app):
    session = Claude().user("hello").reply("hi").command("/cost").user("go").edit("a.py")
    session.reply("done").command("/plan", "the parser").edit("b.py")
    app.add(session.user("<command-name>/review</command-name>").edit("c.py"))
    assert said(app, "prompt") == ["hello", "/cost", "go", "/plan the parser", "/review"]
    assert turns_of_calls(app) == ["go", "/plan the parser", "/review"]


def test_an_image_leaves_a_mark_and_can_be_a_turn(app):
    session = Claude().user([IMAGE, text("what is this?")]).reply("a cat").user([IMAGE, IMAGE])
    app.add(session.call("Read", {"file_path": "a.png"}, [IMAGE]).user([IMAGE], isMeta=True))
    assert said(app, "prompt") == ["what is this?\n[image]", "[image]\n[image]"]
    assert turns_of_calls(app) == ["[image]\n[image]"]
    assert app.calls("output") == [("[image]",)]


def test_a_prompt_with_an_image_is_not_repeated_by_the_history(app):
    session = Claude().user([text("what is this?"), IMAGE])
    line = {"display": "what is this?", "timestamp": session.records[0]["timestamp"]}
    session.save(app.home)
    (app.home / ".claude/history.jsonl").write_text(json.dumps(line | {"project": session.cwd}))
    app.ingest()
    assert said(app, "prompt") == ["what is this?\n[image]"]


def test_the_text_of_attached_files_is_kept(app):
    document = {"type": "document", "title": "a.txt", "source": {"type": "text", "data": "alpha"}}
    file = {"type": "file", "filename": "b.py", "content": {"file": {"content": "beta"}}}
    app.add(Claude().user([document, text("see @b.py")]).chain("attachment", attachment=file))
    assert said(app, "prompt") == ["see @b.py\n[document]"]
    assert said(app, "context") == ["Attached: a.txt\n\nalpha", "Attached: b.py\n\nbeta"]


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        (" To tell you how to proceed, the user said:\nuse uv\nnot pip", ["use uv\nnot pip"]),
        (" The user provided the following reason for the rejection:  too big", ["too big"]),
        (" So the user said:\nno\n\nNote: The user's next message may…", ["no"]),
        (" So the user said:\nThe user wants to clarify these questions.", []),
        (" STOP what you are doing and wait.", []),
    ],
)
def test_what_was_typed_in_a_refusal_is_feedback(app, rest, expected):
    app.add(Claude().user("go").call("ExitPlanMode", {}, REFUSAL + rest, error=True))
    assert said(app, "feedback") == expected
    assert app.calls("status") == [("denied",)]


def test_answers_to_questions_are_feedback(app):
    output = 'User has answered your questions: "Where?"="In "lib"", "When?"="Now". Go on.'
    result = {"answers": {"Which?": "Red"}, "annotations": {"Which?": {"notes": "but dark"}}}
    session = Claude().user("go").call("AskUserQuestion", {}, "…", toolUseResult=result)
    session.call("AskUserQuestion", {}, output).bash("cat log", output)
    app.add(session.call("mcp__host__AskUserQuestion", {}, "User responses:\n1. Yes"))
    assert said(app, "feedback") == ["Red\nbut dark", 'In "lib"\nNow', "1. Yes"]


def test_a_failure_of_the_provider_is_an_error_once_however_often_it_is_retried(app):
    session = Claude().user("go")
    error = {"status": 529, "error": {"type": "error", "error": {"message": "Overloaded"}}}
    for attempt in (1, 2, 3):
        session.chain("system", subtype="api_error", error=error, retryAttempt=attempt)
    app.add(session.reply("Prompt is too long", model="<synthetic>", isApiErrorMessage=True))
    assert app.messages("kind, role, text")[1:] == [
        ("error", "system", "API Error: 529 Overloaded (retrying)"),
        ("error", "system", "Prompt is too long"),
    ]


@pytest.mark.parametrize("folder", ["/home/a/.claude/projects/p/", "C:\\Users\\a\\p\\"])
@pytest.mark.parametrize("fields", [{"planContent": "Steps"}, {}])
def test_a_session_that_carries_out_a_plan_resumes_the_one_that_made_it(app, folder, fields):
    planner = Claude().user("plan it").reply("a plan")
    brief = (
        "Implement the following plan:\n\nSteps\n\nIf you need specific details from before "
        f"exiting plan mode (like code), read the full transcript at: {folder}{planner.id}.jsonl"
        "\n\nUser feedback on this plan: skip the docs"
    )
    worker = Claude().user(brief, **fields).edit("a.py")
    app.add(worker, Claude().user(f"read {folder}{uuid()}.jsonl"))
    app.add(planner)
    assert app.rows("select id, parent_id, relation from sessions where parent_id not null") == [
        (worker.id, planner.id, "resume")
    ]
    assert (said(app, "task"), said(app, "feedback")) == ([brief], ["skip the docs"])


def test_a_file_read_line_by_line_gives_the_rows_of_one_read(app, tmp_path):
    session = Claude().user(f"{HOST}\ngo").user([text("<ide_selection>a</ide_selection>"), IMAGE])
    session.user([text("<ide_selection>b</ide_selection>"), text("and this")])
    session.bash("rm x", f"{REFUSAL} So the user said:\nkeep it", error=True).command("/help")
    records = session.edit("a.py").edit("b.py").edit("c.py").edit("d.py").reply("done").records
    for length in range(len(records)):
        session.records = records[: length + 1]
        app.add(session)
        assert HOST in said(app, "context")
    whole = Sessionette(app.home, tmp_path / "whole.db")
    whole.ingest()
    assert app.content() == whole.content()
    assert app.value("select max(seq) from messages") == len(records)


@pytest.mark.parametrize(("wrapper", "typed"), [("", ["go", "/context"]), (f"{HOST}\n", ["go"])])
def test_an_app_that_polls_the_context_types_no_prompt(app, wrapper, typed):
    session = Claude().user(f"{wrapper}go").reply("Done.")
    session.user("<command-name>/context</command-name>")
    app.add(session.user("<local-command-stdout>62%</local-command-stdout>"))
    assert said(app, "prompt") == typed
