import json

import pytest

from transcripts import Claude, uuid

RESPONSE = "msg_01response0000000001"


def text(words):
    return {"type": "text", "text": words}


def test_one_response_on_several_lines_counts_once_at_its_largest(app):
    session = Claude().user("go")
    for block, output in [(text("a"), 2), (text("b"), 90), (text("c"), 40)]:
        usage = {"input_tokens": 3, "output_tokens": output, "cache_read_input_tokens": 100}
        session.block(block, id=RESPONSE, usage=usage).user("meanwhile", isMeta=True)
    app.add(session)
    assert app.tokens() == (3, 90, 100, 0)
    assert app.column("select text from messages where kind = 'reply'") == ["a", "b", "c"]


def test_only_an_advisor_iteration_adds_to_the_totals(app):
    iterations = [
        {"type": "message", "input_tokens": 3, "output_tokens": 4},
        {"type": "advisor_message", "model": "advisor", "input_tokens": 20, "output_tokens": 30},
    ]
    usage = {"input_tokens": 3, "output_tokens": 4, "iterations": iterations}
    app.add(Claude().user("go").reply("done", usage=usage))
    assert app.rows("select model, output_tokens from usage order by 2") == [
        ("claude-opus-4-7", 4),
        ("advisor", 30),
    ]


def test_synthetic_messages_and_request_logs_are_no_responses(app):
    session = Claude().user("go").reply("API Error: 529", model="<synthetic>")
    session.raw(type="api-request-blob", message={"role": "user", "content": "go"})
    app.add(session.raw(type="brand-new", message=7.5).raw(type="newer"))
    assert app.messages() == [("prompt", "go"), ("error", "API Error: 529")]
    assert app.rows("select model from sessions union all select model from usage") == [(None,)]


@pytest.mark.parametrize(
    ("response_id", "call_id"),
    [
        ("msg_0", "call_0"),
        ("msg_20260301100000", "functions.mcp__context7__query:0"),
        ("chatcmpl-1772359200000000000", "functions.listS3BucketsInEveryRegion:12"),
    ],
)
def test_numbered_ids_do_not_join_sessions_or_turns(app, response_id, call_id):
    sessions = [Claude(), Claude()]
    for session in sessions:
        for turn in ("one", "two"):
            session.user(turn).reply("same", id=response_id)
            session.use("Bash", {"command": turn}, id=call_id).result(turn)
    app.add(*sessions)
    assert app.calls("command, output") == [("one", "one"), ("two", "two")] * 2
    assert app.value("select count(*) from usage") == 8
    assert app.value("select count(*) from messages where kind = 'reply'") == 4


@pytest.mark.parametrize(
    "id", ["msg_bdrk_01Kq7Zp2Lw9Xc4Vb6Nm8Rt3Y", "gen-1772359200-a8Fk2LqP0zXc7VbN4mRt", uuid()]
)
def test_a_random_id_names_one_response_in_every_file(app, id):
    app.add(*(Claude().user("go").reply("same", id=id) for _ in range(2)))
    assert app.tokens() == (10, 5, 0, 0)


@pytest.mark.parametrize(
    ("content", "fields", "expected"),
    [
        ("<div>fix this</div>", {}, [("prompt", "<div>fix this</div>")]),
        ("skill body", {"isMeta": True}, [("context", "skill body")]),
        ("so far", {"isCompactSummary": True}, [("summary", "so far")]),
        ("Implement this", {"planContent": "this"}, [("task", "Implement this")]),
        ("from a peer", {"origin": {"kind": "peer"}}, [("context", "from a peer")]),
        ("typed", {"origin": {"kind": "human"}}, [("prompt", "typed")]),
        ("wake up", {"promptSource": "system"}, [("context", "wake up")]),
        ("<command-name>/fix</command-name>\nand test", {}, [("prompt", "/fix and test")]),
        ("<bash-input>ls -l</bash-input>", {}, [("prompt", "!ls -l")]),
        (
            "<command-message>r</command-message>\n<command-name>/review</command-name>\n"
            "<command-args>the parser</command-args>",
            {},
            [("prompt", "/review the parser")],
        ),
        (
            [text("<ide_opened_file>a.py</ide_opened_file>"), text("why?")],
            {},
            [("context", "<ide_opened_file>a.py</ide_opened_file>"), ("prompt", "why?")],
        ),
        (
            "<system-reminder>x</system-reminder>\nwhy?",
            {},
            [("context", "<system-reminder>x</system-reminder>"), ("prompt", "why?")],
        ),
        *(
            (injected, {}, [("context", injected)])
            for injected in (
                "<local-command-stdout>ok</local-command-stdout>",
                "<bash-stdout>a</bash-stdout><bash-stderr></bash-stderr>",
                "<task-notification>done</task-notification>\nRead the output file",
                '<teammate-message id="a">hi</teammate-message>',
                "[Request interrupted by user for tool use]",
            )
        ),
    ],
)
def test_only_what_a_person_typed_is_a_prompt(app, content, fields, expected):
    app.add(Claude().user(content, **fields))
    assert app.messages() == expected


