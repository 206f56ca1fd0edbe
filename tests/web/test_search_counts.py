"""The search page's ways to what its first page does not show."""

import html
import re

from transcripts import Claude


def link(page, pattern):
    return html.unescape(re.search(rf'href="([^"]+)"[^>]*>{pattern}', page)[1])


def test_cut_matches_are_a_click_away(app, serve):
    app.add(Claude().user("rare unusual common"), *(Claude().user("common") for _ in range(8)))
    site = serve(app.db)
    cut = site.get(link(site.get("/-/search?q=rare+unusual+common").text, "Show what was cut")).text
    assert "8 of 8 sessions" in cut
    assert "1 of 1 session" in site.get(link(cut, "Back to the good")).text


def test_an_offset_past_the_end_says_so(site):
    page = site.get("/-/search?offset=500").text
    assert "An offset of 500 is past the last result." in page
    assert "501 to" not in page
    assert "Nothing found" not in page
    assert link(page, "Go to the first page") == "/-/search"


def test_the_errors_facet_keeps_another_state(app, serve):
    parent = Claude().user("go")
    app.add(parent, Claude(parent.id, agent="a1").user("brief").bash("ls", error=True))
    page = serve(app.db).get("/-/search?is=subagent").text
    assert link(page, "<span>with a failed call").endswith("is=subagent&is=error")
