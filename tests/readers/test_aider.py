import re
import time

import pytest

from harness import Sessionette
from transcripts import Claude
from transcripts.aider import Aider, block

EDITS = "select name, action, lines_added, lines_removed from edits order by seq"
MISMATCH = """# 1 SEARCH/REPLACE block failed to match!

## SearchReplaceNoExactMatch: This SEARCH block failed to exactly match lines in a.py
<<<<<<< SEARCH
absent
=======
other
>>>>>>> REPLACE

The SEARCH section must exactly match an existing block of lines

# The other 1 SEARCH/REPLACE block were applied successfully.
Don't re-send them."""
MARKDOWN = "Two points.\n\n#### First  \n\n> a quotation  \n\n> another\n\nThe end."


def read(app, log):
    report = app.ingest(log.save(app.home))
    assert report["problems"] == []


def said(app):
    return [pair for pair in app.messages() if pair[0] != "context"]


def busy_log():
    log = Aider("api").user("Fix both\n\nplease")
    log.reply(block("a.py", "absent\n", "other\n") + block("b.py", "x\n", "y\nz\n"))
    log.says("The LLM did not conform to the edit format.", MISMATCH, "Commit abc1234 Fix b")
    return log.reply("Sorry.").user("/ask Why?").user("Why?").reply(MARKDOWN)


def test_what_was_typed_is_told_from_the_model_s_markdown_and_aider_s_own_answers(app):
    log = Aider().user("/ask Why?").user("Why?")
    log.reply(f"<thinking-content-7b>\n\nHm.\n\n</thinking-content-7b>\n\n{MARKDOWN}").says("a.py")
    log.user("Add file to the chat? (Y)es/(N)o/(A)ll [Yes]: all").user("<blank>").user("One\n\ntwo")
    read(app, log.says("litellm.RateLimitError: slow down").run("2026-03-02 10:00:00").says("Bye"))
    assert said(app) == [
        ("prompt", "/ask Why?"),
        ("thinking", "Hm."),
        ("reply", MARKDOWN),
        ("prompt", "One\n\ntwo"),
        ("error", "litellm.RateLimitError: slow down"),
    ]
    assert app.value("select count(*) from sessions") == 1


@pytest.mark.parametrize(
    ("reply", "edit"),
    [
        (block("src/a.py", "x\ny\n", "x\nz\nw\n"), ("edit", 2, 1)),
        (block("a.py", "x\n", "y\n") + block("a.py", "", "z\n"), ("edit", 2, 1)),
        ("```py\nsrc/a.py\n<<<<<<< SEARCH\nx\n=======\n>>>>>>> REPLACE\n```", ("edit", 0, 1)),
        (
            "```diff\n--- a/src/a.py\n+++ b/src/a.py\n@@ ... @@\n x\n-y\n+z\n@@\n+w\n```",
            ("edit", 2, 1),
        ),
        ("Here:\n\n**src/a.py**\n````\nx\n```\n````", ("write", None, None)),
        ("*** Begin Patch\n*** Update File: src/a.py\n@@\n-x\n+y\n*** End Patch", ("edit", 1, 1)),
    ],
)
def test_an_edit_in_any_format_counts_once_it_is_applied(app, reply, edit):
    log = Aider().user("Try").reply(reply).user("Do it").reply(reply)
    read(app, log.says("Applied edit to src/a.py"))
    assert app.rows(EDITS) == [("a.py", *edit)]
    assert app.calls("file_path") == [(str(app.home / log.folder / "src/a.py"),)]


def test_new_files_commands_and_refusals(app):
    log = Aider().user("Go").reply(block("a.py", "", "x\ny\n") + block("b.py", "", "z\n"))
    log.says("a.py", "Create new file? (Y)es/(N)o [Yes]: y")
    log.says("b.py", "Create new file? (Y)es/(N)o [Yes]: n", "Skipping edits to b.py")
    log.says("Applied edit to a.py", "make\n\nls", "Run shell commands? (Y)es/(N)o [Yes]: y")
    log.says("Running make", "Running ls", "rm a.py", "Run shell command? (Y)es/(N)o [Yes]: n")
    read(app, log)
    assert app.rows(EDITS) == [("a.py", "add", 2, 0)]
    assert app.calls("status, command") == [
        *[("denied", None), ("ok", None)],
        *[("unknown", "make"), ("unknown", "ls"), ("denied", "rm a.py")],
    ]


