import json
import shutil

import pytest

from sessionette import check_reader
from sessionette_ingest.readers.cline.tasks import ClineTaskReader
from transcripts.cline import EXTENSIONS, Task, text, write

EDITS = "select path, action, lines_added, lines_removed from edits order by seq, path"
CLINE_DIFF = "------- SEARCH\na\nb\n=======\na\nc\nd\n+++++++ REPLACE"
ROO_DIFF = "<<<<<<< SEARCH\n:start_line:4\n-------\na\n\\=======\n=======\nc\n>>>>>>> REPLACE"
FAILED = "Command executed in terminal within working directory '/'. Exit code: 2\nOutput:\nno"


def tool(name, **fields):
    return "tool", {"tool": name, **fields}


def without(name, task, app):
    path = task.save(app.home)
    path.with_name(name).unlink()
    app.ingest()


@pytest.mark.parametrize("agent", EXTENSIONS)
def test_the_store_decides_the_agent_and_what_input_includes(app, agent):
    task = Task("Fix it", agent).request().show("say", "reasoning", "Hmm", partial=True)
    task.show("say", "text", "<thinking>Well</thinking>\nLooking")
    task.show("ask", "followup", {"question": "Which?", "options": ["A", "B"]}).user("A")
    app.add(task.show("ask", "api_req_failed", "Overloaded").show("say", "novel"))
    assert app.rows("select id, source, cwd from sessions") == [(task.id, agent, "/code/api")]
    assert app.messages() == [
        ("prompt", "Fix it"),
        ("thinking", "Hmm"),
        ("thinking", "Well"),
        ("reply", "Looking"),
        ("reply", "Which?\n- A\n- B"),
        ("prompt", "A"),
        ("error", "Overloaded"),
    ]
    assert app.tokens() == (85 if agent == "cline" else 5, 7, 60, 20)
    assert app.column("select unknown_types from source_files") == ['{"novel": 1}']


@pytest.mark.parametrize("agent", ["roo", "kilo"])
@pytest.mark.parametrize("is_loose_first", [True, False])
def test_a_loose_copy_of_a_task_is_stored_once_as_its_stores(app, tmp_path, agent, is_loose_first):
    stored = Task("go", agent, "ts").run("make", "ok").finish().save(app.home).parent
    loose = shutil.copytree(stored, tmp_path / stored.name)
    for folder in [loose, stored][:: 1 if is_loose_first else -1]:
        app.ingest(folder)
    assert app.rows("select source, message_count, tool_call_count from sessions") == [
        (agent, 2, 1)
    ]
    assert app.column("select source from usage") == [agent] * 2


def test_a_loose_task_may_say_that_it_is_kilos(app, tmp_path):
    task = Task("go", "kilo", "ts").request(inferenceProvider="Acme")
    app.ingest(write(tmp_path / "ui_messages.json", task.rows))
    assert app.column("select source from sessions") == ["kilo"]


@pytest.mark.parametrize("agent", EXTENSIONS)
def test_a_file_is_recovered_from_a_whole_read_only(app, agent):
    wrapped = (
        '<files>\n<file><path>a</path>\n<content lines="1-2">\n{}\n</content>\n{}</file>\n</files>'
    )
    reads = {
        "a.py": ({}, "1 | x\n2 | y"),
        "b.py": ({}, wrapped.format("1 | x\n2 | y", "")),
        "c.py": ({}, wrapped.format("1 | x\n2 | y", "<notice>Showing only 2 of 9</notice>")),
        "d.py": ({"end_line": 2}, "1 | x\n2 | y"),
    }
    task = Task("go", agent)
    for path, (more, output) in reads.items():
        task.native("read_file", {"path": path, **more}, tool("readFile", path=path), output)
    app.add(task.finish())
    texts = [app.run("recover", f"/code/api/{path}", code=None).stdout for path in reads]
    assert texts == ["x\ny\n", "x\ny\n", "", ""]


def test_roo_once_kept_cached_tokens_apart(app):
    task = Task("go", "roo", "ts")
    task.now = 1_750_000_000_000
    app.add(task.request(apiProtocol="anthropic").request(apiProtocol="openai"))
    assert app.column("select input_tokens from usage order by timestamp") == [85, 5]


