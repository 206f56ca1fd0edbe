from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness import Sessionette
from sessionette import Archive
from transcripts import START, Claude, Codex


@pytest.fixture(scope="module")
def three(tmp_path_factory):
    folder = tmp_path_factory.mktemp("three")
    alpha = Claude(cwd="/Code/Äpi").user("alpha kiwi").think("ponder").edit("src/a.py")
    alpha.call("Read", {"file_path": "docs/b.md"}, "mango").title("alpha")
    alpha.branch, alpha.clock = "fix/late", START + timedelta(days=10)
    alpha.user("lemon Kiwi").reply("x", model="claude-haiku-4-5")
    beta = Claude(cwd="C:\\work\\web", start=START + timedelta(days=5)).user("beta lemon")
    beta.edit("docs\\b.md").bash("git push -f", "Exit code 1", error=True).reply("kiwi").title(
        "beta"
    )
    for transcript in (alpha, beta, Codex().prompt("gamma").reply("kiwis mango")):
        transcript.save(folder)
    app = Sessionette(folder, folder / "archive.db")
    app.ingest(folder)
    app.alpha = alpha.id
    return app


def titles(app, *arguments):
    return " ".join(sorted(found["title"] for found in app.json("search", *arguments)["results"]))


@pytest.mark.parametrize(
    ("words", "filters", "expected"),
    [
        ("kiwi", [], "alpha beta gamma"),
        ("kiwi", ["workspace:WEB"], "beta"),
        ("kiwi", ["workspace:äP*"], "alpha"),
        ("", ["workspace:web", "workspace:api"], "beta gamma"),
        ("", ["project:code/äp"], "alpha"),
        ("", ["project:C:\\Work\\"], "beta"),
        ("", ["source:codex"], "gamma"),
        ("", ["model:*haiku*"], "alpha"),
        ("", ["tool:edit"], "alpha beta"),
        ("", ["file:b.md"], "alpha beta"),
        ("", ["file:.md"], ""),
        ("", ["file:*.md", "tool:Edit"], "beta"),
        ("", ["file:/Code/Äpi/src/"], "alpha"),
        ("", ["is:error"], "beta"),
        ("", ["is:error", "tool:Edit"], ""),
        ("", ["program:git*"], "beta"),
        ("", ["branch:fix/*"], "alpha"),
        ("", ["branch:fix/*", "tool:Edit"], ""),
        ("lemon", ["branch:main"], "beta"),
        ("lemon", ["until:2026-03-07"], "beta"),
        ("lemon", ["since:2026-03-08"], "alpha"),
        ("ponder", ["since:2026-03-08"], ""),
        ("", ["since:2026-03-03", "until:2026-03-11"], "beta"),
        ("mango", ["in:output"], "alpha"),
        ("kiwi", ["in:reply"], "beta gamma"),
        ("ponder", ["in:thinking"], "alpha"),
    ],
)
def test_a_filter_means_the_same_as_a_flag_and_in_the_query(three, words, filters, expected):
    flags = [part for text in filters for part in f"--{text}".split(":", 1)]
    assert titles(three, words, *flags) == expected
    assert titles(three, words, *filters) == expected


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["kiwi NOT mango"], "beta"),
        (["kiwi NOT tool:Read"], "beta gamma"),
        (["NOT branch:fix/* NOT source:codex"], "beta"),
        (['kiwi "lemon kiwi"'], "alpha"),
        (["lemon 2026-03-07"], "beta"),
        (['"2026-03-07"'], ""),
        (["--exact", "beta lem"], "beta"),
        (["--exact", "lemon beta"], ""),
        (["--case-sensitive", "Kiwi"], "alpha"),
        (["--all-words", "kiwi lemon"], "alpha"),
        (["--exclude-thinking", "ponder"], ""),
        (["--exclude-tool-results", "mango"], "gamma"),
        (["--stage", "1", "mango"], ""),
        (["--stage", "1", "lemon"], "beta"),
        (["--stage", "2", "iwi"], "alpha beta gamma"),
    ],
)
def test_matching_options(three, arguments, expected):
    assert titles(three, *arguments) == expected


def test_a_session_id_is_that_session(three):
    assert (
        titles(three, three.alpha) == titles(three, "kiwi", "--session", three.alpha[:8]) == "alpha"
    )


def test_aliases_and_defaults_come_from_both_configurations(three, app):
    (app.home / ".claude").mkdir()
    (app.home / ".claude" / "chs_config.json").write_text(
        '{"workspace_aliases": {"front": ["web"]}, "defaults": {"depth": "summary", "limit": 1}}'
    )
    app.configure("[workspace_aliases]\nback = ['api']\n[defaults]\nlimit = 2")
    assert titles(three, "--workspace-alias", "front", "--workspace-alias", "back") == "beta gamma"
    assert [found["hits"] for found in three.json("search", "kiwi")["results"]] == [[], []]
    assert "front, back" in three.run("search", "--workspace-alias", "x", code=2).stderr
    assert "7 days ago" in three.run("search", "since:whenever", code=2).stderr


def test_an_unknown_source_is_named(three):
    told = three.run("search", "source:nope", code=2).stderr
    assert "Unknown source `nope`. Use one of: " in told
    assert "claude, claude-ai, " in told
    assert titles(three, "source:CO*") == "gamma"


def test_stray_subagents_neither_skew_a_facet_nor_leave_a_day_empty(app):
    stray = Claude(agent="a1", start=START + timedelta(days=3)).user("brief")
    app.add(*(s.bash("ls", error=True) for s in (Claude().user("mine"), stray)))
    facets = app.json("search")["facets"]
    assert [facets[name][0]["count"] for name in ("tool", "errors")] == [1, 1]
    assert titles(app, "tool:Bash") == titles(app, "is:error") == "mine"
    assert titles(app, "tool:Bash is:subagent") == "brief"
    assert titles(app, "since:2026-03-05 until:2026-03-05") == "brief"


PIECES = [*"\"'*^:()[]{}%_\\-+. \0\ud800", "NOT ", "AND", "NEAR(", "kiwi", "tool:", "in:", "file:"]
PIECES += ["session:", "branch:", "between ", " and ", "99999 years ago", "0000-00-00", "in may "]


@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=12).map("".join), st.booleans()
)
@settings(max_examples=400)
def test_no_string_makes_search_raise(three, query, exact):
    results = Archive(three.db).search(query, exact=exact, sync=False)
    assert 0 <= len(results.results) <= results.total <= 3


def test_nor_does_a_very_long_one(three):
    for query in ("kiwi " * 5000, "x-" * 50_000, " ".join(f"w{n}" for n in range(3000))):
        assert Archive(three.db).search(query, sync=False).total <= 3