def test_blocks_applied_beside_one_that_failed_and_their_commit_undone(app):
    log = busy_log()
    read(app, log)
    assert app.rows(EDITS) == [("b.py", "edit", 2, 1)]
    assert app.column("select value from artifacts where kind = 'commit'") == ["abc1234"]
    read(app, log.user("/undo").says("Removed: abc1234 Fix b"))
    assert app.calls("tool, status, undone") == [
        ("edit", "error", 1),
        ("edit", "ok", 1),
        ("commit", "ok", 1),
    ]


def test_tokens_of_an_architect_and_its_editor(app):
    log = Aider(model="Model: o3 with architect edit format").says("Editor model: gpt-4o with x")
    cached = (
        "Tokens: 12k sent, 2.0k cache write, 9.0k cache hit, 1.1k received.\nCost: $0.25 message"
    )
    log.user("Go").reply("A\n\nplan", cached).user("A\n\nplan").reply("Done")
    read(app, log.user("# Fix any errors below, if possible.").reply("Fixed"))
    assert [text for kind, text in said(app) if kind == "prompt"] == ["Go"]
    columns = "model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens"
    assert sorted(app.rows(f"select {columns}, agent_cost_usd from usage")) == [
        ("gpt-4o", 3200, 21, 0, 0, 0.0082),
        ("o3", 1000, 1100, 9000, 2000, 0.25),
        ("o3", 3200, 21, 0, 0, 0.0082),
    ]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone cannot be set")
def test_times_are_local_and_come_from_the_input_history(app, time_zone):
    time_zone("Asia/Tokyo")
    log = Aider().user("Go").reply("Done").user("Go").user("Unlisted")
    typed = ("2026-03-01 08:00:00", "2026-03-02 09:05:00.5", "2026-03-02 09:30:00")
    inputs = log.save(app.home).with_name(".aider.input.history")
    inputs.write_text("".join(f"\n# {moment}\n+Go\n" for moment in typed))
    read(app, log)
    assert [moment[11:19] for (moment,) in app.messages("timestamp")] == [
        *("00:00:00", "00:05:00", "00:05:00", "00:30:00", "00:30:00")
    ]


@pytest.mark.parametrize(
    "saved_as",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: re.sub(r"(?m) +$", "", text).strip().encode(),
    ],
    ids=["windows", "utf-16", "trimmed"],
)
def test_a_log_that_was_saved_again_or_moved_is_the_same_sessions(app, saved_as):
    log = busy_log()
    read(app, log)
    path = log.save(app.home / "moved")
    path.write_bytes(saved_as(log.text))
    other = Sessionette(app.home, app.home / "other.db")
    other.ingest(path)
    columns = "session_id, seq, kind, replace(text, '  ', '')"
    assert other.messages(columns) == app.messages(columns)
    assert other.calls("seq, status, output") == app.calls("seq, status, output")


def test_logs_are_found_in_workspaces_and_directly_in_project_folders(app):
    for folder in ("known", "code", "code/api", "code/group/too-deep", "unknown"):
        Aider(folder).user(folder).save(app.home)
    app.configure('project_folders = ["~/code", "~/missing"]')
    app.add(Claude(cwd=str(app.home / "known")).user("hello"))
    found = app.column("select first_prompt from sessions where source = 'aider' order by 1")
    assert found == ["code", "code/api", "known"]


def test_the_real_sample(app, corpus):
    app.ingest(corpus / "next/aider/afi-core")
    assert app.value("select count(*) from sessions") == 8
    # Of its 49 blocks of typed lines, 9 are answers that Aider gave itself.
    assert app.value("select count(*) from messages where kind = 'prompt'") == 40
    assert app.value("select count(*) from tool_calls where output like 'Applied edit%'") == 17
    assert app.value("select count(*) from tool_calls where category = 'shell'") == 10
    assert app.tokens() == (325_900, 10_269, 0, 0)


def test_status_names_a_projects_store_and_every_absent_agent(app):
    (project := app.home / "api").mkdir()
    (project / ".aider.chat.history.md").write_text("# aider chat started at 2026-03-02 10:00:00\n")
    app.add(Claude(cwd=str(project)).user("hello"))
    found, _, absent = " ".join(app.run("status").stdout.split()).partition("Not found:")
    assert f"Aider {project}" in found
    assert [name in absent for name in ("Aider", "VS Code", "ChatGPT")] == [False, True, False]


def test_a_run_is_resumed_from_its_projects_log(app):
    path = Aider().user("go").reply("ok").save(app.home)
    app.ingest(path)
    printed = app.run("resume", "--print", app.value("select id from sessions")).stdout
    assert printed.strip().endswith(" aider --restore-chat-history")