@pytest.mark.parametrize("places", ["index", "ts", None])
@pytest.mark.parametrize("style", [Task.xml, Task.native])
def test_results_come_from_the_history(app, places, style):
    task = Task("go", "roo", places)
    for result in (FAILED, "Command executed.\nOutput:\nExit code: 9"):
        style(task, "execute_command", {"command": "make"}, ("command", "make"), result)
    style(task, "read_file", {"path": "a.py"}, tool("readFile", path="a.py"), "Error = 1")
    style(
        task,
        "write_to_file",
        {"path": "b", "content": "x"},
        None,
        "The user denied this operation.",
    )
    task.show("ask", *tool("newFileCreated", path="b")).show("say", "user_feedback", "Not there")
    app.add(task.finish())
    assert app.calls("tool, coalesce(command, file_path), status, exit_code") == [
        ("execute_command", "make", "error", 2),
        ("execute_command", "make", "ok", None),
        ("read_file", "/code/api/a.py", "ok", None),
        ("write_to_file", "/code/api/b", "denied", None),
    ]
    assert app.calls("output")[0] == (FAILED,)
    assert app.messages("kind, text, model") == [
        ("prompt", "go", None),
        ("feedback", "Not there", None),
        ("reply", "Done", "model-a"),
    ]
    assert app.rows(EDITS) == []


@pytest.mark.parametrize("places", ["ts", None])
def test_a_history_that_lost_its_start_gives_no_result_to_the_wrong_call(app, places):
    task = Task("go", "roo", places).run("make", "first").show("say", "command_output", "shown")
    task.run("make", "second").finish()
    whole, task.sent = task.sent, task.sent[:1] + task.sent[3:]
    app.add(task)
    assert app.calls("output, status") == [("shown", "unknown"), ("second", "ok")]
    for sent in (whole, [*task.sent]):
        task.sent = sent
        app.add(task)
        assert app.calls("output, status") == [("first", "ok"), ("second", "ok")]


def edited(agent):
    task = Task("go", agent, "ts")
    row = tool("editedExistingFile", path="a", content=CLINE_DIFF)
    task.xml("replace_in_file", {"path": "a", "diff": CLINE_DIFF}, row, "Saved")
    content = "<content>\n</content>\n"
    row = tool("newFileCreated", path="b", content=content)
    task.xml("write_to_file", {"path": "b", "content": f"\n{content}"}, row, "Saved")
    files = "".join(
        f"<file><path>{name}</path><diff><content><![CDATA[{ROO_DIFF}]]></content></diff></file>"
        for name in "cd"
    )
    batch = [{"path": name, "diffs": [{"content": ROO_DIFF}]} for name in "cd"]
    task.xml("apply_diff", {"args": files}, tool("appliedDiff", batchDiffs=batch), "Saved")
    row = tool("editedExistingFile", path="e", content=CLINE_DIFF)
    task.xml("replace_in_file", {"path": "e", "diff": CLINE_DIFF}, row, "The tool execution failed")
    return task.finish()


@pytest.mark.parametrize("missing", ["api_conversation_history.json", "ui_messages.json", None])
def test_edits_from_either_file_or_both(app, missing):
    task = edited("cline")
    without(missing, task, app) if missing else app.add(task)
    written = ("write", None, None) if missing == "ui_messages.json" else ("add", 2, 0)
    assert app.rows(EDITS) == [
        ("/code/api/a", "edit", 2, 1),
        ("/code/api/b", *written),
        ("/code/api/c", "edit", 1, 2),
        ("/code/api/d", "edit", 1, 2),
    ]
    assert app.messages("text")[0 :: len(app.messages()) - 1] == [("go",), ("Done",)]


def test_a_diff_that_applied_in_part_has_no_counts(app):
    result = "Saved. But unable to apply all diff parts to file: a"
    app.add(
        Task("go", "roo").xml("apply_diff", {"path": "a", "diff": ROO_DIFF}, None, result).finish()
    )
    assert app.rows(EDITS) == [("/code/api/a", "edit", None, None)]


def test_a_call_with_several_rows_counts_once_and_an_interrupted_edit_not_at_all(app):
    patch = "*** Begin Patch\n*** Add File: a\n+x\n*** Add File: b\n+y\n*** End Patch"
    task = Task("go").native("apply_patch", {"input": patch}, None, "Applied")
    for name in "ab":
        task.show("say", *tool("newFileCreated", path=name, content="x"))
    task.xml("write_to_file", {"path": "c", "content": "x"}, tool("newFileCreated", path="c"), "")
    app.add(task.show("ask", "resume_task"))
    assert app.calls("status") == [("ok",), ("unknown",)]
    assert app.rows(EDITS) == [("/code/api/a", "add", 1, 0), ("/code/api/b", "add", 1, 0)]


