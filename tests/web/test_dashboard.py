"""The dashboard's comparisons, cut lists and pickers."""

import re
from datetime import datetime

import pytest

from sessionette import formatting
from sessionette.reports import stats
from transcripts import Claude


def local(text):
    return datetime.fromisoformat(text).astimezone()


@pytest.mark.in_two_zones
@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"since": "2026-03-09", "until": "2026-03-15"}, "from 2026-03-02 to 2026-03-08"),
        ({"since": "2026-03-19"}, "from 2026-03-17 12:00 to 2026-03-18"),
        ({"since": "2026-03-19", "until": "2027-01-01"}, "from 2026-03-17 12:00 to 2026-03-18"),
        ({"until": "2026-03-15"}, None),
        ({"since": "2027-01-01"}, None),
        ({"since": "1500 years ago"}, None),
    ],
)
def test_the_period_before_is_as_long_as_the_period_so_far(values, expected):
    before = stats.period_before(values, local("2026-03-20T12:00"))
    assert (before and formatting.window_text(before)) == expected


@pytest.mark.in_two_zones
def test_headlines_are_set_against_the_period_before(serve, app):
    starts = ["01T23:00", "02T00:30", "02T23:30", "03T00:30", "03T12:00", "03T23:30", "04T00:30"]
    app.add(*(Claude(start=local(f"2026-03-{start}")).user(start) for start in starts))
    site = serve(app.db)
    page = site.get("/-/stats?since=2026-03-03&until=2026-03-03").text
    assert re.findall('class="change">(.*?)<', page)[:3] == [
        "+50% from 2",
        "no change",
        "+50% from 2",
    ]
    assert "the period before, on 2026-03-02" in page
    assert "Days and months are local" in page
    assert 'class="change"' not in site.get("/-/stats").text


def test_a_cut_list_sums_the_rest_and_pickers_offer_everything(serve, app):
    session = Claude().user("go")
    for number in range(205):
        session.branch = f"topic-{number}"
        session.reply("done", usage={"input_tokens": 0, "output_tokens": 40_000})
    app.add(session)
    page = serve(app.db).get("/-/stats").text
    assert page.count('<option value="topic-') == 205
    panel = page.partition('data-query="tokens_by_branch"')[2].partition("</section>")[0]
    assert re.search(r"and 195 more</span>\s*<b>\$195.00<", panel)
    assert re.search(r"and 195 more +\$195.00", app.run("stats").output)
