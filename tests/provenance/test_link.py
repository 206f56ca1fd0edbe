"""`link` credits a commit to the sessions that made or wrote it, and to no other."""

from datetime import timedelta

import pytest

from harness import Sessionette
from provenance.project import BASE, CACHE, RETRY, appending
from repositories import Repo
from transcripts.base import START
from transcripts.claude import Claude

SUBJECT = "Retry requests that the server drops"


def link(app, *repos):
    return app.json("link", *(repo.root for repo in repos))["repositories"]


def credits(app, commit):
    chosen = "select session_id, lines, evidence from commit_sessions where hash = ?"
    return app.rows(f"{chosen} order by lines desc", commit)


def test_a_commit_is_credited_by_its_content(app, repo):
    app.add(session := appending(repo.root))
    commit = repo.commit("By a person", {"client.py": BASE + RETRY + "PERSONAL = 'addition'\n"})
    (report,) = link(app, repo)
    assert credits(app, commit) == [(session.id, 6, "content")]
    assert app.rows(
        "select repository, subject, lines_added, lines_removed, agent_lines, surviving_lines "
        "from commits where hash = ?",
        commit,
    ) == [("api", "By a person", 7, 0, 6, 6)]
    assert (report["commits"], report["commits_with_sessions"]) == (2, 1)


@pytest.mark.parametrize(("flag", "evidence"), [("", "stated"), ("-q", "message")])
def test_the_session_that_commits_is_credited_without_lines(app, repo, flag, evidence):
    commit = repo.commit(SUBJECT, {"notes.md": "By a person\n"}, at=START + timedelta(minutes=1))
    printed = "" if flag else f"[main {commit[:7]}] {SUBJECT}\n 1 file changed"
    session = Claude(cwd=str(repo.root)).user("Commit")
    app.add(session.bash(f"git commit {flag} -am '{SUBJECT}'", printed))
    link(app, repo)
    assert credits(app, commit) == [(session.id, 0, evidence)]


def test_a_session_that_only_read_the_lines_or_the_hash_gets_nothing(app, repo):
    commit = repo.commit(SUBJECT, {"client.py": BASE + RETRY})
    reader = Claude(cwd=str(repo.root)).user("Review")
    reader.call("Read", {"file_path": f"{repo.root}/client.py"}, BASE + RETRY)
    reader.bash("git log --oneline", f"{commit[:7]} {SUBJECT}")
    reader.call("Write", {"file_path": f"{repo.root}/client.py", "content": BASE + RETRY})
    app.add(reader)
    link(app, repo)
    assert credits(app, commit) == []


def test_an_edit_made_after_the_commit_gets_nothing(app, repo):
    commit = repo.commit(SUBJECT, {"client.py": BASE + RETRY})
    app.add(
        Claude(cwd=str(repo.root)).user("Hi"), appending(repo.root, start=START.replace(hour=15))
    )
    link(app, repo)
    assert credits(app, commit) == []


def test_a_squash_and_a_rebase_keep_their_sessions(app, repo):
    first = appending(repo.root)
    second = appending(repo.root, CACHE, before=BASE + RETRY)
    app.add(first, second)
    repo.git("checkout", "-qb", "feature")
    repo.commit("One", {"client.py": BASE + RETRY})
    repo.commit("Two", {"client.py": BASE + RETRY + CACHE})
    repo.git("checkout", "-q", "main")
    repo.commit("Meanwhile", {"other.py": "pass\n"})
    repo.git("rebase", "main", "feature")
    rebased = repo.head()
    repo.git("checkout", "-q", "main")
    repo.git("merge", "--squash", "feature")
    squash = repo.commit("Retry and cache (#94)")
    link(app, repo)
    assert credits(app, rebased) == [(second.id, 4, "content")]
    assert credits(app, squash) == [(first.id, 6, "content"), (second.id, 4, "content")]
    assert app.value("select pull_request from commits where hash = ?", squash) == 94


def test_a_formatter_between_the_edit_and_the_commit_does_not_hide_it(app, repo):
    app.add(session := appending(repo.root))
    formatted = RETRY.replace("    ", "\t").replace("'", '"')
    formatted = formatted.replace("(backoff", "(\n\t\t\tbackoff").replace("))", "),\n\t\t)")
    commit = repo.commit("Formatted", {"client.py": (BASE + formatted).replace("\n", "\r\n")})
    link(app, repo)
    ((session_id, lines, _),) = credits(app, commit)
    assert session_id == session.id
    assert lines >= 7


def test_a_file_that_was_renamed_before_its_commit_is_credited(app, repo):
    app.add(session := appending(repo.root))
    repo.commit("Longer", {"client.py": BASE + "# A line of filler\n" * 30})
    repo.git("mv", "client.py", "sender.py")
    commit = repo.commit("Renamed", {"sender.py": BASE + RETRY + "# A line of filler\n" * 30})
    link(app, repo)
    assert credits(app, commit) == [(session.id, 6, "content")]


@pytest.mark.parametrize("cwd", ["/Users/ann/worktrees/brave-otter", "C:\\work\\renamed"])
def test_a_checkout_elsewhere_is_known_by_its_files(app, repo, cwd):
    app.add(session := appending(cwd))
    commit = repo.commit("Elsewhere", {"client.py": BASE + RETRY})
    link(app, repo)
    assert credits(app, commit) == [(session.id, 6, "content")]


def test_the_same_edit_in_another_repository_gets_nothing(app, repo, tmp_path):
    other = Repo(tmp_path.resolve() / "other")
    other.commit("Another project", {"client.py": BASE})
    app.add(appending(other.root))
    commit = repo.commit("Copied", {"client.py": BASE + RETRY})
    link(app, repo)
    assert credits(app, commit) == []


