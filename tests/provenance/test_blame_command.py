"""`blame` names the edit and the prompt behind each line."""

from datetime import timedelta

import pytest

from provenance.project import BASE, CACHE, RETRY, appending
from sessionette.agents.core_tools import CoreTools
from sessionette_ingest.archive import connection as archives
from transcripts.base import START
from transcripts.claude import Claude


def blame(app, path):
    return app.json("blame", path)["lines"]


def sessions_by_text(app, path):
    return {line["text"].strip(): line["session_id"] for line in blame(app, path)}


def test_each_line_has_its_commit_and_only_an_agents_has_a_prompt(app, repo):
    begin = repo.head()
    app.add(session := appending(repo.root))
    commit = repo.commit("Retry", {"client.py": BASE + RETRY})
    lines = blame(app, repo.root / "client.py")
    keys = ("line", "text", "commit", "session_id", "seq", "prompt", "evidence")
    assert [lines[0][key] for key in keys] == [1, "import time", begin, None, None, None, None]
    assert [lines[-1][key] for key in keys] == [
        *(11, "        send(request)", commit, session.id),
        *(app.value("select seq from edits"), "Retry failed requests", "content"),
    ]


def test_one_line_tells_the_whole_story(app, repo):
    session = Claude(cwd=str(repo.root)).user("Why do requests vanish?")
    session.reply("The proxy drops them. Shall I add retries?").user("yes")
    session.think("Jitter avoids a stampede.").edit(f"{repo.root}/client.py", BASE, BASE + RETRY)
    commit = repo.commit("Retry", {"client.py": BASE + RETRY}, at=START + timedelta(minutes=1))
    app.add(session.bash("git commit -am Retry", f"[main {commit[:7]}] Retry\n"))
    story = app.run("blame", f"{repo.root}/client.py:10").stdout
    parts = [
        *("Shall I add retries?", "yes", "Jitter avoids", "+        time.sleep(", "content"),
        *(f"{commit[:7]} Retry", "it printed the hash", f"sessionette show {session.id} --seq"),
        "Resume",
    ]
    assert sorted(parts, key=lambda part: story.index(part, story.index("Session"))) == parts


def test_it_leads_back_through_a_reformat_a_move_and_a_rename(app, repo):
    app.add(session := appending(repo.root))
    repo.commit("Retry", {"client.py": BASE + RETRY})
    requoted = RETRY.replace("'", '"').replace("    ", "  ")
    repo.commit("Format", {"client.py": BASE + requoted})
    repo.commit("Move", {"client.py": BASE, "retries.py": requoted})
    repo.git("mv", "retries.py", "again.py")
    repo.commit("Rename")
    lines = [line for line in blame(app, repo.root / "again.py") if line["text"]]
    assert {line["session_id"] for line in lines} == {session.id}
    assert {line["evidence"] for line in lines} == {"content", "reformatted"}


def test_a_whole_file_written_again_keeps_its_earlier_authors(app, repo):
    first, path = appending(repo.root), repo.root / "client.py"
    second = Claude(cwd=str(repo.root), start=START + timedelta(minutes=5)).user("Add a cache")
    app.add(first, second.call("Write", {"file_path": str(path), "content": BASE + RETRY + CACHE}))
    repo.commit("Both", {"client.py": BASE + RETRY + CACHE})
    authors = sessions_by_text(app, path)
    assert authors["import time"] is None
    assert authors["def retry(request, attempts=3):"] == first.id
    assert authors["def cached_response(request):"] == second.id


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")[:-2]])
def test_uncommitted_lines_are_traced_and_shift_the_others(app, repo, saved):
    first = appending(repo.root)
    app.add(first, second := appending(repo.root, CACHE, before=BASE + RETRY))
    commit = repo.commit("Retry", {"client.py": BASE + RETRY})
    path = repo.write("client.py", saved("# By a person\n" + BASE + RETRY + CACHE))
    lines = [(line["text"], line["commit"], line["session_id"]) for line in blame(app, path)]
    assert lines[0] == ("# By a person", None, None)
    assert lines[8] == ("def retry(request, attempts=3):", commit, first.id)
    assert lines[14] == ("def cached_response(request):", None, second.id)


def test_a_folder_outside_git_is_traced_by_its_own_edits(app, tmp_path):
    (path := tmp_path / "client.py").write_text(BASE + RETRY + CACHE)
    app.add(session := appending(tmp_path), appending("/code/other", CACHE))
    authors = sessions_by_text(app, path)
    assert authors["def retry(request, attempts=3):"] == session.id
    assert authors["def cached_response(request):"] is authors["import time"] is None
    assert "not in a git repository" in app.run("blame", f"{path}:8").stdout


def test_a_subagents_line_has_the_persons_prompt_and_its_brief(app, repo):
    parent = Claude(cwd=str(repo.root)).user("Make the client robust")
    parent.call("Task", {"prompt": "Add retries"}, toolUseResult={"agentId": "a1"})
    child = Claude(parent.id, str(repo.root), agent="a1").user("Add retries")
    app.add(parent, child.edit(f"{repo.root}/client.py", BASE, BASE + RETRY))
    path = repo.write("client.py", BASE + RETRY)
    (line,) = blame(app, f"{path}:8")
    assert line["prompt"] == "Make the client robust"
    assert line["session_id"] == app.value("select id from sessions where relation = 'subagent'")
    assert "Add retries" in app.run("blame", f"{path}:8").stdout


def test_text_cannot_control_the_terminal(app, repo):
    text = RETRY + "BELL = '\x1b]0;title\x07'\n"
    app.add(appending(repo.root, text, prompt="Clear \x9b2J it"))
    path = repo.write("client.py", BASE + text)
    for place in (path, f"{path}:1-99"):
        printed = app.run("blame", place).stdout
        assert "Clear \ufffd2J it" in printed
        assert "\x1b" not in printed


def test_a_busy_archive_still_answers_and_says_what_may_be_missing(app, repo):
    app.add(appending(repo.root))
    repo.commit("Retry", {"client.py": BASE + RETRY})
    with archives.open_to_write(app.db):
        result = app.run("blame", repo.root / "client.py", "--no-sync")
    assert "0 of 11 lines" in result.stdout
    assert "not linked yet" in result.stderr


@pytest.mark.parametrize(
    ("place", "code", "message"),
    [
        ("gone.py", 1, "sessionette recover"),
        ("client.py:6", 1, "has only 5 lines"),
        ("client.py:4-2", 2, "names no lines"),
        ("client.py:0", 2, "names no lines"),
        ("image.png", 1, "not UTF-8 text"),
        ("", 1, "is not a file"),
    ],
)
def test_a_bad_place_is_explained(app, repo, place, code, message):
    app.add(appending(repo.root))
    repo.write("image.png", "\0PNG")
    assert message in app.run("blame", f"{repo.root}/{place}", code=code).output


def test_an_agent_gets_the_story_but_not_the_files_own_text(app, repo):
    app.add(appending(repo.root))
    repo.commit("Retry", {"client.py": BASE + RETRY + "PASSWORD = 'hunter2'\n"})
    tools = CoreTools(app.db, sync=True)
    overview, story = (tools.blame(f"{repo.root}/client.py{end}") for end in ("", ":8-12"))
    assert "Retry failed requests" in overview
    assert "Servers drop requests." in story
    assert "hunter2" not in overview + story
