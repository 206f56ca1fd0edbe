"""Each recipe of docs/recipes.md gives the right answer for a small history that has decoys."""

import re
from datetime import timedelta
from pathlib import Path

import pytest

from transcripts import START, Claude

PAGE = (Path(__file__).parents[1] / "docs" / "recipes.md").read_text("utf-8")
RECIPES = {
    re.sub(r"\W", "_", title.lower()): statement
    for title, statement in re.findall(r"(?s)### ([^\n]+)\n.*?```sql\n(.*?)```", PAGE)
}
PRICES = "[prices.dollar]\ninput = 1000\noutput = 0\n"


@pytest.fixture
def answer(app, request):
    """Takes the names of columns, and runs the recipe that the test is named after."""

    def run(*columns, options=()):
        rows = app.json("query", RECIPES[request.node.name.removeprefix("test_")], *options)
        return [tuple(row[column] for column in columns) for row in rows]

    return run


def at(minutes, **fields):
    return Claude(start=START + timedelta(minutes=minutes), **fields)


def spend(session, dollars):
    return session.reply("done", model="dollar", usage={"input_tokens": dollars * 1000})


def run_tests(session, passing):
    output = "=== 3 passed in 0.1s ===" if passing else "=== 1 failed, 2 passed in 0.1s ==="
    return session.bash("pytest | tail", output)


def test_every_recipe_has_a_test():
    assert len(RECIPES) == PAGE.count("```sql")
    assert {f"test_{name}" for name in RECIPES} <= globals().keys()


def test_the_prompts_that_cost_most(app, answer):
    app.configure(PRICES)
    session = spend(spend(spend(Claude().user("cheap"), 4).user("dear"), 2), 3)
    app.add(session, spend(Claude(session.id, agent="a1").user("a brief"), 9))
    assert answer("prompt", "cost_usd") == [("dear", 5), ("cheap", 4)]


def test_each_person_s_cost_by_month(app, answer):
    app.configure(PRICES)
    march = spend(spend(Claude().user("a"), 1), 2).reply("b", model="unheard-of")
    app.add(march, spend(at(60 * 24 * 31).user("c"), 4), anns := spend(Claude().user("d"), 8))
    app.rows("update sessions set host = iif(id = ?, 'ann', 'bob')", anns.id)
    assert answer("month", "host", "cost_usd", "unpriced_requests") == [
        ("2026-04", "bob", 4, 0),
        ("2026-03", "ann", 8, 0),
        ("2026-03", "bob", 3, 1),
    ]


def test_a_timesheet(app, answer, time_zone):
    time_zone("Pacific/Honolulu")
    app.add(*(at(minute).user("a") for minute in (0, 5, 50)), at(5, cwd="/code/web").user("b"))
    hours = [("2026-03-01", "api", 0.5), ("2026-03-01", "web", 0.25)]
    assert answer("day", "workspace", "hours") == hours


def test_how_long_you_wait_for_an_answer(app, answer):
    session = Claude()
    for seconds in range(10, 110, 10):
        session.user("go").clock += timedelta(seconds=seconds - 1)
        session.reply("done")
    app.add(session.user("never answered"))
    assert answer("turns", "median_seconds", "slow_seconds") == [(10, 50, 90)]


def test_prompts_that_you_keep_typing(app, answer):
    once = Claude().user("explain this module").user("explain this module").user("yes")
    app.add(once.user("Commit and open a PR"), Claude().user("commit and open a PR").user("yes"))
    assert answer("prompt", "sessions") == [("commit and open a pr", 2)]


def test_files_that_every_session_reads(app, answer):
    def reading(*names):
        session = Claude().user("go").edit("/code/api/edited.py")
        for name in names:
            session.call("Read", {"file_path": f"/code/api/{name}"})
        return session

    app.add(reading("Makefile", "a.py", "a.py"), reading("Makefile"))
    assert answer("path", "sessions") == [("/code/api/Makefile", 2)]


