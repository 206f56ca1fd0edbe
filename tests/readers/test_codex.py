import json
import sqlite3
from contextlib import closing

import pytest

from transcripts import Codex, uuid7

PATCH = (
    "*** Begin Patch\n*** Add File: new.py\n+x\n*** Update File: a.py\n*** Move to: b.py\n"
    "@@\n-1\n+2\n*** End Patch"
)
PATCHED = {"/code/api/new.py": "add", "/code/api/a.py": "delete", "/code/api/b.py": "edit"}


@pytest.mark.parametrize("paginated", [False, True])
def test_each_text_is_stored_once_and_injected_text_is_no_prompt(app, paginated):
    thread = Codex(paginated=paginated).says("user", "# AGENTS.md instructions for x")
    thread.says("user", "<never_seen_before>x").prompt("Tabs: a\n## My request for Codex:\nfix it")
    thread.item("reasoning", summary=[{"text": "hmm"}], encrypted_content="zzz").reply("fixed")
    app.add(thread.event("task_complete", last_agent_message="fixed"))
    assert app.messages() == [
        ("context", "# AGENTS.md instructions for x"),
        ("context", "<never_seen_before>x"),
        ("context", "Tabs: a"),
        ("prompt", "fix it"),
        ("thinking", "hmm"),
        ("reply", "fixed"),
    ]


@pytest.mark.parametrize("generation", ["document", "bare lines"])
def test_generations_without_an_envelope(app, generation):
    thread = Codex().says("user", "<environment_context><cwd>/old/site</cwd></environment_context>")
    thread.says("user", "hello").call("shell", {"command": ["ls", "my dir"]}, "a")
    header = {"id": thread.id, "timestamp": "2025-05-01T10:00:00Z", "instructions": ""}
    items = [record["payload"] for record in thread.records[1:]]
    thread.records = [header, {"record_type": "state"}, *items]
    path = thread.save(app.home)
    if generation == "document":
        path.rename(path.with_suffix(".json")).write_text(
            json.dumps({"session": header, "items": items}, indent=2)
        )
    assert app.ingest()["problems"] == []
    assert app.rows("select id, title, workspace, started_at from sessions") == [
        (thread.id, "hello", "site", "2025-05-01T10:00:00.000Z")
    ]
    assert app.calls("command") == [("ls 'my dir'",)]


def test_repeated_totals_count_once_and_cached_tokens_are_not_input(app):
    app.add(Codex().prompt("a").reply("b").tokens(0).tokens(0).reply("c").event("token_count"))
    assert app.tokens() == (80, 20, 120, 0)


def test_usage_records_replace_token_counts_for_the_turns_that_have_them(app):
    thread = Codex().prompt("old").reply("a").prompt("new").reply("b")
    app.add(thread)
    usage = {"input_tokens": 1000, "cache_write_input_tokens": 400, "output_tokens": 1}
    app.add(thread.line("token_usage_record", response_id="resp_1", usage=usage).tokens())
    assert app.tokens() == (640, 11, 60, 400)


@pytest.mark.parametrize(
    ("output", "status", "exit_code"),
    [
        ('{"output": "x", "metadata": {"exit_code": 2}}', "error", 2),
        ("Exit code: 0\nOutput:\nExit code: 9", "ok", 0),
        ("Chunk ID: 1\nWall time: 1 s\nProcess exited with code 3\nOutput:\n", "error", 3),
        ("Process running with session ID 4\nOutput:\nProcess exited with code 1", "unknown", None),
        ("failed in sandbox X with execution error: denied, exit code: 5, stdout:", "error", 5),
        ("Command: sh -c 'a\nb'\nChunk ID: 1\nProcess exited with code 3\nOutput:\n", "error", 3),
        ("exec_command failed for `x`: Denied { ExecToolCallOutput { exit_code: 4 }", "error", 4),
        ('exec_command failed for `x`: CreateProcess { message: "Rejected(why)" }', "denied", None),
        ("approval policy is Never; reject command", "denied", None),
        ("Command: cat\nChunk ID: 1\nOutput:\nChunk ID: 2\nExit code: 9", "ok", None),
        ("unsupported call: x", "error", None),
        ("exec command rejected by user", "denied", None),
        ([{"type": "input_text", "text": "Exit code: 7"}], "error", 7),
    ],
)
def test_exit_codes_come_from_the_header_only(app, output, status, exit_code):
    app.add(Codex().prompt("go").call("shell", {"command": ["bash", "-lc", "make x"]}, output))
    assert app.calls("command, status, exit_code") == [("make x", status, exit_code)]


