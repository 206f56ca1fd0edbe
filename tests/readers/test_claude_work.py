"""Claude Code's calls, forks, folders and costs."""

import json

import pytest

from harness import Sessionette
from sessionette_ingest.readers.claude import ClaudeReader, prompts
from sessionette_ingest.readers.claude.inheritance import Inheritance
from transcripts import Claude, uuid


def costs(app, session):
    return app.column(
        "select round(agent_cost_usd, 6) from usage where session_id = ? order by timestamp",
        session.id,
    )


def test_a_result_ahead_of_its_call_is_joined_to_it(app):
    session = Claude().user("go").bash("make", "Exit code 2\nboom", error=True)
    call = session.records.pop(1)
    app.add(session)
    assert app.messages()[1:] == [("context", "Exit code 2\nboom")]
    session.records.append(call)
    app.add(session)
    assert app.messages() == [("prompt", "go")]
    assert app.calls("seq, status, exit_code, output") == [(3, "error", 2, "Exit code 2\nboom")]


def test_a_lost_calls_result_is_not_joined_to_a_later_call_of_the_same_number(app):
    app.add(Claude().user("go").result("old", id="call_0").use("Bash", {}, id="call_0"))
    assert app.calls("status, output") == [("unknown", None)]
    assert app.messages()[1:] == [("context", "old")]


def test_a_call_that_never_ran_for_want_of_approval_is_denied(app):
    denied = [
        "This command requires approval",
        "This Bash command contains multiple operations. These parts require approval: a\nb",
        "This command uses shell operators that require approval for safety",
        "Compound commands with cd and git require approval to prevent attacks",
        "Command contains $() command substitution",
        "Contains simple_expansion",
        "Output redirection to '/x' was blocked. For security, Claude Code may only write…",
        "Claude requested permissions to edit /a/.bashrc which is a sensitive file.",
        "Permission to use Bash has been auto-denied (prompts unavailable).",
        "Permission to use Bash with command a\nb has been denied.",
        "PreToolUse:Bash hook error: [guard.sh]: no",
        "Tool permission request failed: Error: Stream closed",
    ]
    failed = [
        "Exit code 1\nThis command requires approval",
        "deploy: this stage requires approval",
        "Permission denied (publickey).",
        "Contains 3 errors\nline 1",
    ]
    session = Claude().user("go")
    for output in denied + failed:
        session.bash("make", output, error=True)
    app.add(session.bash("cat log", denied[0]))
    assert app.calls("output, status") == [
        *((output, "denied") for output in denied),
        *((output, "error") for output in failed),
        (denied[0], "ok"),
    ]


def forked(**shape):
    """Return a session and its fork, where the original went on after the fork had ended."""
    original = Claude().user("count").bash("ls").reply("42").cost(2, requests=2)
    fork = original.fork_session("sell", **shape).reply("32").cost(9, requests=3)
    return original.user("buy").reply("52").cost(5, requests=3), fork


@pytest.mark.parametrize("shape", [{}, {"queued": False}, {"marked": False}])
@pytest.mark.parametrize("step", [1, -1])
def test_going_on_in_a_forked_session_leaves_it_the_original(app, shape, step):
    original, fork = forked(**shape)
    for session in (original, fork)[::step]:
        app.add(session)
    assert app.rows("select id, parent_id, relation from sessions order by started_at") == [
        (original.id, None, None),
        (fork.id, original.id, "fork"),
    ]
    assert app.rows(
        "select session_id, text from messages where kind = 'prompt' order by timestamp"
    ) == [(original.id, "count"), (fork.id, "sell"), (original.id, "buy")]
    assert costs(app, original) == [1, 1, 3]
    app.run("check")


@pytest.mark.parametrize("step", [1, -1])
def test_a_newer_reader_gives_copied_rows_back_corrected(app, tmp_path, monkeypatch, step):
    sessions = forked()
    with monkeypatch.context() as older:
        older.setattr(ClaudeReader, "version", ClaudeReader.version - 1)
        older.setattr(Inheritance, "take", lambda *_: None)
        older.setattr(prompts, "_as_typed", lambda text: text.replace("count", "wrapped count"))
        older.setattr("sessionette_ingest.readers.claude.costs.share_out", lambda *_: None)
        paths = [session.save(app.home) for session in sessions]
        app.ingest()
    assert app.value("select id from sessions where parent_id not null") == sessions[0].id
    for path in paths[::step]:
        app.ingest(path)
    fresh = Sessionette(app.home, tmp_path / "fresh.db")
    fresh.ingest()
    assert app.content() == fresh.content()


