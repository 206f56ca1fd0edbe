import json

from transcripts.amp import Amp
from transcripts.cline import text


def test_a_conversation(app):
    thread = Amp(title="Tidying").user("go", text("Hint") | {"hidden": True}, {"type": "image"})
    thread.reply("Ok").say("info", {"type": "summary", "summary": {"summary": "So far"}})
    typed = {"type": "manual_bash_invocation", "args": {"cmd": "ls", "args": ["-a"]}}
    thread.say("info", typed | {"toolRun": {"status": "done", "result": {"output": "a.py"}}})
    app.add(thread.say("assistant", state={"type": "error", "error": {"message": "Overloaded"}}))
    assert app.messages() == [
        ("prompt", "go\n[image]"),
        ("context", "Hint"),
        ("reply", "Ok"),
        ("summary", "So far"),
        ("prompt", "$ ls -a"),
        ("context", "a.py"),
        ("error", "Overloaded"),
    ]
    assert app.rows("select title, branch, resume_command from sessions") == [
        ("Tidying", "fix/a", f"cd '/code/my api' && amp threads continue {thread.id}")
    ]


def test_tool_calls(app):
    thread = Amp().user("go").tool("Bash", {"cmd": "make"}, result={"output": "no", "exitCode": 2})
    thread.tool("edit_file", {"path": "a"}, result={"diff": "```diff\n@@ -1 +1,2 @@\n x\n+y\n```"})
    thread.tool("create_file", {"path": "b", "content": "x"}, "rejected-by-user", reason="No")
    thread.tool("create_file", {"path": "c", "content": "x"}, "cancelled")
    thread.tool("Grep", {}, result=["a:1", "b:2"]).tool("Read", {}, "error", error={"message": "?"})
    app.add(thread.tool("Task", {"prompt": "Count"}, "in-progress"))
    assert app.calls("status, exit_code, substr(output, 1, 7)") == [
        ("error", 2, "no"),
        ("ok", None, "```diff"),
        ("denied", None, "No"),
        ("unknown", None, None),
        ("ok", None, "a:1\nb:2"),
        ("error", None, "?"),
        ("unknown", None, None),
    ]
    assert app.rows("select lines_added, lines_removed from edits") == [(1, 0)]


def test_tokens_of_other_providers_and_of_the_ledger(app):
    ledger = {"events": [{"model": "claude-a", "tokens": {"input": 100, "output": 200}}]}
    app.add(Amp(usageLedger=ledger).user("go").reply("Ok", model="gpt-a", inputTokens=0))
    assert app.tokens() == (20, 7, 60, 0)
    app.add(Amp(usageLedger=ledger).user("go").say("assistant", "Ok"))
    assert app.tokens() == (120, 207, 60, 0)


def test_odd_tokens_spare_the_reply(app):
    app.add(Amp().user("go").reply("Ok", inputTokens="many"))
    assert app.messages("text") == [("go",), ("Ok",)]
    assert app.column("select status from source_files") == ["partial"]


def test_an_export_and_a_fork_repeat_nothing(app, tmp_path):
    first = Amp().user("one").reply("ONE")
    fork = Amp(originThreadID=first.id)
    fork.messages = list(first.messages)
    app.add(fork.user("two").reply("TWO"))
    exported = json.dumps(json.loads(first.save(app.home).read_bytes()), indent=2)
    (tmp_path / "thread.json").write_text(exported, "utf-16")
    app.ingest(tmp_path / "thread.json")
    counts = "select relation, prompt_count from sessions order by id"
    assert app.rows(counts) == [(None, 1), ("fork", 1)]
    app.ingest()
    assert app.tokens() == (10, 14, 120, 40)


def test_an_edited_prompt_does_not_overwrite_the_first(app):
    thread = Amp().user("one").reply("ONE")
    app.add(thread)
    thread.messages = []
    app.add(thread.user("two").reply("TWO"))
    assert app.messages("text") == [("one",), ("ONE",), ("two",), ("TWO",)]


def test_the_real_samples(app, corpus):
    app.ingest(corpus / "next/amp")
    counts = "select count(*), sum(prompt_count), sum(tool_call_count) from sessions"
    assert app.rows(counts) == [(2, 2, 6)]
    assert app.tokens() == (10, 825, 67_841, 24_937)
    assert app.rows("select lines_added, lines_removed from edits") == [(1, 0)]
