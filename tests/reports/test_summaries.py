import re

import pytest
from markdown_it import MarkdownIt

from sessionette.reports.summaries import MODES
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
    symptom, dead_end, diagnosis, fix = steps.strip().splitlines()
    assert ("settings.py" in dead_end, "been loaded" in diagnosis) == (True, True)
    for line, output in ((symptom, "KeyError"), (fix, "3 passed")):
        seq = re.search(r"\[#(\d+)\]", line)[1]
        assert output in app.value("select output from tool_calls where seq = ?", seq)


def test_a_command_can_be_the_fix(app):
    session = Claude().user("lint").bash("ruff check", "Exit code 1\nerror: bad", error=True)
    app.add(session.bash("black .").bash("ruff check"))
    assert "after `black .`" in summary(app, session, "debug-postmortem")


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
    assert "Left open" in summary(app, session, "debug-postmortem")
    assert "Last seen failing" in app.run("extract", session.id).stdout


@pytest.mark.parametrize("command", ["export", "extract", "summarize"])
def test_a_dash_is_standard_output(app, work, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert app.run(command, work.id, "-o", "-").stdout.startswith("# ")
    assert not (tmp_path / "-").exists()