def test_a_prompt_typed_mid_turn_is_stored_once_whatever_trace_it_leaves(app):
    session = Claude().user("start")
    for prompt in ("later a record", "later an attachment", "never seen again"):
        session.raw(type="queue-operation", operation="enqueue", content=prompt)
    app.add(session)
    queued = {
        "type": "queued_command",
        "commandMode": "prompt",
        "prompt": [text("later an attachment")],
    }
    session.chain("attachment", attachment=queued).user("later a record")
    session.chain(
        "attachment", attachment=queued | {"commandMode": "task-notification", "prompt": "x"}
    )
    app.add(session)
    assert app.column("select text from messages where kind = 'prompt' order by seq") == [
        "start",
        "never seen again",
        "later an attachment",
        "later a record",
    ]


def prompts(app):
    return app.column("select text from messages where kind = 'prompt' order by session_id, seq")


@pytest.mark.parametrize("through_the_queue", [False, True])
def test_a_queued_prompt_is_not_taken_for_the_same_words_in_a_later_turn(app, through_the_queue):
    session = Claude().user("start")
    session.queue("enqueue", "yes").queue("enqueue", "run tests").reply("a")
    later = ["other", "do this\nrun tests\nthen commit", "yes"]
    for prompt in later:
        if through_the_queue:
            session.queue("enqueue", prompt).queue("dequeue")
        session.user(prompt).reply("ok")
    app.add(session)
    assert prompts(app) == ["start", "yes", "run tests", *later]


def test_a_prompt_removed_from_the_queue_gives_way_only_to_its_attachment(app):
    session = Claude().user("start")
    session.queue("enqueue", "yes").queue("remove").reply("a").user("yes").reply("b")
    session.queue("enqueue", "faster").queue("remove")
    app.add(session.chain("attachment", attachment={"type": "queued_command", "prompt": "faster"}))
    assert prompts(app) == ["start", "yes", "yes", "faster"]


def test_the_queue_can_deliver_prompts_together_and_turns_late(app):
    session = Claude().user("start")
    session.queue("enqueue", "one").queue("enqueue", "two").user("other").reply("a")
    app.add(session.queue("dequeue").user("one\ntwo"))
    assert prompts(app) == ["start", "other", "one\ntwo"]


def test_results_pair_by_id_and_say_how_the_call_ended(app):
    session = Claude().user("go").use("Bash", {"command": "a"}, id="toolu_1")
    session.bash("b", "Exit code 2\nboom", error=True).result("fine", id="toolu_1")
    session.bash("c", "The user doesn't want to proceed with this tool use.", error=True)
    session.call("mcp__db__query", {"sql": "x"}, [text("1"), {"type": "image", "source": {}}])
    session.use("Read", {"file_path": "src/a.py"}).result("orphan", id="toolu_9")
    app.add(session)
    assert app.calls("category, status, exit_code, duration_ms, file_path") == [
        ("shell", "ok", 0, 3000, None),
        ("shell", "error", 2, 1000, None),
        ("shell", "denied", None, 1000, None),
        ("mcp", "ok", None, 1000, None),
        ("read", "unknown", None, None, "/code/api/src/a.py"),
    ]
    assert app.value("select error_count from sessions") == 1
    assert app.messages()[-1] == ("context", "orphan")


def test_spilled_output_is_read_when_it_arrives_and_kept_when_it_goes(app):
    session = Claude().user("go")
    spilled = session.spill(app.home, "the whole output")
    spilled.rename(app.home / "aside")
    app.add(session)
    assert "Preview" in app.value("select output from tool_calls")
    (app.home / "aside").rename(spilled)
    app.ingest()
    spilled.unlink()
    app.add(session.reply("more"))
    assert app.value("select output from tool_calls") == "the whole output"


def test_a_path_in_a_transcript_is_never_opened_outside_the_sessions_folder(app):
    secret = app.home / "secret.txt"
    secret.write_text("private")
    session = Claude().user("go")
    session.spill(app.home, "", stated=secret)
    session.spill(app.home, "", stated="../../../../../secret.txt")
    link = session.spill(app.home, "", name="link.txt")
    link.unlink()
    link.symlink_to(secret)
    app.add(session)
    assert app.column("select instr(output, 'private') from tool_calls") == [0, 0, 0]


@pytest.mark.parametrize("layout", ["folder", "flat", "workflow", "inline"])
def test_a_subagent_has_its_own_row_in_every_layout(app, layout):
    brief = {"prompt": "Look around", "description": "Survey", "subagent_type": "Explore"}
    parent = Claude().user("go").use("Task", brief)
    child = Claude(parent.id, "/code/api/src", agent="a1b2c3d").user("Look around").reply("Seen")
    parent.result("Seen", toolUseResult={"agentId": "a1b2c3d", "totalTokens": 999})
    if layout == "inline":
        parent.records[2:2] = [record | {"agentId": None} for record in child.records]
    else:
        workflow = f"{parent.id}/subagents/workflows/run/agent-a1b2c3d.jsonl"
        child.save(app.home, {"flat": "agent-a1b2c3d.jsonl", "workflow": workflow}.get(layout))
    app.add(parent)
    assert app.rows(
        "select parent_id, parent_seq, title, agent_type, workspace, prompt_count, output_tokens, "
        "resume_command from sessions where relation = 'subagent'"
    ) == [
        (
            parent.id,
            2,
            "Survey",
            "Explore",
            "api",
            0,
            5,
            f"cd /code/api && claude --resume {parent.id}",
        )
    ]
    assert app.tokens() == (20, 10, 0, 0)


