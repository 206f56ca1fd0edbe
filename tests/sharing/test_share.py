"""Which sessions are shared, and what the command will not do."""

import pytest

from harness import Sessionette
from sessionette import extras
from transcripts import Claude


def ids(archive):
    return set(archive.column("select id from sessions"))


def test_everything_shared_has_the_same_totals(demo, share):
    shared = share(source=demo)
    shared.assert_totals(demo.totals)
    facts = "select id, title is null, relation, parent_id, parent_seq, cost_usd from sessions"
    assert sorted(shared.rows(facts)) == sorted(demo.rows(facts))
    assert shared.json("check")["ok"]


def test_selection_is_literal(app, share):
    both, one = Claude().user("webhook trouble").reply("add a retry"), Claude().user("webhook")
    helper = Claude(both.id, agent="a1").user("look around")
    app.add(both, one, helper)
    assert ids(share("webhook", "retry")) == {both.id, f"{both.id}_a1"}
    assert ids(share("retry", "NOT", "is:subagent")) == {both.id}
    assert ids(share("--session", f"{both.id}_a1")) == {f"{both.id}_a1"}
    for query in ("webhok", "webhook unheard"):
        assert "No session matches" in app.run("share", "x.db", query, "-y", code=1).stderr


@pytest.mark.parametrize("shape", ["new session id", "old session id", "forkedFrom"])
def test_a_fork_goes_without_what_it_inherited(app, share, shape):
    original = Claude().user("about the zebra").bash("ls", "zebra.txt").reply("a zebra")
    original.raw(type="summary", summary="Zebra notes", leafUuid=original.tip).title("My zebra")
    fork = original.fork(shape).user("now the lion").reply("a lion")
    app.add(original, fork)
    shared = share("lion")
    assert b"zebra" not in shared.db.read_bytes().lower()
    assert shared.rows("select id, title from sessions") == [(fork.id, "now the lion")]
    assert shared.tokens() == (10, 5, 0, 0)
    assert share().value("select parent_id from sessions where id = ?", fork.id) == original.id


def test_an_earlier_title_stays_behind(app, share):
    session = Claude().user("go").raw(type="ai-title", aiTitle="Layoff list").title("Chores")
    app.add(session)
    shared = share()
    assert shared.value("select title from sessions") == "Chores"
    assert b"Layoff" not in shared.db.read_bytes()


def test_thinking_and_results_can_be_left_out(app, share):
    session = Claude().user("go").think("a zebra").bash("ls", "zebra.txt", error=True)
    app.add(session.user("<bash-stdout>zebra.txt</bash-stdout>"))
    shared = share("--exclude-thinking", "--exclude-tool-results")
    assert b"zebra" not in shared.db.read_bytes()
    assert shared.calls("command, status") == [("ls", "error")]
    assert shared.tokens() == app.tokens()


def test_it_lists_the_sessions_and_asks(app, tmp_path):
    app.add(session := Claude().user("mail a@b.test"))
    target = tmp_path / "out.db"
    assert session.id in app.run("share", target, input="n\n", code=1).stderr
    rehearsal = app.run("share", target, "--dry-run").stdout
    assert "email ×1" in rehearsal
    assert "No detector finds every secret" in rehearsal
    assert not target.exists()
    app.run("share", target, input="y\n")
    assert ids(Sessionette(app.home, target)) == {session.id}


def test_it_overwrites_nothing_unasked(app, tmp_path):
    app.add(Claude().user("go"))
    (target := tmp_path / "out.db").write_text("precious")
    assert "--force" in app.run("share", target, "--yes", code=1).stderr
    assert target.read_text() == "precious"
    assert "the archive itself" in app.run("share", app.db, "--yes", "--force", code=2).stderr
    assert "Cannot write" in app.run("share", tmp_path / "no" / "a.db", "-y", code=1).stderr


def test_without_its_detector_it_refuses(app, tmp_path, monkeypatch):
    app.add(session := Claude().user("go"))
    monkeypatch.setattr(extras, "find_spec", lambda name: name != "kingfisher_sdk")
    target = tmp_path / "out"
    for command in (
        ("share", target, "-y"),
        ("export", session.id, "--redact", "-o", target),
        ("query", "messages", "--redact", "-o", target),
    ):
        assert '".[share]"' in app.run(*command, code=1).stderr
        assert not target.exists()


def test_a_shared_archive_takes_in_nothing_of_its_reader(app, share):
    app.add(Claude().user("first"))
    shared = share()
    app.add(Claude().user("second"))
    assert shared.json("list")["total"] == 1


def test_a_share_and_a_redacted_export_keep_their_costs(app, share, tmp_path):
    app.configure(
        '[prices."home-made"]\ninput = 1\noutput = 10\n'
        '[prices."unused-elsewhere"]\ninput = 1\noutput = 1\n'
    )
    session = Claude().user("go").reply("x", model="home-made", usage={"input_tokens": 2_000_000})
    app.add(session)
    shared = share()
    app.run("export", session.id, "--redact", "-o", tmp_path / "out.md")
    assert "$2.00" in (tmp_path / "out.md").read_text("utf-8")
    app.configure("")
    assert shared.json("stats")["overview"]["cost_usd"] == 2
    assert shared.column("select cost_source from usage") == ["config"]
    assert b"unused-elsewhere" not in shared.db.read_bytes()


def test_a_share_holds_no_commit_and_no_path_of_another_session(shop, share):
    shared = share("--session", shop.cart.id)
    assert not shared.rows("select * from commits") + shared.rows("select * from _clones")
    stored = shared.db.read_bytes()
    assert b"cart.py" in stored
    for private in ("tax.py", "Add tax", "Tidy", shop.squash):
        assert private.encode() not in stored


def test_a_line_shares_only_the_sessions_that_hold_that_text(app, shop):
    assert "No session matches" in app.run("share", "x.db", "cart.py:2", "-y", code=1).stderr


def test_commits_links_and_edits_survive_the_masking_of_a_name(app, share):
    session = Claude(cwd="/home/marisol/api").user("see /home/marisol/plan.pdf, https://a.test/b")
    session.bash("cd /home/marisol/api && rm /home/marisol/api/old.py && echo x > new.py")
    session.bash("git commit -m Tidy", "[marisol/tidy 3f2a9c1] Tidy")
    app.add(session.bash("gh pr create --fill", "https://github.com/shop/api/pull/7"))
    shared = share()
    for rows in ("kind, value from artifacts", "action, path from edits"):
        before = {(a, b.replace("marisol", "[user]")) for a, b in app.rows(f"select {rows}")}
        assert set(shared.rows(f"select {rows}")) == before
    assert shared.column("select hash from _commits_made") == ["3f2a9c1"]
    assert shared.value("select count(*) from edits") == 2
