"""Searching for a commit, a pull request or a line."""

from datetime import timedelta

import pytest

import sessionette
from linked_work import PULL_REQUEST, code
from sessionette.agents.mcp_tools import HistoryTools
from transcripts import Claude
from transcripts.base import START


def found(app, *query):
    answer = app.json("search", *query)
    return answer["plan"]["reference"], [result["session_id"] for result in answer["results"]]


def test_a_hash_puts_its_author_ahead_of_a_session_that_mentions_it(app, shop):
    short = shop.cart_commit[:7]
    mention = Claude().user(f"why is {short} so slow? look at {short}")
    app.add(mention)
    for query in (short, short.upper(), shop.cart_commit):
        assert found(app, query) == (f"commit {short} (Add the cart)", [shop.cart.id, mention.id])
    assert found(app, f'"{short}"') == (None, [mention.id])
    assert found(app, short, "--branch=tax")[1] == []
    assert f"Understood as commit {short} (Add the cart)" in app.run("search", short).stdout


def test_a_commit_without_a_session_says_so(app, shop):
    description, sessions = found(app, shop.by_hand)
    assert description.endswith("(Tidy), but found no session behind it")
    assert not sessions


def test_a_printed_hash_needs_no_link(app):
    session = Claude().user("go").bash("git commit -m Fix", "[main 3f9a2c1] Fix")
    app.add(session)
    assert found(app, "3f9a2c1" + "0" * 33) == ("commit 3f9a2c1", [session.id])


@pytest.mark.parametrize("query", ["#94", "PR 94", PULL_REQUEST, f"{PULL_REQUEST}/files#top"])
def test_a_pull_request_finds_who_opened_it_and_who_wrote_it(app, shop, query):
    answer = app.json("search", query)
    assert answer["plan"]["reference"].startswith("pull request #94")
    (result,) = answer["results"]
    assert result["session_id"] == shop.tax.id
    assert [hit["reason"] for hit in result["hits"]][:2] == ["opened it", "wrote lines of a commit"]


@pytest.mark.parametrize(
    "query",
    ["#9", "https://github.com/acme/blog/pull/94", "localhost:8080", "deadbeef", "~x:1", "/:1"],
)
def test_what_names_nothing_is_only_text(app, shop, query):
    assert found(app, query)[0] is None


@pytest.fixture
def later(app, shop):
    """A session that adds a sixth line to the cart, which is not committed."""
    line, path = "discount = lookup_discount_for(customer, season)\n", shop.repo.root / "cart.py"
    last = code("cart", 5).splitlines(keepends=True)[-1]
    session = Claude(cwd=str(shop.repo.root), start=START + timedelta(hours=2)).user("discounts")
    app.add(session.edit(str(path), last, last + line))
    shop.repo.write("cart.py", code("cart", 5) + line)
    return session


def test_a_line_finds_its_author_from_any_folder(app, shop, later, monkeypatch):
    assert found(app, "cart.py:2") == ("line 2 of cart.py", [shop.cart.id])
    monkeypatch.chdir(shop.repo.root)
    assert found(app, "./cart.py:6:14") == ("line 6 of ./cart.py", [later.id])
    assert found(app, "cart.py:1-99")[1] == [shop.cart.id, later.id]
    assert "since no edit explains line 50" in found(app, "cart.py:50")[0]
    assert later.id in app.run("resume", "--print", "cart.py:6").stdout


def test_a_line_links_its_repository_first(app, shop):
    session = shop.write(Claude(cwd=str(shop.repo.root)).user("add stock"), "stock", 3)
    app.add(session)
    shop.repo.commit("Add stock", {"stock.py": code("stock", 3)})
    query = f"{shop.repo.root / 'stock.py'}:2"
    assert found(app, query) == (f"line 2 of {query[:-2]}", [session.id])


def test_python_and_mcp_trace_lines_too(app, shop, later):
    by_python = sessionette.Archive(app.db).search("cart.py:6").as_json()
    for answer in (by_python, HistoryTools(app.db, sync=False).search("cart.py:6")):
        assert answer["plan"]["reference"] == "line 6 of cart.py"
        assert [result["session_id"] for result in answer["results"]] == [later.id]