def test_a_sidecar_describes_and_nests_a_subagent_even_when_it_comes_late(app):
    child = Claude(agent="inner").user("brief")
    app.add(child)
    meta = {"agentType": "Plan", "description": "Plan it", "parentAgentId": "outer"}
    (app.projects / child.name).with_suffix(".meta.json").write_text(json.dumps(meta))
    app.ingest()
    assert app.rows("select id, parent_id, agent_type, title from sessions") == [
        (f"{child.id}_inner", f"{child.id}_outer", "Plan", "Plan it")
    ]


def test_usage_in_a_progress_row_counts_only_until_the_subagents_file_arrives(app):
    parent = Claude().user("go")
    child = Claude(parent.id, agent="a1").user("brief").reply("found", id=RESPONSE)
    app.add(parent.chain("progress", data={"type": "agent_progress", "message": child.records[1]}))
    assert app.rows("select session_id, output_tokens from usage") == [(parent.id, 5)]
    app.add(child)
    assert app.rows("select session_id, output_tokens from usage") == [(f"{parent.id}_a1", 5)]
    assert app.column("select output_tokens from sessions order by id") == [0, 5]


def test_titles_in_order_of_rank(app):
    session = (
        Claude().user("<command-name>/clear</command-name>").user("Fix\nthe build").reply("ok")
    )
    titles = []
    for addition in (
        session,
        Claude().raw(type="summary", summary="From another file", leafUuid=session.tip),
        {"type": "ai-title", "aiTitle": "Generated"},
        {"type": "custom-title", "customTitle": "Named"},
        {"type": "ai-title", "aiTitle": "Generated again"},
        {"type": "custom-title", "customTitle": "Renamed"},
    ):
        app.add(session.raw(**addition) if isinstance(addition, dict) else addition)
        titles.append(app.value("select title from sessions"))
    assert titles == [
        "Fix the build",
        "From another file",
        "Generated",
        "Named",
        "Named",
        "Renamed",
    ]


def test_branch_is_per_row_and_the_workspace_is_where_the_session_lives(app):
    session = Claude(branch="HEAD").user("a")
    session.branch, session.cwd = "fix/x", "/code/api/docs"
    session.user("b").user("c")
    session.raw(type="worktree-state", worktreeSession={"worktreeBranch": "wt"}).user("d")
    app.add(session)
    assert app.messages("branch") == [(None,), ("fix/x",), ("fix/x",), ("wt",)]
    assert app.rows("select branch, workspace from sessions") == [("fix/x", "api")]
    app.add(session.raw(type="relocated", relocatedCwd="/code/web"))
    assert app.rows("select workspace, name from branches") == [("web", "fix/x"), ("web", "wt")]
    assert app.column("select distinct workspace from messages") == ["web"]


def test_the_id_comes_from_the_file_name_only_when_that_is_a_uuid(app):
    exported, renamed, name = Claude().user("a"), Claude().user("b"), uuid()
    exported.save(app.home, "export.jsonl")
    renamed.save(app.home, f"{name}.orphaned-1-x.jsonl")
    Claude().raw(type="file-history-snapshot", messageId="m").save(app.home)
    app.ingest()
    assert app.column("select id from sessions order by 1") == [exported.id, name]


@pytest.mark.parametrize(
    ("content", "output"),
    [
        (
            [{"type": "web_search_result", "title": "T", "url": "u", "encrypted_content": "x"}],
            "T\nu",
        ),
        ({"type": "web_search_tool_result_error", "error_code": "unavailable"}, "unavailable"),
        ({"type": "bash_code_execution_result", "stdout": "a", "stderr": "b"}, "a\nb"),
        (
            {
                "type": "web_fetch_result",
                "url": "u",
                "content": {"type": "document", "source": {"type": "text", "data": "page"}},
            },
            "u\npage",
        ),
        ({"type": "document", "title": "T", "source": {"type": "base64", "data": "AAAA"}}, "T"),
    ],
)
def test_the_results_of_server_side_tools_keep_their_text(app, content, output):
    session = Claude().user("go").block({"type": "server_tool_use", "id": "s_0", "name": "x"})
    app.add(session.block({"type": "x_tool_result", "tool_use_id": "s_0", "content": content}))
    assert app.calls("output") == [(output,)]


@pytest.mark.parametrize("type", ["permission-mode", "last-prompt", "system"])
def test_a_transcript_may_open_with_any_amount_of_bookkeeping(app, type):
    session = Claude()
    for _ in range(60):
        session.raw(type=type, sessionId=session.id, isSidechain=False, userType="external")
    app.add(session.user("hello"))
    assert app.messages() == [("prompt", "hello")]
