import re

import pytest
from markdown_it import MarkdownIt

from sessionette.reports.summaries import MODES
from sessionette.reports.summaries.phrases import cut
from transcripts import Claude


def summary(app, session, mode):
    return app.run("summarize", session.id, "--mode", mode).stdout


def sections(text):
    return dict(re.findall(r"(?ms)^## (.*?)\n(.*?)(?=^## |\Z)", text))


def test_documentation(app, work):
    parts = sections(summary(app, work, "documentation"))
    assert "Webhooks retry too fast" in parts["Problem"]
    assert "ship it" in parts["Later requests"]
    assert "yes please" not in parts["Later requests"]
    assert "Added `delays.csv`" in parts["Changes"]
    assert "one second to a minute" in parts["Outcome"]


def test_changelog(app, work):
    parts = sections(summary(app, work, "changelog"))
    assert list(parts) == ["Added", "Changed", "Fixed", "Pull requests"]
    assert "`4f2a9c1` Fix the retry delay" in parts["Fixed"]


def test_a_postmortem_cites_the_entries_that_it_rests_on(app, work):
    steps = sections(summary(app, work, "debug-postmortem"))["Failure 1: `pytest`"]
    symptom, diagnosis, dead_end, fix = steps.strip().splitlines()
    assert ("settings.py" in dead_end, "been loaded" in diagnosis) == (True, True)
    for line, output in ((symptom, "KeyError"), (fix, "3 passed")):
        seq = re.search(r"\[#(\d+)\]", line)[1]
        assert output in app.value("select output from tool_calls where seq = ?", seq)


@pytest.mark.parametrize(
    ("failing", "later", "output"),
    [
        ("unzip a.zip", "unzip b.zip", "inflating"),
        ("grep -r delay src", "grep -r retry src", "src/retry.py"),
        ("turbo run test", "turbo run test 2>&1 | tail", ""),
        ("go test ./api", "go test ./web", "ok  \tweb\t0.1s"),
        ("go test ./api", "go test ./api | tail", "--- FAIL: TestRetry"),
    ],
)
def test_only_the_same_check_passing_is_a_fix(app, failing, later, output):
    session = Claude().user("go").bash(failing, "Exit code 1", error=True)
    app.add(session.edit("/code/api/a.go").bash(later, output))
    for mode in MODES:
        assert not re.search("It passed|Fixed", summary(app, session, mode))


@pytest.mark.parametrize("command", [["extract"], ["summarize"]])
def test_the_outcome_is_the_last_reply_however_short(app, command):
    session = Claude().user("Fix the importer").reply("Which importer do you mean? " * 20)
    app.add(session.user("The CSV one").reply("Fixed.").user("Now the docs").bash("ls docs"))
    outcome = sections(app.run(*command, session.id).stdout)["Outcome"]
    assert outcome.strip().split("\n\n") == [
        "> Fixed.",
        "[#4]",
        "This last reply was followed by 1 tool call, up to [#6].",
        "No reply followed the request: Now the docs [#5]",
    ]


def test_what_became_of_each_file(app):
    session = Claude().user("tidy").edit("/code/api/kept.py").edit("/code/api-fix/sibling.py")
    for name in ("new.py", "draft.py", "gone.py", "copy.py", "trial/a.py"):
        path = f"/code/api/{name}"
        session.call("Write", {"file_path": path, "content": "x\n"}, "File created successfully")
    session.edit("/code/api/new.py").bash("echo x > unsure.txt").bash("echo x > /tmp/scratch")
    session.bash("mv draft.py final.py").bash("git mv a.py b.py").bash("rm old.py gone.py")
    session.bash("mv copy.py kept.py").bash("rm -rf trial/ node_modules")
    app.add(session)
    listed = sections(summary(app, session, "documentation"))["Changes"]
    assert set(re.findall(r"- (.*`)", listed)) == {
        "Changed `kept.py`",
        "Changed `/code/api-fix/sibling.py`",
        "Added `new.py`",
        "Added `final.py`",
        "Wrote `unsure.txt`",
        "Wrote `/tmp/scratch`",
        "Moved `a.py` to `b.py`",
        "Removed `old.py`",
        "Removed `trial`",
    }
    assert "scratch" not in summary(app, session, "changelog")


def test_newest_first_holds_for_commits_and_pull_requests_together(app):
    session = Claude().user("ship").bash("git commit -m 'Address it'", "[main 1111111] Address it")
    for number in (1, 2):
        session.bash("gh pr create --fill", f"https://example.com/acme/api/pull/{number}")
    app.add(session.bash("git commit -m Fixtures", "[main 2222222] Fixtures"))
    made = sections(app.run("extract", session.id).stdout)[
        "Commits and pull requests, newest first"
    ]
    assert re.findall(r"\d{7}|pull/\d", made) == ["2222222", "pull/2", "pull/1", "1111111"]
    assert list(sections(summary(app, session, "changelog"))) == ["Changed", "Pull requests"]


