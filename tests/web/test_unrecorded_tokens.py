"""Pages say that tokens were not recorded, where they would show none."""

from transcripts import Claude


def test_no_page_shows_unrecorded_tokens_as_zero(app, serve):
    session = Claude().user("go").reply("done")
    del session.records[-1]["message"]["usage"]
    app.add(session)
    site = serve(app.db)
    assert "tokens not recorded" in site.get(f"/-/sessions/{session.id}").text
    assert site.get("/history/sessions").text.count("<em>not recorded</em>") == 5
    dashboard = site.get("/-/stats").text
    assert "Tokens are not recorded in 1 session (claude)." in dashboard
    assert "$0.00" not in dashboard
