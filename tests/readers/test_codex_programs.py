"""Codex's `exec` programs, with and without events for the tools that they run."""

import json

import pytest

from harness import Sessionette
from sessionette_ingest.readers.codex.javascript import invocations
from transcripts import Codex

HEADER = "Script completed\nWall time 1.0 seconds\nOutput:\n"
PATCH = "*** Begin Patch\n*** Update File: a.py\n@@\n-1\n+2\n*** End Patch"
OUTCOME = "command, status, exit_code"


def runs(*commands):
    return "\n".join(f"text(await tools.exec_command({{cmd: {json.dumps(c)}}}));" for c in commands)


def ran(command, output="", exit_code=0, **fields):
    words = ["/bin/bash", "-lc", command]
    item = {"type": "CommandExecution", "command": words, "aggregated_output": output}
    return item | {"exit_code": exit_code} | fields


def result(output="", **fields):
    return {"chunk_id": "1", "output": output} | (fields or {"exit_code": 0})


@pytest.fixture
def thread():
    return Codex().prompt("go")


@pytest.mark.parametrize(
    ("source", "arguments"),
    [
        (r"tools.x({cmd: 'it\'s\n\u00e9\ud83d\ude00', n: 5})", {"cmd": "it's\né😀", "n": 5}),
        ('const cmd = "a" + `b`\nawait tools.x({cmd})', {"cmd": "ab"}),
        ('const d = "src"; tools["x"](`ls ${d} ${other}`)', "ls src ${other}"),
        (r'tools.x(["a", String.raw`\n`].join("\n"))', "a\n\\n"),
        (
            'tools.x({a: f(1, {b: 2}), "cmd": "ls", c: "x".trim()})',
            {"a": None, "cmd": "ls", "c": None},
        ),
        ('// tools.y()\n/* tools.y() */ "tools.y()"; tools.x(z)', None),
        ('tools.x({cmd: "ls", ', {"cmd": "ls"}),
    ],
)
def test_arguments_are_read_as_far_as_they_are_written_out(source, arguments):
    assert invocations(source) == [("x", arguments)]


def test_a_program_that_is_deep_or_doubles_itself_is_still_read():
    doubling = "".join(f"const a{n + 1} = a{n} + a{n};" for n in range(80))
    source = f'const a0 = "x"; {doubling} tools.x(a80); tools.y({"[" * 5000}'
    assert [tool for tool, _ in invocations(source)] == ["x", "y"]


@pytest.mark.parametrize("logged", [False, True])
def test_one_command_is_one_row_with_its_output_once(app, thread, logged):
    items = [ran("make", "no rule\n", 2)] * logged
    app.add(thread.program(runs("make"), result("no rule\n", exit_code=2), items=items))
    assert app.calls(f"{OUTCOME}, output") == [("make", "error", 2, f"{HEADER}no rule\n")]
    assert json.loads(app.value("select input from tool_calls")) == runs("make")


@pytest.mark.parametrize("evidence", ["items", "results", "one list", "lines"])
def test_each_of_several_commands_is_found_counted_and_failed_by_itself(app, thread, evidence):
    results = [result("clean"), result("broken", exit_code=1), result("listed")]
    printed = {
        "items": ["clean", "broken", "listed"],
        "results": results,
        "one list": [results],
        "lines": ["\n".join(map(json.dumps, results))],
    }[evidence]
    items = [ran("pytest", "broken", 1), ran("ruff", "clean"), ran("ls", "listed")]
    thread.program(runs("ruff", "pytest", "ls"), *printed, items=items * (evidence == "items"))
    app.add(thread.reply("done"))
    assert app.calls("program, status, output") == [
        ("ruff", "ok", f"{HEADER}clean"),
        ("pytest", "error", "broken"),
        ("ls", "ok", "listed"),
    ]
    assert app.rows("select tool_call_count, error_count from sessions") == [(3, 1)]


def test_a_command_whose_exit_code_is_nowhere_is_unknown(app, thread):
    app.add(thread.program(runs("a", "b"), "first", "second"))
    assert app.calls("status, output") == [("unknown", f"{HEADER}first"), ("unknown", "second")]


@pytest.mark.parametrize("logged", [False, True])
def test_a_command_that_was_skipped_has_no_row(app, thread, logged):
    source = f"const r = {runs('build')} if (r.exit_code === 0) {runs('deploy')}"
    app.add(thread.program(source, result(exit_code=1), items=[ran("build", "", 1)] * logged))
    assert app.calls(OUTCOME) == [("build", "error", 1)]


