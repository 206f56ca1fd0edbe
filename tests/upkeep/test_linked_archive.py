"""What merge, forget, salvage and check do with commits and their credits."""

import pytest

from harness import Sessionette
from linked_work import code
from repositories import Repo
from sessionette_ingest.archive.connection import PAGE_BYTES
from transcripts import Claude

TABLES = ("commits", "commit_sessions", "_credits", "_survivors")


@pytest.fixture
def other(app, tmp_path):
    return Sessionette(app.home, tmp_path / "other.db")


def links(archive):
    calls = archive.rows(
        "select hash, session_id, seq, path, lines, surviving_lines from commit_calls"
    )
    return [set(calls), *(set(archive.rows(f"select * from {table}")) for table in TABLES)]


def lines(archive):
    return archive.rows("select sum(agent_lines), sum(surviving_lines) from commits where in_head")


def test_merge_carries_commits_once_and_no_clone(app, shop, other):
    for added in (5, 0):
        assert other.json("merge", app.db)["merged"][0]["commits_added"] == added
        assert links(other) == links(app)
    assert not other.rows("select * from _clones") + other.rows("select * from _clone_commits")
    other.run("check")


def test_merged_commits_survive_a_link_of_a_namesake_and_of_their_own(app, shop, other, tmp_path):
    other.run("merge", app.db)
    namesake = Repo(tmp_path / "elsewhere" / "shop")
    namesake.commit("Unrelated", {"a.txt": "a\n"})
    other.run("link", "--no-sync", namesake.root)
    assert all(theirs <= ours for theirs, ours in zip(links(app), links(other), strict=True))
    other.run("link", "--no-sync", shop.repo.clone(tmp_path / "copy").root)
    assert lines(other) == [(12, 11)]
    assert other.value("select count(distinct repository) from commits") == 2


def test_a_merged_repository_does_not_join_a_namesake(app, shop, other, tmp_path):
    namesake = Repo(tmp_path / "elsewhere" / "shop")
    namesake.commit("Unrelated", {"a.txt": "a\n"})
    other.ingest(Claude().user("hello").save(tmp_path / "store"))
    other.run("link", "--no-sync", namesake.root)
    other.run("merge", app.db, "--as", "ann")
    counts = dict(other.rows("select repository, count(*) from commits group by 1"))
    assert counts == {"shop": 1, "ann/shop": 5}


@pytest.mark.parametrize("step", [1, -1])
def test_the_newer_head_decides_in_either_order(app, shop, other, tmp_path, step):
    app.run("maintain", "--backup", tmp_path / "older.db")
    shop.repo.git("reset", "-q", "--hard", shop.price_commit)
    shop.repo.commit("Add tax again", {"tax.py": code("tax", 4), "cart.py": code("cart", 2)})
    app.run("link")
    other.run("merge", *[tmp_path / "older.db", app.db][::step])
    assert lines(other) == lines(app) == [(12, 8)]


def test_a_merged_line_keeps_the_author_that_it_has(app, shop, other):
    other.run("merge", app.db)
    app.rows("update _credits set key = (select max(key) from _credits)")
    before = links(other)
    other.run("merge", app.db)
    assert links(other) == before


def test_an_excluded_project_brings_no_commit(app, shop, other):
    other.configure(f"exclude = ['{shop.repo.root}']")
    other.run("merge", app.db)
    assert not any(links(other))


@pytest.mark.parametrize(
    "damage",
    [
        "update commits set hash = '--output=x' where subject = 'Tidy'",
        "update commits set authored_at = 'soon'",
        "update commits set lines_added = -1",
        "update _credits set numbers = '[\"one\"]'",
        "update _credits set evidence = 'rumour'",
        "update _survivors set lines = 1e30",
        "drop table _survivors",
    ],
)
def test_one_bad_value_rejects_the_whole_file(app, shop, other, damage):
    app.rows(damage)
    assert "Nothing was taken" in other.run("merge", app.db, code=1).stderr
    assert not any(links(other))
    assert not other.rows("select * from sessions")


def test_forget_takes_a_sessions_credit_for_good(app, shop, other):
    app.run("maintain", "--backup", other.db)
    app.run("forget", "--yes", shop.tax.id)
    for command in (["check"], ["merge", other.db], ["link"]):
        app.run(*command)
        assert lines(app) == [(8, 7)]
    for table in app.column("select name from pragma_table_list where type = 'table'"):
        if table not in ("_stamps", "source_files"):  # these keep its file from being read again
            assert shop.tax.id not in repr(app.rows(f"select * from {table}")), table
    assert b"tax.py" not in app.db.read_bytes()


def test_forgetting_all_of_its_sessions_takes_a_repository_along(app, shop):
    app.run("forget", "--yes", "--workspace", "shop")
    assert not any(links(app))
    assert not app.rows("select * from _clones")
    assert b"Add the cart" not in app.db.read_bytes()
    app.run("check")


def test_check_finds_wrong_credit_and_reindexing_mends_it(app, shop):
    before = links(app)
    app.rows("update commit_sessions set lines = 99")
    assert "commit_sessions" in app.run("check", code=1).output
    app.run("maintain", "--reindex")
    assert links(app) == before


@pytest.mark.parametrize("table", [*TABLES, "_clones", "_clone_commits", "commit_calls", "edits"])
def test_salvage_and_link_bring_back_a_damaged_table(app, shop, other, table):
    before = links(app)
    page = app.value("select rootpage from sqlite_master where name = ?", table)
    with app.db.open("r+b") as file:
        file.seek((page - 1) * PAGE_BYTES)
        file.write(bytes(PAGE_BYTES))
    lost = app.json("maintain", "--salvage", other.db)["lost"]
    assert not lost.keys() & {"edits", "commit_calls", "commit_sessions"}
    other.run("check")
    other.run("link", "--no-sync", shop.repo.root)
    assert links(other) == before
