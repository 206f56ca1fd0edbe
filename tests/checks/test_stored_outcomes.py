from transcripts import Claude, Codex

FAILING = "--- FAIL: TestA (0.1s)\nFAIL"


def test_failing_commands_counts_what_its_filter_finds(app):
    failing = Claude().user("go").bash("gofmt -w . && go test ./... | tail", FAILING)
    failing.bash("go test ./...", "ok  \ta\t1s")
    decoy = Claude().user("look").bash("cat log", FAILING)
    decoy.bash("grep x y", "Exit code 1", error=True)
    app.add(failing, decoy)
    query = "select status, outcome from tool_calls where signature is not null"
    assert app.rows(query) == [("ok", "failed")]
    assert app.json("stats")["failing_commands"][0] | {"example": ""} == {
        "program": "go test",
        "failures": 1,
        "runs": 2,
        "failure_percent": 50,
        "example": "",
    }
    for words in ("is:failed", "outcome:failed", "outcome:passed"):
        found = app.json("search", words)["results"]
        assert [result["session_id"] for result in found] == [failing.id]
    assert "| tail, failed" in app.run("show", failing.id).output


def test_a_run_that_ends_in_a_later_poll_counts_once(app):
    header = "Chunk ID: a\nWall time: 1 seconds\nProcess {}\nOutput:\n"
    session = Codex().prompt("go")
    started = header.format("running with session ID 71")
    session.call("exec_command", {"cmd": "go test ./... | tail"}, started)
    app.add(session)
    assert app.column("select outcome from tool_calls") == [None]
    session.call(
        "write_stdin", {"session_id": 71}, header.format("exited with code 0") + FAILING, id="poll"
    )
    app.add(session)
    assert app.rows("select outcome, signature from tool_calls order by seq") == [
        ("failed", "Test failed: TestA"),
        (None, None),
    ]
    assert app.json("check")["ok"]


def test_a_background_run_takes_the_exit_code_that_a_later_call_saw(app):
    session = Claude().user("go")
    for task, code in (("b1", 0), ("b2", 1)):
        session.bash("npm run build", f"Command running in background with ID: {task}. Output…")
        session.call("TaskOutput", {"task_id": task}, f"<exit_code>{code}</exit_code>")
    app.add(session)
    outcomes = app.column("select outcome from tool_calls order by seq")
    assert outcomes == ["passed", None, "failed", None]
