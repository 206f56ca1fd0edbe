"""Cost by commit, and the agents' share of lines."""

import pytest

from linked_work import code
from transcripts import Claude

COST_QUERIES = ("cost_by_commit", "cost_by_pull_request", "cost_by_branch")


def rows(app, query, **filters):
    options = (word for pair in filters.items() for word in ("-p", *pair))
    return app.json("query", query, "--no-sync", *options)


def pairs(app, query, key, value="cost_usd"):
    return {row[key]: row[value] for row in rows(app, query)}


def total(app, query, **filters):
    return sum(row["cost_usd"] or 0 for row in rows(app, query, **filters))


def spent(app, condition):
    return app.value(f"select sum(cost_usd) from turns where {condition}")


def test_a_turn_is_split_by_lines_and_a_squash_takes_its_original_and_subagent(app, shop):
    first, second = app.column(
        "select cost_usd from turns where session_id = ? order by seq", shop.cart.id
    )
    tax = spent(app, "branch = 'tax'")
    assert app.value("select agent_lines from commits where hash = ?", shop.original) == 4
    assert pairs(app, "cost_by_commit", "hash") == pytest.approx(
        {shop.cart_commit: first * 6 / 8, shop.price_commit: first * 2 / 8}
        | {shop.squash: tax, None: second},
        abs=1e-6,
    )
    assert pairs(app, "cost_by_pull_request", "subject") == pytest.approx(
        {"Add tax (#94)": tax, "(no pull request)": first, "(uncommitted)": second}
    )
    assert pairs(app, "cost_by_branch", "branch", "uncommitted_usd") == pytest.approx(
        {"main": second, "tax": 0}
    )


def test_a_merged_pull_request_is_named_by_its_merge(app, shop):
    app.add(shop.write(Claude(cwd=str(shop.repo.root), branch="stock").user("go"), "stock", 3))
    shop.repo.git("checkout", "-q", "-b", "stock")
    shop.repo.commit("Count stock", {"stock.py": code("stock", 3)})
    shop.repo.git("checkout", "-q", "main")
    shop.repo.git("merge", "--no-ff", "-m", "Merge pull request #95 from acme/stock", "stock")
    app.run("link")
    assert pairs(app, "cost_by_pull_request", "pull_request", "subject")[95] == "acme/stock"


def test_a_turn_that_only_commits_is_that_commits(app, shop):
    made = shop.repo.commit("Write the notes down", {"notes.md": "by hand\n"})
    session = Claude(cwd=str(shop.repo.root), branch="notes", start=shop.repo.clock).user("commit")
    app.add(session.bash("git commit -m 'Write the notes down'", f"[main {made[:7]}] Write the"))
    app.run("link")
    assert pairs(app, "cost_by_commit", "hash")[made] == pytest.approx(
        spent(app, "branch = 'notes'")
    )


@pytest.mark.parametrize("query", COST_QUERIES)
def test_cost_adds_up_under_every_filter(app, shop, query):
    middle = app.column("select timestamp from usage order by 1")[1]
    filters = {"branch": "tax", "workspace": "shop", "source": "claude", "model": "claude-opus-4-7"}
    for key, value in (filters | {"since": middle, "until": middle}).items():
        expected = total(app, "cost_by_model", **{key: value})
        assert expected > 0
        assert total(app, query, **{key: value}) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("query", COST_QUERIES)
def test_cost_adds_up_for_every_agent_when_nothing_is_linked(demo, query):
    expected = demo.value("select sum(cost_usd) from usage")
    assert total(demo, query) == pytest.approx(expected, abs=1e-4)


def test_shares_count_a_squashed_line_once_and_a_removed_line_as_gone(app, shop):
    expected = {"agent_lines": 12, "agent_percent": 60.0, "surviving_lines": 11}
    for query in ("agent_lines_by_week", "agent_lines_by_agent", "agent_lines_by_model"):
        (row,) = rows(app, query)
        assert expected.items() <= row.items()
    shop.repo.commit("Trim", {"tax.py": code("tax", 1)})
    app.run("link")
    assert pairs(app, "surviving_lines", "repository", "surviving_lines") == {"shop": 8}


def test_a_filter_narrows_the_agents_lines_and_not_the_whole(app, shop):
    (row,) = rows(app, "agent_lines_by_week", branch="tax")
    assert (row["agent_lines"], row["lines_added"]) == (4, 20)


def test_stats_show_commits_or_say_how_to(app, shop, demo):
    assert "Add tax (#94)" in app.run("stats").stdout
    assert "sessionette link" in demo.run("stats", "--no-sync").stdout