def test_a_fork_costs_what_it_added_to_its_parents_total(app):
    original, fork = forked()
    app.add(fork)
    assert costs(app, fork) == [3, 3, 3]  # by its tokens, as nothing better is known
    app.add(original)
    assert costs(app, fork) == [7]
    assert app.value("select count(*) from usage") == 4


def test_a_running_total_is_shared_among_the_requests_that_it_counts(app):
    large = {"input_tokens": 30, "output_tokens": 15}
    session = Claude().user("go").reply("killed").reply("a").reply("b", usage=large)
    session.cost(8, requests=4, model="claude-opus-4-7[1m]").cost(8, requests=4)
    session.reply("c").cost(9, requests=5).reply("counted afresh").cost(12, 1, startTime=2)
    session.reply("guessed").cost(20, 2, startTime=2, hasUnknownModelCost=True)
    app.add(session.reply("still running"))
    assert costs(app, session) == [None, 2, 6, 1, 12, None, None]


def test_each_model_has_its_own_total_and_none_gets_a_request_made_up(app):
    used = {name: {"costUSD": usd} for name, usd in [("big", 4), ("small", 1), ("titler", 2)]}
    session = Claude().user("go").reply("a", model="big").reply("b", model="small")
    app.add(session.cost(7, requests=3, modelUsage=used))
    assert costs(app, session) == [4, 1]


def test_a_fast_request_has_a_larger_share_of_the_total(app):
    fast = {"input_tokens": 10, "output_tokens": 5, "speed": "fast"}
    session = Claude().user("go").reply("a").reply("b", usage=fast).cost(3, requests=2)
    app.add(session)
    assert costs(app, session) == [1, 2]


def test_fast_mode_is_a_tier(app):
    session = Claude().user("go")
    for stated in ({"speed": "fast"}, {"speed": "standard"}, {"service_tier": "priority"}):
        session.reply("a", usage={"output_tokens": 1, "service_tier": "standard"} | stated)
    app.add(session)
    assert app.column("select tier from usage order by timestamp") == ["fast", None, "priority"]


def test_a_compactions_request_counts_for_its_session(app):
    session = Claude().user("go").reply("a")
    calls = Claude(start=session.clock)
    calls.chain("attachment", attachment={"type": "model_call", "sent": {"model": "squeezer"}})
    came = {"usage": {"input_tokens": 700, "output_tokens": 80}}
    calls.user("Summarise", isMeta=True).chain("attachment", attachment={"came": came})
    app.add(session)
    path = app.projects / session.id / "subagents/model-calls/calls.jsonl.record"
    path.parent.mkdir(parents=True)
    path.write_text("".join(f"{json.dumps(record)}\n" for record in calls.records))
    app.ingest()
    assert app.rows("select id, input_tokens, message_count from sessions") == [
        (session.id, 710, 2)
    ]
    assert app.value("select output_tokens from usage where model = 'squeezer'") == 80
    kept = path.read_bytes()
    path.unlink()
    (app.projects / session.name).unlink()
    app.run("restore", session.id)
    assert path.read_bytes() == kept


@pytest.mark.parametrize(
    ("project", "cwd", "workspace"),
    [
        ("-code-my-shop", "/code/my.shop/src/cart", "my.shop"),
        ("c--code-shop", "C:\\code\\shop\\src", "shop"),
        ("-code-shop", "/code/other/src", "src"),
    ],
)
def test_a_subagent_without_its_parent_is_in_the_projects_workspace(app, project, cwd, workspace):
    subagent = Claude(uuid(), cwd=cwd, agent="a1").user("list the rules")
    subagent.folder = f".claude/projects/{project}"
    app.add(subagent)
    assert app.value("select workspace from sessions") == workspace


def test_the_windows_stores_desktop_app_is_found(app, monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", str(app.home / "Local"))
    session = Claude().user("from the desktop")
    session.folder = "Local/Packages/Claude_x1/LocalCache/Roaming/Claude/local-agent-mode-sessions"
    app.add(session)
    assert app.messages() == [("prompt", "from the desktop")]