def test_the_history_alone_gives_way_to_both_files(app):
    task = Task("go", "roo", "ts", tokensIn=12, tokensOut=4).run("ls", "a.py").finish().user("more")
    without("ui_messages.json", task.finish(), app)
    assert app.column("select text from messages where kind = 'prompt'") == ["go", "more"]
    assert app.tokens() == (12, 4, 0, 0)
    app.add(task)
    assert app.column("select text from messages order by seq") == ["go", "Done", "more", "Done"]
    assert (app.calls("output"), app.tokens()) == ([("a.py",)], (15, 21, 180, 60))


def test_a_subtask_is_tied_to_its_call(app):
    row = tool("newTask", mode="Code", content="Count")
    parent = Task("go", "roo", "ts").native("new_task", {"message": "Count"}, row, "42").finish()
    child = Task("Count", "roo", "ts", parentTaskId=parent.id, mode="code").finish("42")
    app.add(parent, child.show("ask", *tool("finishTask")))
    assert app.rows(
        "select agent_type, tool, prompt_count, sessions.tool_call_count from sessions"
        " join tool_calls on tool_calls.session_id = parent_id and seq = parent_seq"
    ) == [("code", "new_task", 0, 0)]


def test_early_files_and_odd_rows(app):
    task = Task("go", places=None).show("say", "api_req_started", {"request": "<task>go</task>"})
    task.show("say", "api_req_finished", {"tokensIn": 3, "tokensOut": 1}).rows.append({"ts": "no"})
    path = task.show("say", "text", "Hi").show("say", "text", "cut short").save(app.home)
    path.with_name("claude_messages.json").write_bytes(path.read_bytes()[:-9])
    path.unlink()
    app.ingest()
    assert (app.messages("text"), app.tokens()) == ([("go",), ("Hi",)], (3, 1, 0, 0))
    assert app.column("select status from source_files") == ["partial"]


def test_a_store_that_a_setting_moved(app, tmp_path):
    user = Task("here", "kilo").save(app.home).parents[4]
    moved = json.dumps(str(tmp_path / "moved"))
    settings = f'{{\n// Mine\n"kilo-code.customStoragePath": {moved},\n}}'
    (user / "settings.json").write_text(settings, "utf-8")
    write(tmp_path / "moved/tasks/7/ui_messages.json", Task("there", "kilo").rows)
    app.ingest()
    assert app.column("select source from sessions") == ["kilo", "kilo"]


@pytest.mark.parametrize("agent", ["cline", "roo"])
def test_a_renamed_file_outside_any_store(app, tmp_path, agent):
    task = Task("go", agent).show("say", "api_req_started", {"tokensIn": 1})
    task.show("say", "checkpoint_saved" if agent == "roo" else "checkpoint_created")
    app.ingest(write(tmp_path / "copy.json", task.rows))
    assert app.rows("select source, first_prompt from sessions") == [(agent, "go")]


def test_a_heading_may_span_lines_and_a_second_call_is_not_run(app):
    task = Task("go").run("echo\n[a_b]", "")
    task.sent[-1]["content"] += (text("<read_file><path>a</path></read_file>"),)
    task.waiting = [
        text("[execute_command for 'echo\n[a_b]'] Result:"),
        text("[a b]"),
        text("Tool [read_file] was not executed because a tool has already been used."),
    ]
    app.add(task.finish())
    assert app.calls("status, substr(output, 1, 5)") == [("ok", "[a b]"), ("error", "Tool ")]


def test_the_contract(tmp_path):
    edited("cline").save(tmp_path / "samples")
    check_reader(ClineTaskReader(), tmp_path / "samples")


def test_the_real_samples(app, corpus):
    app.ingest(corpus / "next/cline/deja-vu", corpus / "next/roo/deja-vu")
    assert app.rows("select source, prompt_count, cwd from sessions order by id") == [
        (source, 1, "/home/example/work/demo") for source in ("cline", "roo", "cline")
    ]
    assert app.tokens() == (22, 6, 0, 0)
