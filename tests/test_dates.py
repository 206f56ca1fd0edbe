from datetime import datetime, timedelta

import pytest

from sessionette import dates
from sessionette_ingest.errors import UsageError

# A Tuesday, two days after New York moved its clocks forward.
NOW = "2026-03-10T09:30"
OFFSETS = {"UTC": (0, 0), "Asia/Kolkata": (5.5, 5.5), "America/New_York": (-5, -4)}
PHRASES = {
    "today": ("03-10", "03-11"),
    "Yesterday": ("03-09", "03-10"),
    "day before yesterday": ("03-08", "03-09"),
    "3 days ago": ("03-07", "03-08"),
    "two weeks ago": ("02-20", "03-01"),
    "about a month ago": ("01-26", "02-26"),
    "since 2 weeks ago": ("02-24", None),
    'until:"1 month ago"': (None, "02-11"),
    "2026-01-31": ("01-31", "02-01"),
    "last week": ("03-03", None),
    "last month": ("02-08", None),
    "this week": ("03-09", None),
    "this month": ("03-01", None),
    "last 4 days": ("03-06", None),
    "in the last 2 weeks": ("02-24", None),
    "last Tuesday": ("03-03", "03-04"),
    "last Sunday": ("03-08", "03-09"),
    "in March": ("03-01", "04-01"),
    "since Monday": ("03-09", None),
    "since 2026-02-01": ("02-01", None),
    "before yesterday": (None, "03-09"),
    "between Feb 3 and 2026-03-08": ("02-03", "03-09"),
    'since:"7 days ago"': ("03-03", None),
    "until:2026-01-31": (None, "02-01"),
    'until:"last week"': (None, "03-03"),
    'until:"last 2 weeks"': (None, "02-24"),
    'until:"this month"': (None, "03-11"),
    "until last month": (None, "02-08"),
    "between Feb 3 and last week": ("02-03", "03-03"),
    "since:2w until:yesterday": ("02-24", "03-10"),
}


def utc(day, zone):
    """Local midnight, worked out without the product's code or a time zone database."""
    if day is None:
        return None
    offset = OFFSETS[zone][day > "03-08"]
    moment = datetime.fromisoformat(f"2026-{day}") - timedelta(hours=offset)
    return f"{moment.isoformat()}.000Z"


@pytest.mark.parametrize("zone", OFFSETS)
@pytest.mark.parametrize("phrase", PHRASES)
def test_a_phrase_is_a_window_in_local_time(app, time_zone, zone, phrase):
    time_zone(zone)
    plan = app.json("plan", "--now", NOW, f"markdown {phrase} tables")["plan"]
    assert (plan["since"], plan["until"]) == tuple(utc(day, zone) for day in PHRASES[phrase])
    assert plan["terms"] == ["markdown", "tables"]


def test_hours_are_real_hours_across_a_clock_change(app, time_zone):
    time_zone("America/New_York")
    plan = app.json("plan", "--now", NOW, "last 72 hours")["plan"]
    assert plan["since"] == "2026-03-07T13:30:00.000Z"


def test_a_month_that_has_not_begun_is_last_years(app):
    plan = app.json("plan", "--now", NOW, "in December")["plan"]
    assert plan["since"] == "2025-12-01T00:00:00.000Z"


@pytest.mark.parametrize(
    "text", ['"yesterday"', "may", "monday standup", "2026-13-45", "since then"]
)
def test_what_is_no_date_stays_text(app, text):
    plan = app.json("plan", text)["plan"]
    assert (plan["since"], plan["until"], bool(plan["terms"])) == (None, None, True)


def test_every_example_resolves(app):
    examples = app.json("plan", "--examples", "--now", NOW)
    assert len(examples) > 15
    assert all(example["since"] or example["until"] for example in examples)


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Asia/Shanghai"])
@pytest.mark.parametrize("bound", [dates.since, dates.until])
def test_every_phrase_gives_a_bound_or_an_error(time_zone, zone, bound):
    time_zone(zone)
    refused = set()
    for text in (*dates.EXAMPLES, "last year", "last 6 months", "2 hours ago", "30m", "now"):
        try:
            assert bound(text, dates.local_now()), text
        except UsageError:
            refused.add(text.split()[0])
    assert refused == {"before" if bound is dates.since else "since"}
