"""Commits on the dashboard and the search page."""

from linked_work import code
from transcripts import Claude


def test_the_dashboard_shows_commits_or_says_how_to(serve, site, app, shop):
    page = serve(app.db).get("/-/stats").text
    assert f"/-/commits/{shop.squash}" in page
    assert "sessionette link" not in page
    assert "sessionette link" in site.get("/-/stats").text


def test_search_reads_only_tracked_files_and_only_where_code_is_shown(serve, app, shop):
    def understood(site, name):
        return site.json(f"/-/search.json?q={shop.repo.root / name}:2")["plan"]["reference"]

    app.add(shop.write(Claude(cwd=str(shop.repo.root)).user("keys"), "untracked", 3))
    shop.repo.write("untracked.py", code("untracked", 3))
    private, public = serve(app.db, show_code=True), serve(app.db)
    assert understood(private, "cart.py").startswith("line 2 of")
    assert understood(private, "untracked.py").endswith("cannot be read here")
    assert understood(public, "cart.py").endswith("cannot be read here")


def test_a_commit_shows_what_was_asked_before_a_bare_go_ahead(serve, app, shop):
    session = Claude(cwd=str(shop.repo.root)).user("Add refunds").reply("Shall I?").user("continue")
    app.add(shop.write(session, "refunds", 3))
    commit = shop.repo.commit("Refund", {"refunds.py": code("refunds", 3)})
    app.run("link", shop.repo.root)
    assert "<b>Earlier:</b> Add refunds" in serve(app.db).get(f"/-/commits/{commit}").text
