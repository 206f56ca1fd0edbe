"""Claude's five-hour windows, and the limits that Codex records."""

from datetime import timedelta

from harness import Sessionette
from transcripts import Claude, Codex
from transcripts.base import START

RESET = int((START + timedelta(hours=3)).timestamp())


def query(app, name, *columns, **values):
    options = [word for pair in values.items() for word in ("-p", *pair)]
    return [tuple(row[each] for each in columns) for row in app.json("query", name, *options)]


def report(thread, percent, **reset):
    window = {"used_percent": percent, "window_minutes": 300, **(reset or {"resets_at": RESET})}
    return thread.event("token_count", info=None, rate_limits={"primary": window})


def test_a_window_opens_with_the_first_request_after_the_last_one_closed(app, time_zone):
    time_zone("UTC")
    minutes = {20: "/code/api", 290: "/code/web", 301: "/code/web", 1000: "/code/api"}
    for offset, cwd in minutes.items():
        app.add(Claude(cwd=cwd, start=START + timedelta(minutes=offset)).user("a").reply("b"))
    app.add(Codex(seconds=-7200).prompt("not Claude").reply("no"))
    windows = [("2026-03-03 01:00", 1), ("2026-03-02 14:00", 1), ("2026-03-02 09:00", 2)]
    assert query(app, "five_hour_windows", "opened", "requests") == windows
    assert query(app, "five_hour_windows", "opened", "requests", workspace="web") == [
        ("2026-03-02 14:00", 1),
        ("2026-03-02 09:00", 1),
    ]


def test_codex_limits_show_each_days_peak(app, time_zone):
    time_zone("UTC")
    thread = report(Codex().prompt("a").reply("b"), 40)
    app.add(thread)
    older = report(Codex(seconds=86400).prompt("c").reply("d"), 7, resets_in_seconds=600)
    app.add(report(thread.reply("more"), 95.5), older)
    assert query(app, "codex_limits", "day", "limit_name", "peak_percent", "resets_at") == [
        ("2026-03-03", "codex, 5 hours", 7, "2026-03-03 09:10"),
        ("2026-03-02", "codex, 5 hours", 95.5, "2026-03-02 12:00"),
    ]


def test_limits_of_an_unknown_shape_cost_no_request(app):
    thread = Codex().prompt("a").reply("b")
    thread.records[-1]["payload"]["rate_limits"] = {"primary": "full"}
    app.add(thread)
    assert app.rows("select output_tokens, limits from usage") == [(10, None)]


def test_limits_are_merged_but_not_shared(app, tmp_path):
    thread = report(Codex().prompt("a").reply("b"), 40)
    app.add(thread)
    merged, shared = (
        Sessionette(app.home, tmp_path / "merged.db"),
        Sessionette(app.home, tmp_path / "shared.db"),
    )
    merged.run("merge", app.db)
    assert query(merged, "codex_limits", "peak_percent") == [(40,)]
    app.run("share", shared.db, "--session", thread.id, "--yes")
    assert shared.rows("select output_tokens, limits from usage") == [(10, None)]