RUNNING = "Chunk ID: a\nWall time: 1 s\nProcess running with session ID 7\nOutput:\n"


@pytest.mark.parametrize(("code", "status"), [(0, "ok"), (1, "error")])
def test_a_long_command_is_unknown_until_a_poll_sees_it_end(app, code, status):
    thread = Codex().prompt("go").call("exec_command", {"cmd": "pytest"}, RUNNING)
    app.add(thread.call("write_stdin", {"session_id": 7}, RUNNING, id="call_1"))
    assert app.calls("status") == [("unknown",), ("ok",)]
    thread.call("write_stdin", {"session_id": 8}, "Process exited with code 0", id="call_2")
    thread.call("write_stdin", {"session_id": 7}, f"Process exited with code {code}", id="call_3")
    app.add(thread)
    assert app.calls("command, status, exit_code, duration_ms")[0] == ("pytest", status, code, 7000)
    assert app.value("select error_count from sessions") == code


@pytest.mark.parametrize(("ending", "status"), [("completed", "ok"), ("failed", "error")])
def test_a_long_program_ends_as_its_wait_says(app, ending, status):
    thread = Codex().prompt("go").call("exec", "await x()", "Script running with cell ID 3\n")
    app.add(thread.call("wait", {"cell_id": "3"}, f"Script {ending}\n", id="call_1"))
    assert app.calls("status") == [(status,), ("ok",)]


@pytest.mark.parametrize("event_first", [False, True])
def test_an_event_tells_that_a_long_command_succeeded(app, event_first):
    thread = Codex().prompt("go").call("exec_command", {"cmd": "x"}, RUNNING)
    thread.event("exec_command_end", call_id="call_0", exit_code=0)
    if event_first:
        thread.records[-2:] = reversed(thread.records[-2:])
    app.add(thread)
    assert app.calls("status, exit_code") == [("ok", 0)]


def test_an_event_gives_the_exit_code_of_a_command_that_outlived_its_call(app):
    thread = (
        Codex(paginated=True).prompt("go").call("exec_command", {"cmd": "x"}, "Process running")
    )
    item = {"type": "CommandExecution", "id": "call_0", "exit_code": 4, "duration": {"secs": 9}}
    app.add(thread.event("item_completed", item=item))
    assert app.calls("status, exit_code, duration_ms") == [("error", 4, 9000)]


@pytest.mark.parametrize(
    ("tool", "arguments", "category"),
    [
        ("apply_patch", PATCH, "edit"),
        ("shell", {"command": ["apply_patch", PATCH]}, "edit"),
        (
            "exec_command",
            {"cmd": f"cd api && apply_patch <<'E'\n{PATCH}\nE", "workdir": "/code"},
            "edit",
        ),
        ("exec", f"await tools.apply_patch({json.dumps(PATCH)})", "edit"),
    ],
)
def test_patches_are_found_wherever_they_travel(app, tool, arguments, category):
    thread = Codex().prompt("go").call(tool, arguments, "Exit code: 0")
    app.add(thread.call(tool, arguments, "apply_patch verification failed"))
    assert app.calls("category, status") == [(category, "ok"), (category, "error")]
    assert app.rows("select value, action from artifacts") == list(PATCHED.items())


