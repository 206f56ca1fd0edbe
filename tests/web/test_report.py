import re
from datetime import UTC, datetime
from html import unescape

import pytest

from transcripts import Claude

WEEK = "since=2026-03-02&until=2026-03-08"


@pytest.fixture
def site(app, serve, time_zone):
    time_zone("America/New_York")  # where that week's Sunday has 23 hours
    for month, day in ((1, 14), (3, 3), (3, 10)):
        start = datetime(2026, month, day, 15, tzinfo=UTC)
        app.add(Claude(start=start).user(f"Mend <script>{day}</script>.").reply("Mended."))
    return serve(app.db)


def link(page, relation):
    found = re.search(rf'<a rel="{relation}" href="([^"]+)"', page)
    return found and unescape(found[1])


def test_the_twins_are_what_the_command_prints(app, site):
    period = ["--since", "2026-03-02", "--until", "2026-03-08"]
    assert site.json(f"/-/report.json?{WEEK}") == app.json("report", *period)
    assert site.get(f"/-/report.md?{WEEK}").text == app.run("report", *period).stdout


def test_previous_and_next_go_to_the_nearest_period_with_work(site):
    page = site.get(f"/-/report?{WEEK}&source=claude").text
    assert link(page, "prev") == "/-/report?source=claude&since=2026-01-12&until=2026-01-18"
    assert link(page, "next") == "/-/report?source=claude&since=2026-03-09&until=2026-03-15"
    march = site.get("/-/report?since=2026-03&until=2026-03").text
    assert link(march, "prev") == "/-/report?since=2026-01-01&until=2026-01-31"
    assert link(march, "next") is None


def test_a_statement_is_text_and_links_to_its_entry(site):
    page = site.get(f"/-/report?{WEEK}").text
    assert "“Mend &lt;script&gt;3&lt;/script&gt;.”" in page
    assert "<script>3" not in page
    asked, _ = re.findall(r'href="(/-/sessions/[^"#]+)', page)
    assert "&lt;script&gt;3" in site.get(asked).text