def test_a_later_copy_of_a_committed_edit_is_not_that_edits(app, repo):
    app.add(session := appending(repo.root))
    first = repo.commit("Retry", {"client.py": BASE + RETRY})
    repo.commit("Drop it", {"client.py": BASE})
    copy = repo.commit("A person's", {"client.py": BASE + RETRY.replace("def retry", "def poll")})
    link(app, repo)
    assert (credits(app, first), credits(app, copy)) == ([(session.id, 6, "content")], [])


def test_a_subagents_lines_go_to_the_session_that_a_person_ran(app, repo):
    parent = Claude(cwd=str(repo.root)).user("Delegate").call("Task", {"prompt": "Add retries"})
    child = Claude(parent.id, str(repo.root), agent="a1").user("Add retries")
    app.add(parent, child.edit(f"{repo.root}/client.py", BASE, BASE + RETRY))
    commit = repo.commit("Delegated", {"client.py": BASE + RETRY})
    link(app, repo)
    assert credits(app, commit) == [(parent.id, 6, "content")]


def test_only_what_is_new_is_read_and_late_transcripts_are_credited(app, repo):
    app.add(Claude(cwd=str(repo.root)).user("Hello"))
    commit = repo.commit("Retry", {"client.py": BASE + RETRY})
    assert [link(app, repo)[0]["commits_read"] for _ in range(2)] == [2, 0]
    repo.commit("More", {"more.py": "pass\n"})
    assert link(app, repo)[0]["commits_read"] == 1
    app.add(session := appending(repo.root))
    link(app, repo)
    assert credits(app, commit) == [(session.id, 6, "content")]
    app.run("check")


def test_a_commit_that_no_branch_holds_any_more_is_dropped(app, repo):
    app.add(appending(repo.root))
    repo.commit("Typo", {"client.py": BASE + RETRY})
    link(app, repo)
    repo.git("commit", "--amend", "-qm", "Amended")
    link(app, repo)
    assert app.rows("select subject, agent_lines from commits order by 1") == [
        ("Amended", 6),
        ("Begin", 0),
    ]


def test_two_clones_and_a_worktree_count_each_commit_once(app, repo, tmp_path):
    app.add(appending(repo.root))
    repo.commit("Retry", {"client.py": BASE + RETRY})
    repo.git("worktree", "add", "-q", tmp_path / "tree")
    link(app, repo, repo.clone(tmp_path / "second"), Repo(tmp_path / "tree", create=False))
    assert app.rows("select repository, count(*), sum(agent_lines) from commits") == [("api", 2, 6)]


def test_surviving_lines_follow_head(app, repo):
    app.add(appending(repo.root))
    repo.commit("Retry", {"client.py": BASE + RETRY})
    link(app, repo)
    repo.commit("Trim", {"client.py": BASE + RETRY.replace("        send(request)\n", "")})
    repo.git("mv", "client.py", "sender.py")
    repo.commit("Rename")
    link(app, repo)
    assert app.rows("select sum(agent_lines), sum(surviving_lines) from commits") == [(6, 5)]


def test_without_an_argument_the_sessions_repositories_are_linked(app, repo):
    app.add(appending(repo.root), appending("/gone/elsewhere"))
    assert [report["path"] for report in link(app)] == [str(repo.root)]


def test_nothing_is_written_to_a_repository_and_none_of_its_programs_run(app, repo, tmp_path):
    app.add(appending(repo.root))
    attributes = "* filter=spy diff=spy\n"
    repo.commit("Retry", {"client.py": BASE + RETRY, ".gitattributes": attributes})
    program = f"touch {(tmp_path / 'ran').as_posix()}; cat"
    settings = "filter.spy.clean filter.spy.smudge diff.spy.textconv diff.spy.command"
    for name in [*settings.split(), "diff.external", "core.fsmonitor", "core.pager"]:
        repo.git("config", name, program)
    repo.write("client.py", BASE + RETRY + "# uncommitted\n")

    def files():
        return {path: path.stat().st_mtime_ns for path in repo.root.rglob("*")}

    before = files()
    link(app, repo)
    app.run("blame", repo.root / "client.py")
    assert files() == before
    assert not (tmp_path / "ran").exists()


def test_odd_file_names_and_an_empty_repository_are_read(app, repo, tmp_path):
    name = "naïve file [1].py"
    write = {"file_path": f"{repo.root}/{name}", "content": RETRY}
    app.add(session := Claude(cwd=str(repo.root)).user("Write").call("Write", write))
    commit = repo.commit("Odd", {name: RETRY})
    assert [report["commits"] for report in link(app, repo, Repo(tmp_path / "empty"))] == [2, 0]
    assert credits(app, commit) == [(session.id, 6, "content")]


def test_a_path_that_is_no_repository_is_named(app, tmp_path):
    app.add(appending("/code/api"))
    assert "is not in a git repository" in app.run("link", tmp_path, code=1).output
    assert "does not exist" in app.run("link", tmp_path / "typo", code=1).output


@pytest.mark.parametrize("order", [1, -1])
def test_in_a_merge_a_reformatted_line_gives_way_to_its_writer(app, repo, tmp_path, order):
    sessions = appending(repo.root), appending(repo.root)
    commit = repo.commit("Retry", {"client.py": BASE + RETRY})
    parts = [Sessionette(app.home, db=tmp_path / f"{name}.db") for name in "ab"]
    for part, session in zip(parts, sessions, strict=True):
        part.ingest(session.save(tmp_path / part.db.stem))
        link(part, repo)
    parts[0].rows("update _credits set evidence = 'reformatted'")
    app.run("merge", *(part.db for part in parts[::order]))
    assert credits(app, commit) == credits(parts[1], commit) != []