@pytest.mark.parametrize("named_turns", [True, False])
@pytest.mark.parametrize("fork_first", [True, False])
def test_a_forks_copy_belongs_to_the_original(app, named_turns, fork_first):
    original = Codex().prompt("shared", named_turns).call("shell", {}, "x").reply("one")
    fork = original.fork().prompt("own", named_turns).reply("two")
    for thread in (fork, original) if fork_first else (original, fork):
        app.add(thread)
    assert app.rows(
        "select title, relation, message_count, tool_call_count, output_tokens, started_at "
        "from sessions order by id"
    ) == [
        ("shared", None, 2, 1, 10, original.records[2 + named_turns]["timestamp"]),
        ("own", "fork", 2, 0, 10, fork.records[-5]["timestamp"]),
    ]


def test_a_fork_that_copies_nothing_does_not_count_the_totals_it_took_over(app):
    original = Codex(paginated=True).prompt("a").reply("b").prompt("c").reply("d")
    base = {"thread_id": original.id, "end_ordinal_exclusive": 8}
    fork = Codex(99, paginated=True, first_ordinal=8, forked_from_id=original.id, history_base=base)
    app.add(original, fork.tokens(2).prompt("e").reply("f"))
    assert app.tokens()[1] == 30
    shared = (
        "select text from messages join sessions on session_id = parent_id and seq = parent_seq"
    )
    assert app.value(shared) == "b"


def test_a_subagent_starts_at_its_ordinal_and_is_briefed_by_mail(app):
    parent = Codex(paginated=True).prompt("delegate").call("spawn_agent", {}, "ok")
    source = {"subagent": {"thread_spawn": {"parent_thread_id": parent.id, "agent_role": "worker"}}}
    child = parent.fork(paginated=True, source=source, subagent_history_start_ordinal=7)
    child.ordinals = iter(range(7, 99))
    child.item("agent_message", content=[{"text": "Message Type: NEW_TASK\ndig"}]).reply("dug")
    started = {"type": "SubAgentActivity", "kind": "started", "id": "call_0"}
    app.add(child, parent.event("item_completed", item=started | {"agent_thread_id": child.id}))
    assert [kind for kind, _ in app.messages()] == ["prompt", "task", "reply"]
    assert app.rows(
        "select relation, agent_type, parent_seq from sessions where id = ?", child.id
    ) == [("subagent", "worker", 6)]


def test_rolled_back_turns_stay_and_cost_tokens(app):
    thread = Codex().prompt("kept").reply("a").prompt("dropped").reply("b")
    app.add(thread.event("thread_rolled_back", num_turns=1).prompt("instead").reply("c"))
    assert app.column("select text from messages where undone") == ["dropped", "b"]
    assert app.tokens()[1] == 30


@pytest.mark.parametrize("revert_first", [True, False])
def test_a_revert_continues_the_session_in_a_second_file(app, revert_first):
    first = Codex(paginated=True).prompt("kept").reply("a").prompt("dropped").reply("b")
    base = {"thread_id": first.id, "end_ordinal_exclusive": 8}
    second = Codex(60, first.id, True, first_ordinal=8, history_base=base).prompt("instead")
    second.name = first.name.replace(".jsonl", f"_{uuid7(60)}.jsonl")
    for file in (second, first) if revert_first else (first, second):
        app.add(file)
    assert app.messages("text, undone") == [
        *(("kept", 0), ("a", 0), ("dropped", 1), ("b", 1), ("instead", 0))
    ]


def test_a_local_compaction_summary_is_no_reply(app):
    thread = Codex().prompt("go").says("assistant", "notes")
    history = [record["payload"] for record in thread.records[3:]]
    app.add(thread.line("compacted", message="Preamble: notes", replacement_history=history))
    assert app.messages() == [("prompt", "go"), ("summary", "notes")]


