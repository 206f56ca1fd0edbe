"""A transcript that is rewritten with less text takes none out of the archive."""

import pytest

from harness import Sessionette
from sessionette_ingest.readers.claude import ClaudeReader, prompts
from sessionette_ingest.readers.qwen import QwenReader
from transcripts import Claude, Qwen
from transcripts.samples import IN_DATABASES, SAMPLES

LONG = "line of a long output " * 20
PLACEHOLDER = "[Old tool result content cleared]"


def rewrite(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def texts(app):
    return {*app.column("select text from messages union select output from tool_calls")}


@pytest.mark.parametrize("left", [PLACEHOLDER, "", "line of a lo…"])
@pytest.mark.parametrize("source", [source for source in SAMPLES if source != "pai"])
def test_the_fuller_output_stays(app, source, left):
    sample = SAMPLES[source]()
    sample.turn("go", LONG + "needle")
    app.ingest(sample.save(app.home))
    before = texts(app)
    if source in IN_DATABASES:
        sample.turns = [("go", left)]
        sample.save(app.home)
    else:
        rewrite(sample.save(app.home), LONG + "needle", left)
    assert app.ingest()["files_read"] == 1
    assert before <= texts(app)
    assert app.json("search", "needle")["total"] == 1
    app.run("check")


def test_a_placeholder_does_not_replace_a_shorter_text_nor_how_the_call_ended(app):
    path = Claude().user("go").bash("make", "Exit code 2", error=True).reply("Yes.").save(app.home)
    app.ingest()
    before = app.content()
    rewrite(path, "Exit code 2", PLACEHOLDER)
    rewrite(path, "Yes.", PLACEHOLDER)
    app.ingest()
    assert app.content() == before


def test_a_result_that_comes_after_its_input_was_pruned_joins_the_whole_input(app):
    session = Claude().user("go").use("Write", {"file_path": "a.py", "content": LONG})
    app.add(session)
    rewrite(session.result("written").save(app.home), LONG, "")
    app.ingest()
    assert app.calls("input_text, output, status") == [(f"a.py\n{LONG}", "written", "ok")]
    app.run("check")


def test_a_fork_or_another_archive_gives_back_what_was_pruned_before_it_was_read(app, tmp_path):
    first, second = (Claude().user("go").bash("ls", LONG) for _ in range(2))
    other = Sessionette(app.home, tmp_path / "other.db")
    other.ingest(second.save(tmp_path))
    for session in (first, second):
        rewrite(session.save(app.home), LONG, PLACEHOLDER)
    app.ingest()
    app.add(first.fork().user("on"))
    app.run("merge", other.db)
    app.ingest("--force")
    assert app.calls("session_id, output") == [(first.id, LONG), (second.id, LONG)]


def test_a_document_may_be_shortened(app):
    sample = SAMPLES["pai"]()
    sample.turn("plan", LONG)
    app.add(sample)
    sample.turns = [("plan", "brief")]
    app.add(sample)
    assert app.value("select text from messages").endswith("plan\nbrief")


def test_a_better_reader_may_shorten_a_text_unless_its_transcript_was_pruned(app, monkeypatch):
    whole, pruned = (Claude().user(f"wrapper: {LONG}") for _ in range(2))
    app.add(whole, pruned)
    rewrite(pruned.save(app.home), LONG, "line of…")
    app.ingest()
    monkeypatch.setattr(ClaudeReader, "version", ClaudeReader.version + 1)
    monkeypatch.setattr(prompts, "_as_typed", lambda text: text.removeprefix("wrapper: "))
    app.ingest()
    assert app.messages("text") == [(LONG.strip(),), (f"wrapper: {LONG}".strip(),)]


def test_a_newer_reader_keeps_an_output_whose_own_file_has_gone(app, monkeypatch):
    whole, saved = "every line of it\n" * 50, app.home / ".qwen/tmp" / ("ab" * 32) / "make.output"
    saved.parent.mkdir(parents=True)
    saved.write_text(whole)
    preview = f"Tool output was too large.\nThe full output has been saved to: {saved}\nevery"
    app.add(Qwen().user("go").tool("run_shell_command", {"command": "make"}, output=preview))
    saved.unlink()
    monkeypatch.setattr(QwenReader, "version", QwenReader.version + 1)
    app.ingest()
    assert app.calls("output") == [(whole,)]
