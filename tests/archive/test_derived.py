"""Programs, workspaces, resume commands, artifacts and costs."""

import subprocess
from datetime import UTC, datetime

import pytest
from genai_prices import Usage, calc_price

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


@pytest.mark.parametrize("model", ["claude-opus-4-6", "gpt-5.5", "deepseek-v4-flash"])
@pytest.mark.parametrize("uncached", [1000, 300_000])
@pytest.mark.parametrize("when", ["2026-03-01T12:00", "2026-10-01T12:00", "2026-10-01T02:00"])
def test_cost_equals_the_price_librarys_own(app, model, uncached, when):
    moment = datetime.fromisoformat(when).replace(tzinfo=UTC)
    usage = {"input_tokens": uncached, "output_tokens": 700, "cache_read_input_tokens": 9000}
    usage |= {
        "cache_creation_input_tokens": 500,
        "cache_creation": {"ephemeral_1h_input_tokens": 200},
    }
    app.add(Claude(start=moment).reply("x", model=model, usage=usage))
    counts = Usage(
        input_tokens=uncached + 9500,
        output_tokens=700,
        cache_read_tokens=9000,
        cache_write_tokens=500,
        cache_write_1h_tokens=200,
    )
    expected = calc_price(counts, model, genai_request_timestamp=moment).total_price
    assert app.value("select cost_usd from usage") == pytest.approx(float(expected))


def test_an_unpriced_model_has_no_cost_and_is_named(app):
    app.add(
        Claude().reply("x", model="home-made"),
        Claude().reply("x", model="anthropic/claude-opus-4-7"),
    )
    assert app.column("select cost_usd from sessions order by id") == [
        None,
        pytest.approx(0.000175),
    ]
    assert app.json("query", "overview")[0]["unpriced_models"] == "home-made"
    assert app.json("status")["unpriced_models"] == [{"model": "home-made", "requests": 1}]