def test_a_rename_arrives_without_the_rollout_changing(app):
    thread, codex = Codex().prompt("go"), app.home / ".codex"
    app.add(thread)
    namings = [json.dumps({"id": thread.id, "thread_name": name}) for name in ("First", "Last")]
    (codex / "session_index.jsonl").write_text("\n".join(namings))
    app.ingest()
    assert app.value("select title from sessions") == "Last"
    for version in (9, 10):
        with closing(sqlite3.connect(codex / f"state_{version}.sqlite")) as state, state:
            state.execute("pragma journal_mode = wal")
            state.execute("create table threads as select ? id, ? name", [thread.id, f"v{version}"])
    before = sorted(codex.iterdir())
    app.ingest()
    assert app.value("select title from sessions") == "v10"
    assert sorted(codex.iterdir()) == before


@pytest.mark.parametrize("events_first", [False, True])
def test_prompts_sent_together_each_find_their_twin(app, events_first):
    thread = Codex().says("user", "one").says("user", "two")
    thread.event("user_message", message="one").event("user_message", message="two")
    if events_first:
        thread.records[1:] = thread.records[3:] + thread.records[1:3]
    app.add(thread.reply("ok"))
    assert app.messages() == [("prompt", "one"), ("prompt", "two"), ("reply", "ok")]


@pytest.mark.parametrize("parent_folder", ["sessions/2026/03/01", "archived_sessions"])
def test_a_fork_of_a_fork_counts_once_without_turn_ids_or_copied_headers(app, parent_folder):
    threads = [Codex().prompt("one", named=False).reply("a")]
    for prompt in ("two", "three"):
        fork = threads[-1].fork().prompt(prompt, named=False).reply(f"re {prompt}")
        del fork.records[1]
        threads.append(fork)
    threads[1].folder = f".codex/{parent_folder}"
    app.add(*threads)
    assert app.rows("select title, message_count, output_tokens from sessions order by id") == [
        (prompt, 2, 10) for prompt in ("one", "two", "three")
    ]


@pytest.mark.parametrize(
    ("shown", "logged", "stored"),
    [
        ("a…5 tokens truncated…z", "a" + "b" * 50 + "z", "a" + "b" * 50 + "z"),
        ("a" + "b" * 50 + "z", "a…5 chars truncated…z", "a" + "b" * 50 + "z"),
        ("begun\n", "begun\nended\n", "begun\nended\n"),
        ("begun\n", "ended\n", "begun\nended\n"),
    ],
)
def test_the_output_is_the_most_that_the_call_and_its_event_tell(app, shown, logged, stored):
    thread = Codex().prompt("go").call("exec_command", {"cmd": "x"}, RUNNING + shown)
    app.add(thread.event("exec_command_end", call_id="call_0", aggregated_output=logged))
    assert app.calls("output") == [(RUNNING + stored,)]


@pytest.mark.parametrize(
    ("preamble", "marker"),
    [
        ("# Files mentioned by the user:\n\n## a.csv: /tmp/a.csv", "\n\n## My request:\n"),
        ("# Selected text:\n\nprint(1)", "\n\n## My request:\n"),
        ("<system_instruction>\nWork in a worktree.\n</system_instruction>", "\n\n"),
    ],
)
def test_what_an_app_puts_ahead_of_a_request_is_context(app, preamble, marker):
    app.add(Codex().prompt(f"\n{preamble}{marker}plot it\n"))
    assert app.messages() == [("prompt", "plot it"), ("context", preamble)]


def test_a_persons_own_heading_is_no_preamble_and_a_heartbeat_is_no_prompt(app):
    typed, machine = (
        "# Background\nIt is slow.\n## My request:\nfix it",
        "<heartbeat>go</heartbeat>",
    )
    app.add(Codex().prompt(typed).prompt(machine))
    assert app.messages() == [("prompt", typed), ("context", machine)]


def test_a_review_request_is_stored_once_but_may_be_made_again(app):
    thread = Codex()
    for _ in range(2):
        thread.event("entered_review_mode").prompt("Review it")
        thread.event("user_message", message="Review it").event("exited_review_mode").reply("fine")
    app.add(thread)
    assert app.messages() == [("prompt", "Review it"), ("reply", "fine")] * 2