def test_a_hand_over_leads_with_where_the_work_stands(app):
    recap = "Analysis: " + "history " * 900 + "\n\n8. Current Work:\nHalf way through the parser."
    session = Claude().user("Write a parser").reply("Begun.").user(recap, isCompactSummary=True)
    session.call("TodoWrite", {"todos": [{"content": "Handle quotes", "status": "pending"}]})
    session.reply("I will use a regex.").user("No, use the csv module").user("Add docs too")
    session.bash("pytest | tail", "FAILED test_a.py::test_quotes\n1 failed in 0.1s")
    app.add(session.edit("/code/api/parser.py").reply("Not there yet."))
    parts = sections(app.run("extract", session.id).stdout)
    expected = {
        "Latest recap": "Half way through",
        "Outcome": "Not there yet.",
        "To-dos not marked done": "Handle quotes (pending)",
        "Last seen failing": "`Test failed: test_quotes` [#9]. 1 file changed after that",
        "Corrections and interruptions, newest first": "use the csv module",
    }
    assert list(parts)[:5] == list(expected)
    for heading, text in expected.items():
        assert text in parts[heading]


def test_a_cut_never_ends_inside_code():
    assert cut("# Title\n\n- one\n- `<b> and so on, and so on`\n", 30) == "# Title\n\n- one\n\n…"


def test_onboarding(app, work):
    parts = sections(summary(app, work, "onboarding"))
    assert "`src/retry.py`: 1 read, 1 change" in parts["Key files"]
    assert "`pytest -q`" in parts["Commands that worked"]


def test_the_answer_sets_the_scene_for_a_bare_continue(app):
    session = Claude().user("continue").reply("The importer is half done.").user("Now the docs.")
    app.add(session)
    assert "importer" in sections(summary(app, session, "documentation"))["Problem"]
    assert "importer" in sections(summary(app, session, "short-memory"))["Context"]


@pytest.mark.parametrize("mode", MODES)
def test_nothing_is_said_without_evidence_and_text_stays_text(app, mode):
    session = Claude().user("<script>alert(1)</script> ![x](https://example.com/x.png)")
    app.add(session)
    text = summary(app, session, mode)
    assert "Extracted from the transcript" in text
    assert all(body.strip() for body in sections(text).values())
    assert not {"Outcome", "Changes", "Lessons"} & set(sections(text))
    assert not re.search("<script|<img", MarkdownIt().render(text))


@pytest.mark.parametrize("turns", [1, 60])
def test_sizes_hold_for_short_and_long_sessions(app, turns):
    session = Claude()
    for turn in range(turns):
        session.user(f"step {turn} " * turns).edit(f"/code/api/{turn}.py").reply("done " * turns)
    app.add(session)
    assert 500 <= len(summary(app, session, "short-memory")) <= 2000
    text = app.run("extract", session.id, "--include-transcript", "--max-tokens", "1000").stdout
    assert len(text.encode()) <= 4000
    assert f"step {turns - 1}" in sections(text)["Transcript"]


def test_a_search_can_name_the_session(app, work):
    app.add(Claude(cwd="/code/web").user("webhooks again"))
    arguments = ("webhooks", "--workspace", "api", "--mode", "changelog")
    expected = summary(app, work, "changelog")
    assert (
        app.run("summarize", *arguments).stdout == app.run("search", *arguments).stdout == expected
    )


def test_a_hand_over(app, work):
    text = app.run("extract", work.id).stdout
    for part in ("quoted history", "retry too fast", "to a minute", "src/retry.py", "pull/7"):
        assert part in text
    assert "Last seen failing" not in text


@pytest.mark.parametrize(
    ("command", "output"), [("tsc --version", "5.4"), ("tsc | head", "a.ts: error TS2739: bad")]
)
def test_a_run_that_proves_nothing_is_no_fix(app, command, output):
    session = Claude().user("build").bash("tsc", "Exit code 2\nerror: bad", error=True)
    app.add(session.bash(command, output))
    assert "Last seen failing" in summary(app, session, "debug-postmortem")
    assert "Last seen failing" in app.run("extract", session.id).stdout


@pytest.mark.parametrize("command", ["export", "extract", "summarize"])
def test_a_dash_is_standard_output(app, work, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert app.run(command, work.id, "-o", "-").stdout.startswith("# ")
    assert not (tmp_path / "-").exists()


def test_a_call_without_a_result_says_so(app):
    session = Claude().user("ship").use("Bash", {"command": "git commit -m 'Ship it'"})
    app.add(session.use("Write", {"file_path": "/code/api/a.py", "content": "x"}))
    text = summary(app, session, "changelog")
    assert "Ship it (attempted" in text
    assert "`a.py` (no result is recorded)" in text


def test_a_line_of_a_help_text_is_no_cause(app):
    output = "Exit code 1\nFlags:\n  --recover string   Recover input from a failed run"
    session = Claude().user("ship").bash("gh pr create", output, error=True)
    app.add(session)
    assert "`gh pr create` failed [#2]" in summary(app, session, "debug-postmortem")


def test_an_amended_commit_gives_way_to_its_replacement(app):
    session = Claude().user("Commit it").bash("git commit -m Parse", "[main 1111111] Parse")
    session.bash("git commit -m Docs", "[main 2222222] Docs")
    app.add(session.bash("git commit --amend --no-edit", "[main 3333333] Docs"))
    assert re.findall(r"`(\d{7})`", summary(app, session, "changelog")) == ["1111111", "3333333"]


def test_an_amendment_without_a_result_replaces_nothing(app):
    session = Claude().user("Commit it").bash("git commit -m Parse", "[main 1111111] Parse")
    app.add(session.use("Bash", {"command": "git commit --amend -m Parser"}))
    text = summary(app, session, "changelog")
    assert "`1111111` Parse" in text
    assert "Parser (attempted" in text