@pytest.mark.parametrize("logged", [False, True])
def test_a_loop_gives_a_row_for_each_round(app, thread, logged):
    source = "for (const cmd of load('all')) text(await tools.exec_command({cmd}))"
    items = [ran("a"), ran("b", "", 1)] * logged
    app.add(thread.program(source, result(), result(exit_code=1), items=items))
    first, second = "ab" if logged else (None, None)
    assert app.calls(OUTCOME) == [(first, "ok", 0), (second, "error", 1)]


def test_an_edit_and_an_mcp_call_keep_their_own_files_and_outcomes(app, thread):
    source = (
        f"{runs('ls')} const p = {json.dumps(PATCH)}; tools.apply_patch(p); tools.mcp__a_b__c({{}})"
    )
    answer = {"content": [{"type": "text", "text": "no such page"}], "isError": True}
    items = [
        ran("ls"),
        {"type": "FileChange", "changes": {"/code/api/a.py": {"type": "update"}}},
        {"type": "McpToolCall", "server": "a-b", "tool": "c", "result": answer},
    ]
    app.add(thread.program(source, result(), {}, answer, items=items))
    assert app.calls("tool, category, status, file_path, output") == [
        ("exec_command", "shell", "ok", None, HEADER),
        ("apply_patch", "edit", "ok", "/code/api/a.py", None),
        ("mcp__a-b__c", "mcp", "error", None, "no such page"),
    ]


@pytest.mark.parametrize(
    ("error", "status"),
    [("approval policy is Never; reject command", "denied"), ("TypeError: x", "error")],
)
def test_a_program_that_fails_stops_at_the_tool_without_a_result(app, thread, error, status):
    thread.program(runs("a", "b", "c"), result(), f"Script error:\n{error}", ending="failed")
    app.add(thread)
    assert app.calls("command, status") == [("a", "ok"), ("b", status)]
    assert app.calls("output")[1] == (error,)


def test_a_refusal_that_an_event_reports_is_not_laid_on_the_next_command(app, thread):
    refused = ran("a", exit_code=None, status="declined")
    error = "Script error:\nexec command rejected by user"
    app.add(thread.program(runs("a", "b"), error, items=[refused], ending="failed"))
    assert app.calls("command, status") == [("a", "denied")]


def long_command(thread, logged):
    thread.program(runs("pytest"), result("begun\n", session_id=7)).tokens()
    poll = "text(await tools.write_stdin({session_id: 7}))"
    items = [ran("pytest", "begun\nfailed\n", 1, process_id="7")] * logged
    return thread.program(poll, result("failed\n", exit_code=1), items=items, id="call_1")


@pytest.mark.parametrize("logged", [False, True])
def test_a_command_that_outlives_its_program_fails_once(app, thread, logged):
    app.add(long_command(thread, logged))
    assert app.calls(OUTCOME) == [("pytest", "error", 1), (None, "ok", None)]


def test_a_program_that_polls_its_own_command_ran_one_command(app, thread):
    source = f"{runs('make')} text(await tools.write_stdin({{session_id: r.session_id}}))"
    app.add(thread.program(source, result("a", session_id=7), result("b", exit_code=2)))
    assert app.calls(f"{OUTCOME}, output") == [("make", "error", 2, f"{HEADER}ab")]


def long_program(thread):
    thread.program(runs("make"), ending="running with cell ID 3", id="call_2")
    thread.item("function_call", name="wait", call_id="call_3", arguments='{"cell_id": "3"}')
    return thread.printed("call_3", "completed", result("late", exit_code=2))


def test_what_a_wait_fetches_goes_to_the_programs_command(app, thread):
    app.add(long_program(thread))
    assert app.calls(f"{OUTCOME}, output like '%late'") == [
        ("make", "error", 2, True),
        (None, "ok", None, False),
    ]


def test_the_rows_are_the_same_however_much_was_read_at_a_time(app, thread, tmp_path):
    long_program(long_command(thread, logged=True))
    thread.program(runs("a", "b"), "x", items=[ran("b", "x", 1), ran("a")], id="call_4")
    records = thread.program(runs("c", "d"), result(), result(), id="call_5").reply("so").records
    for count in range(1, len(records) + 1):
        thread.records = records[:count]
        app.add(thread)
    at_once = Sessionette(app.home, tmp_path / "at-once.db")
    at_once.ingest()
    assert app.content() == at_once.content()


def test_a_forks_copy_of_a_program_counts_once(app, thread):
    thread.program(runs("a", "b"), result(), result()).reply("so")
    app.add(thread, thread.fork().prompt("more"))
    assert app.calls("session_id, command") == [(thread.id, "a"), (thread.id, "b")]