@pytest.mark.parametrize(("text", "stored"), [("", "[image]"), ("why?", "why?\n[image]")])
def test_an_image_leaves_a_mark_and_is_a_turn_by_itself(app, text, stored):
    thread = Codex().prompt("go").reply("yes").event("task_started", turn_id=uuid7(60))
    blocks = [{"text": "<image name=[Image #1]>"}, {"type": "input_image"}, {"text": text}]
    thread.item("message", role="user", content=blocks)
    app.add(thread.event("user_message", message=text, local_images=["a.png"]).reply("a cat"))
    assert app.messages()[2:] == [("prompt", stored), ("reply", "a cat")]


def test_an_image_that_the_model_asked_for_is_no_prompt(app):
    thread = Codex().says("user", "go").call("view_image", {}, [{"type": "input_image"}])
    app.add(thread.item("message", role="user", content=[{"type": "input_image"}]))
    assert (app.messages(), app.calls("output")) == ([("prompt", "go")], [("[image]",)])


def test_a_providers_error_is_stored_once_for_each_turn(app):
    thread, body = Codex(), json.dumps({"error": {"message": "Overloaded"}})
    thread.prompt("a").event("error", message=body).event("task_complete", error={"message": body})
    app.add(thread.prompt("b").event("task_complete", error={"message": "Overloaded"}))
    error = ("error", "Overloaded")
    assert app.messages() == [("prompt", "a"), error, ("prompt", "b"), error]


def test_an_answer_to_a_question_is_feedback(app):
    answers = {"answers": {"db": {"answers": ["SQLite", "user_note: keep it small"]}}}
    app.add(Codex().prompt("go").call("request_user_input", {}, json.dumps(answers)))
    assert app.messages()[1:] == [("feedback", "SQLite\nkeep it small")]


def test_a_request_has_the_tier_that_was_set_before_it(app):
    thread = Codex()
    for tier in ("priority", "default", "flex", None):
        thread.event("thread_settings_applied", thread_settings={"service_tier": tier})
        thread.prompt("go").reply("done")
    app.add(thread)
    tiers = app.column("select tier from usage order by timestamp")
    assert tiers == ["priority", None, "flex", None]


@pytest.mark.parametrize("told_by", ["output", "event"])
def test_a_subagent_is_tied_to_the_call_that_spawned_it(app, told_by):
    parent = Codex().prompt("go")
    child = Codex(60, parent_thread_id=parent.id).prompt("look")
    parent.call(
        "spawn_agent", {}, json.dumps({"agent_id": child.id} if told_by == "output" else {})
    )
    if told_by == "event":
        started = {"kind": "started", "event_id": "call_0", "agent_thread_id": child.id}
        parent.event("sub_agent_activity", **started)
    app.add(parent, child)
    assert app.calls("seq") == app.rows("select parent_seq from sessions where id = ?", child.id)
    assert app.json("status")["unknown_types"] == []


@pytest.mark.parametrize(
    ("setting", "title"),
    [("'~/state'", "Named"), ("'../state'", "Named"), ("5", "go"), ("'unclosed", "go")],
)
def test_names_are_read_from_the_sqlite_home_of_its_settings(app, setting, title):
    thread = Codex().prompt("go")
    thread.save(app.home)
    (app.home / ".codex" / "config.toml").write_text(f"sqlite_home = {setting}\n")
    (app.home / "state").mkdir()
    with closing(sqlite3.connect(app.home / "state" / "state_5.sqlite")) as database, database:
        database.execute("create table threads as select ? as id, 'Named' as name", [thread.id])
    app.ingest()
    assert app.value("select title from sessions") == title


def test_a_subagent_is_titled_by_its_brief_and_not_its_nickname(app):
    spawn = {"parent_thread_id": Codex().id, "agent_nickname": "Noether"}
    app.add(Codex(60, source={"subagent": {"thread_spawn": spawn}}).prompt("Count the rules"))
    assert app.column("select title from sessions") == ["Count the rules"]
