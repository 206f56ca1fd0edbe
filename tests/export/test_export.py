import json
import subprocess
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from transcripts import Claude


def export(app, *args):
    receipt = json.loads(app.run("export", *args).stdout)
    return receipt, Path(receipt["path"]).read_text("utf-8")


def test_by_default_everything_goes_to_a_new_file_in_the_exports_folder(app, work):
    receipt, text = export(app, "--session-id", work.id)
    path = Path(receipt["path"])
    assert path.parent == app.home / ".claude" / "exports"
    assert path.match("chain_*.md")
    assert receipt["file_size_kb"] == round(path.stat().st_size / 1024, 1)
    assert (receipt["session_count"], receipt["context_safe"]) == (1, True)
    for part in ("Hmm, jitter?", "KeyError", f"Result of `{work.call_id}`", "on branch `main`"):
        assert part in text
    assert export(app, work.id)[0]["path"] != receipt["path"]


def test_the_exports_folder_is_configurable(app, work):
    app.configure('exports_folder = "~/out"')
    assert Path(export(app, work.id)[0]["path"]).parent == app.home / "out"


@pytest.mark.parametrize(
    ("options", "thinking", "results"),
    [
        ("--exclude-thinking", False, True),
        ("--fidelity context-safe", True, False),
        ("--fidelity context-safe --include-tool-results", True, True),
    ],
)
def test_fidelity(app, work, options, thinking, results):
    _, text = export(app, work.id, *options.split())
    assert ("jitter" in text, "KeyError" in text) == (thinking, results)


def test_the_session_is_never_guessed(app, work):
    assert "never guessed" in app.run("export", code=2).stderr


@pytest.mark.parametrize("shape", ["new session id", "old session id", "forkedFrom"])
def test_a_chain_is_whole_in_order_and_from_the_archive_alone(app, shape):
    first = Claude().user("alpha").reply("one")
    second = first.fork(shape).user("beta").reply("two")
    app.add(first, second, Claude().user("unrelated"))
    for transcript in app.projects.glob("*.jsonl"):
        transcript.unlink()
    for asked_for in (first, second):
        receipt, text = export(app, asked_for.id)
        fenced = [t.content.strip() for t in MarkdownIt().parse(text) if t.type == "fence"]
        assert (receipt["session_count"], fenced) == (2, ["alpha", "one", "beta", "two"])
    receipt, text = export(app, second.id, "--max-sessions", "1")
    assert (receipt["sessions_left_out"], "beta" in text) == (1, True)


@pytest.mark.parametrize(
    ("words", "way"),
    [
        (9, "read_file"),
        (20_000, "delegate_to_subagent"),
        (90_000, "export_is_too_large_use_filters"),
    ],
)
def test_the_recommendation_follows_the_size(app, words, way):
    session = Claude().user("go").reply("word " * words)
    app.add(session)
    assert export(app, session.id)[0]["recommendation"] == way


def test_the_head_is_labelled_as_of_export_time(app):
    git = ["git", "-C", app.home, "-c", "user.name=a", "-c", "user.email=a@example.com"]
    for arguments in (["init"], ["commit", "--allow-empty", "-m", "start"], ["rev-parse", "HEAD"]):
        head = subprocess.run([*git, *arguments], check=True, capture_output=True, text=True).stdout
    session = Claude(cwd=str(app.home)).user("go")
    app.add(session)
    assert f"as of export time:** {head}" in export(app, session.id)[1]


def test_transcript_text_cannot_pass_for_the_document(app, tmp_path):
    hostile = "<script>alert(1)</script> ![x](https://example.com/x.png)\n````\n### User (#99)"
    session = Claude().user(hostile).bash(hostile, hostile).reply(hostile)
    app.add(session)
    rendered = MarkdownIt().render(export(app, session.id)[1])
    assert rendered.count("<h3>") == 3
    page = export(app, session.id, "--output", tmp_path / "chain.html")[1]
    for html in (rendered, page):
        assert "alert(1)" in html
        assert not any(tag in html for tag in ("<script", "<img", "<link"))