def test_which_model_you_interrupt_most(app, answer):
    stopped = Claude().user("a").reply("b", model="rash").user("[Request interrupted by user]")
    app.add(stopped.user("c").reply("d", model="rash"), Claude().user("e").reply("f", model="calm"))
    assert answer("model", "turns", "percent") == [("rash", 2, 50), ("calm", 1, 0)]


def test_when_a_topic_came_up(app, answer):
    app.add(Claude().user("a flaky test").user("timeouts"), Claude().user("other").reply("flaky"))
    found = answer("month", "sessions", "prompts", options=("-p", "words", "flaky OR timeout"))
    assert found == [("2026-03", 1, 2)]


def test_changes_that_were_not_checked(app, answer):
    checked = run_tests(Claude().user("a").edit("/code/api/a.py"), True).edit("/code/api/a.md")
    too_early = run_tests(Claude().user("b").edit("/code/api/b.py"), True).edit("/code/api/c.py")
    delegated = Claude().user("c").edit("/code/api/d.py")
    app.add(checked, too_early, delegated, run_tests(at(1, id=delegated.id, agent="a1"), True))
    assert answer("session_id", "path") == [(too_early.id, "/code/api/c.py")]


def test_sessions_whose_last_check_failed(app, answer):
    mended = run_tests(run_tests(Claude().user("a"), False), True)
    broken = run_tests(run_tests(Claude().user("b"), True), False).bash("ls")
    app.add(mended, broken)
    assert answer("session_id", "program") == [(broken.id, "pytest")]


def test_files_that_change_together(app, answer):
    first = Claude().user("one").edit("/a").edit("/a").edit("/b").edit("/c")
    app.add(first.user("two").edit("/b").edit("/a").user("three").edit("/c"))
    assert answer("path", "together_with", "turns") == [("/a", "/b", 2)]


def test_two_sessions_in_one_file(app, answer):
    first, soon, late = (at(minute).user("go").edit("/a").edit("/a") for minute in (0, 5, 30))
    app.add(first, soon, late, at(1).user("go").edit("/b"))
    assert answer("path", "other_session", "session_id") == [("/a", first.id, soon.id)]


def test_commits_whose_lines_did_not_last(shop, answer):
    assert answer("subject", "agent_lines", "lines_gone") == [("Add the cart", 6, 1)]


def test_risky_commands_that_were_not_refused(app, answer):
    refusal = "The user doesn't want to proceed with this tool use. The tool use was rejected."
    session = Claude().user("go").bash("git push").bash("git reset --hard", refusal, error=True)
    app.add(session.bash("sudo rm -rf build").bash("psql -c 'DROP TABLE a'"))
    assert answer("command") == [("psql -c 'DROP TABLE a'",), ("sudo rm -rf build",)]


def test_packages_that_agents_added(app, answer):
    session = Claude().user("go").bash("npm install && npm test").bash("pnpm install left-pad")
    app.add(session.bash("uv add nope", "Exit code 1", error=True).bash("cd a && uv add httpx"))
    assert answer("command") == [("uv add httpx",), ("pnpm install left-pad",)]


def test_changes_outside_the_project(app, answer):
    session = Claude().user("go").edit("/code/api/a.py").edit("/tmp/a").edit("/code/api2/a.py")
    windows = Claude(cwd="C:\\code\\api").user("go").edit("C:\\code\\api\\a.py")
    app.add(session, windows)
    assert answer("path", "edits") == [("/code/api2/a.py", 1)]


def test_sites_that_agents_fetched(app, answer):
    session = Claude().user("see https://named.example/a")
    for url in ("https://a.example/x", "http://a.example", "https://b.example/y/z"):
        session.call("WebFetch", {"url": url})
    app.add(session)
    assert answer("site", "fetches", "sessions") == [("a.example", 2, 1), ("b.example", 1, 1)]
