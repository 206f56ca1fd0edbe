"""Programs, workspaces, resume commands and artifacts."""

import subprocess

import pytest

from sessionette_ingest.archive.programs import program
from sessionette_ingest.archive.resume_command import command_line
from sessionette_ingest.archive.workspaces import workspace_of
from transcripts import Claude


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("uv run pytest -k x", "uv run pytest"),
        ("cd api && CI=1 timeout 60 uv run pytest | tail", "uv run pytest"),
        ("(source .venv/bin/activate && .venv/bin/pytest -x)", "pytest"),
        ('git add -A && git -C api commit -m "a; b"', "git commit"),
        ("python3 -m pytest tests", "python3 -m pytest"),
        ("uv run python scripts/seed.py --all", "uv run python seed.py"),
        ("# build it\nnpm run build:web", "npm run build:web"),
        ("cd api", "cd"),
        ("mise run test:ci -- -v", "mise run test:ci"),
        ("mise exec node@22 -- npm test", "npm test"),
        ("doppler run -p api -c dev -- env CI=1 bun test -- a.ts", "bun test"),
        ("doppler secrets get X", "doppler secrets"),
        ("&& ;", None),
    ],
)
def test_program(command, expected):
    assert program(command) == expected


@pytest.mark.parametrize(
    ("cwd", "name"),
    [
        ("/code/api/", "api"),
        ("C:\\code\\api", "api"),
        ("/code/api/.claude/worktrees/agent-1/src", "api"),
        ("C:\\code\\api\\.worktrees\\fix", "api"),
        ("/code/api-worktrees/fix", "api"),
        ("/home/dev/.codex/worktrees/ab12/api", "api"),
        ("/home/dev/.cursor/worktrees/api/xyz", "api"),
        ("/home/dev/.worktrees/fix", "fix"),
        ("/home/dev/.worktrees/api/fix", "api"),
        ("/home/dev/.codex/worktrees/ab12/api/web", "api"),
        ("/home/dev/.grove/worktrees/api/fix/src", "api"),
        ("C:\\Users\\dev\\.grove\\worktrees\\api\\fix", "api"),
        ("/srv/worktrees/gitlab.example.org/team/api/fix", "api"),
        ("/srv/worktrees/example.org/fix", "example.org"),
        ("/code/api__worktrees/fix", "api"),
        ("/code/api/.gemini/worktrees/fix", "api"),
        ("C:\\code\\OLD", "new"),
        ("/code/OLD", "OLD"),
        ("/code/worktrees", "worktrees"),
        ("/", "/"),
        ("/code/old", "new"),
        ("/clients/acme/api", "acme"),
        ("/clients/acme-2/api", "api"),
    ],
)
def test_workspace(cwd, name):
    assert workspace_of(cwd, {"old": "new", "/clients/acme": "acme"}).name == name


def test_a_resume_command_does_only_what_it_says(tmp_path):
    folder = tmp_path / "it's $(touch x) `touch x`; touch x"
    folder.mkdir()
    line = command_line(["pwd"], str(folder))
    shell = subprocess.run(
        ["sh", "-c", line], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert shell.stdout.strip() == str(folder)
    assert not list(tmp_path.rglob("x"))
    assert command_line(["codex", "resume", "a"], "C:\\it's") == "cd 'C:\\it''s'; codex resume a"
    assert command_line(["codex", "resume", "a"], "/a\nb") == "codex resume a"
    for hostile in ("a; touch x", "--dangerous", "-x", "$HOME"):
        assert command_line(["claude", "--resume", hostile], "/code") is None


def test_artifacts(app):
    session = Claude().user("See (https://example.com/a_(b)), e.g. node.js and /etc/app.conf:12.")
    session.call("Write", {"file_path": "n.py"}, "File created successfully").edit("/abs/e.py")
    session.call("Edit", {"file_path": "failed.py"}, "not found", error=True)
    session.bash("git commit -m x", "[fix/a (root-commit) 1a2b3c4] x").bash(
        "git log", "[main 9999999] y"
    )
    session.bash("gh pr create", "https://example.com/o/r/pull/7\n")
    app.add(session.bash("python export.py --out=out/report.xlsx"))
    assert app.rows("select kind, action, value from artifacts order by seq, id") == [
        ("url", "mention", "https://example.com/a_(b)"),
        ("file", "mention", "/etc/app.conf"),
        ("file", "add", "/code/api/n.py"),
        ("file", "edit", "/abs/e.py"),
        ("commit", "create", "1a2b3c4"),
        ("pull_request", "create", "https://example.com/o/r/pull/7"),
        ("file", "mention", "/code/api/out/report.xlsx"),
    ]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("grep -R flock . && go test ./...", "go test"),
        ("GOCACHE=$(pwd)/.cache go test ./...", "go test"),
        ("git stash && uv run pytest; git stash pop", "uv run pytest"),
        ("cat > notes.md <<'E'\ngo test ./...\nE", "cat"),
        ("rm -rf build && go test", "rm"),
    ],
)
def test_a_line_that_looks_around_before_a_check_is_named_for_the_check(command, expected):
    assert program(command) == expected
