"""The commits that a session made, by its transcript alone."""

import pytest

from transcripts import Claude

FULL = "1a2b3c4" + "d" * 33
MADE = "select hash, subject from _commits_made order by seq, id"
ARTIFACTS = "select value from artifacts where kind = 'commit' order by seq, id"


def session(*calls):
    transcript = Claude().user("Commit it")
    for command, output in calls:
        transcript.bash(command, output, error=output.startswith(("Exit code", "Blocked")))
    return transcript


@pytest.mark.parametrize(
    ("command", "subject"),
    [
        ("git commit -qam 'Fix it'", "Fix it"),
        ('git add . && git commit -q -m "Say \\"hi\\"" -m Body', 'Say "hi"'),
        ("git commit -q --message='Two\nlines  \n\nBody'", "Two lines"),
        ("git commit -q -m \"$(cat <<'EOF'\nIt's $5 (or so)\n\nBody\nEOF\n)\"", "It's $5 (or so)"),
        ("git commit -q -F - <<EOF && echo done\nFix it\n\nOn $(date)\nEOF", "Fix it"),
        ("printf 'Fix it\\n' | git commit -qF-", "Fix it"),
        ("cat > /tmp/m <<'E'\nFix it\nE\ngit commit -q -F /tmp/m", "Fix it"),
        ('V=1.2; sudo -u me env A=b git -C api -c a=b commit -qm "Release $V"', "Release 1.2"),
        ("bash -lc 'git commit -q --amend -m \"Café ☕\"'", "Café ☕"),
        ("git merge -q --no-ff topic -m 'Merge it'", "Merge it"),
    ],
)
def test_a_quiet_commit_is_known_by_its_subject(app, command, subject):
    app.add(session((command, "")))
    assert app.rows(MADE) == [(None, subject)]
    assert app.column(ARTIFACTS) == [subject]


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("git commit -qm Fix", "Exit code 1\nlint found 2 problems"),
        ("git commit -qm Fix; git log --oneline", "nothing to commit\n1a2b3c4 Fix"),
        ("git commit -m Fix | tail", "husky - pre-commit script failed (code 1)"),
        ("git commit -qm Fix; true", "fatal: Unable to create '.git/index.lock': File exists."),
        ("git commit -qm Fix", "Blocked by a hook"),
        ("npm test && git commit -qm Fix", "Exit code 1\n1 failed"),
        ("npm test && git commit -qm Fix; ls", "1 failed"),
        ("if false; then git commit -qm Fix; fi", ""),
        ("git commit --dry-run -m Fix", ""),
        ("echo 'git commit -m Fix'", "git commit -m Fix"),
        ("git merge topic -m Fix", "Updating 1a2b3c4..5d6e7f8\nFast-forward"),
        ("git log --oneline", "1a2b3c4 Fix"),
        ('git commit -qm "Fix $(date)"', ""),
    ],
)
def test_what_made_no_known_commit_has_no_row(app, command, output):
    app.add(session((command, output)))
    assert app.rows(MADE) == []


@pytest.mark.parametrize(
    ("calls", "commit"),
    [
        ([("git commit -m Fix && false", "Exit code 1\n[main 1a2b3c4] Fix")], "1a2b3c4"),
        ([("git commit -qm Fix && git rev-parse HEAD", FULL)], FULL),
        ([("git commit -qm Fix && git push", "   0000000..1a2b3c4  main -> main")], "1a2b3c4"),
        ([("git commit -qm Fix && git push", "Exit code 1\nerror: failed to push some")], None),
        ([("make && git commit -qm Fix; git log --oneline", "1a2b3c4 (HEAD) Fix")], "1a2b3c4"),
        ([("git commit -qm Fix", ""), ("git show", f"commit {FULL}\nDate: 1\n\n    Fix")], FULL),
        ([("git commit -qm Fix", ""), ("git rev-parse --short HEAD", "1a2b3c4")], "1a2b3c4"),
        ([("git commit -qm Fix", ""), ("git log --oneline", "1a2b3c4 Fix\n5d6e7f8 Fix")], None),
        ([("git commit -qm Fix", ""), ("git log --oneline", "1a2b3c4 Fix more")], None),
        ([("git commit -qm Fix", ""), ("git pull -r; git log --oneline", "1a2b3c4 Fix")], None),
        ([("git commit -qm Fix", ""), ("git switch main; git rev-parse HEAD", FULL)], None),
        ([("git commit -qm Fix", ""), ("git -C ../web rev-parse HEAD", FULL)], None),
    ],
)
def test_a_hash_is_taken_only_where_it_is_sure(app, calls, commit):
    app.add(session(*calls))
    assert app.rows(MADE) == [(commit, "Fix")]
    assert app.column(ARTIFACTS) == [commit or "Fix"]


def test_one_command_makes_several_commits(app):
    command = "git commit -qm A && git commit -m B && git cherry-pick x y"
    app.add(session((command, "[main 1111111] B\n[main 2222222] X\n[main 3333333] Y")))
    assert app.rows(MADE) == [(None, "A"), ("1111111", "B"), ("2222222", "X"), ("3333333", "Y")]


def test_the_message_comes_from_a_file_that_the_session_wrote(app):
    transcript = session().call("Write", {"file_path": "/code/api/m", "content": "Fix\n\nBody"})
    app.add(transcript.bash("git commit -q -F m", ""))
    assert app.rows(MADE) == [(None, "Fix")]


def test_a_poll_gives_the_hash_of_a_commit_that_ran_in_the_background(app):
    transcript = session(("git commit --amend", "Command running in background with ID: b1"))
    transcript.call("BashOutput", {"bash_id": "b12"}, "[main 5d6e7f8] Other")
    app.add(transcript.call("BashOutput", {"bash_id": "b1"}, "[main 1a2b3c4] Fix"))
    assert app.rows(MADE) == [("1a2b3c4", "Fix")]


def test_a_hash_that_comes_in_a_later_ingest_replaces_the_subject(app):
    transcript = session(("git commit -qm 'Fix (a'", ""))
    app.add(transcript)
    assert "Fix (a" in app.run("summarize", transcript.id).output
    app.add(transcript.bash("git log --oneline", "1a2b3c4 Fix (a"))
    assert app.column(ARTIFACTS) == ["1a2b3c4"]
    app.run("check")
