from datetime import UTC, datetime, timedelta

import pytest
from markdown_it import MarkdownIt

from repositories import Repo
from sessionette import dates
from sessionette.reports.periods import excerpts
from transcripts import Claude

MONDAY = datetime(2026, 3, 2, 9, tzinfo=UTC)
DAY = timedelta(days=1)
OPEN = 'gh pr create --title "Retry webhooks" --body "See -t x"'
URL = "https://github.com/acme/api/pull/7"


@pytest.fixture(autouse=True)
def utc(time_zone):
    time_zone("UTC")


def session(prompt="Retry the webhooks.", **options):
    return Claude(**{"start": MONDAY} | options).user(prompt)


def project(app, day="2026-03-02"):
    (found,) = app.json("report", day)["projects"]
    return found


def work(app, day="2026-03-02"):
    (found,) = project(app, day)["sessions"]
    return found


def asked(found):
    return [(request["prompt"]["text"], request["is_earlier"]) for request in found["requests"]]


def left_open(app):
    return [(end["kind"], end["text"]) for end in work(app)["unfinished"]]


def commit(transcript, subject, name, flags=""):
    return transcript.bash(f'git commit {flags} -m "{subject}"', f"[topic {name}] {subject}")


def test_only_the_part_of_a_session_in_the_period_counts(app):
    long = session().edit("/code/api/a.py").reply("Monday's result.")
    long.clock += DAY
    app.add(long.user("continue").reply("Tuesday's result.").user("Now log it.").reply("Logged."))
    monday, tuesday = work(app), work(app, "2026-03-03")
    assert asked(monday) == [("Retry the webhooks.", False)]
    assert asked(tuesday) == [("Retry the webhooks.", True), ("Now log it.", False)]
    assert monday["last_reply"]["text"] == "Monday's result."
    assert tuesday["requests"][0]["reply"]["text"] == "Tuesday's result."
    assert (monday["files_changed"], tuesday["files_changed"]) == (1, 0)


@pytest.mark.parametrize("filters", [[], ["--workspace", "web"], ["--branch", "topic"]])
def test_the_cost_is_that_of_stats_and_subagents_fold_into_their_session(app, filters):
    usage = {"input_tokens": 90_000, "output_tokens": 700}
    parent = session(branch="topic").reply("Done.", usage=usage)
    child = session("Look.", id=parent.id, agent="a1").reply("Found.", usage=usage)
    parent.clock += DAY
    web = session(cwd="/code/web").reply("Done.", usage=usage)
    app.add(parent.reply("A day later.", usage=usage), child, web)
    period = ["--since", "2026-03-02", "--until", "2026-03-02", *filters]
    report, cost = app.json("report", *period), app.json("stats", *period)["overview"]["cost_usd"]
    sessions = [each for found in report["projects"] for each in found["sessions"]]
    assert {each["session_id"] for each in sessions} <= {parent.id, web.id}
    assert report["cost_usd"] == cost > 0
    for parts in (sessions, report["projects"]):
        assert sum(each["cost_usd"] for each in parts) == pytest.approx(cost, abs=2e-4)


def test_subagents_of_a_missing_session_are_one_line(app):
    first = session("Look.", agent="a1").reply("Found.")
    app.add(first, session("Look again.", id=first.id, agent="a2").reply("Found."))
    assert "2 subagent runs whose session is not in the archive" in app.run("report").stdout


@pytest.mark.parametrize(
    "period", ["last week", "last 3 days", "since Monday", "this month", "before today"]
)
def test_a_period_may_have_an_open_end(app, monkeypatch, period):
    monkeypatch.setattr(dates, "local_now", lambda: MONDAY + DAY)
    app.add(Claude().user("retry the webhooks").reply("done"))
    assert "retry the webhooks" in app.run("report", *period.split()).stdout


def test_days_are_local(app, time_zone):
    app.add(session(start=MONDAY.replace(hour=20)).reply("Done."))
    time_zone("Asia/Tokyo")
    assert app.json("report", "2026-03-02")["projects"] == []
    assert app.json("report")["period"] == "Tue 3 Mar 2026"


def test_the_default_is_the_last_day_with_work_and_today(app, monkeypatch):
    monkeypatch.setattr("sessionette.dates.local_now", lambda: MONDAY)
    app.add(*(session(start=MONDAY - days * DAY).reply("Done.") for days in (0, 3, 4)))
    assert app.json("report")["period"] == "Fri 27 Feb to Mon 2 Mar 2026"


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["--since", "9999-12-30"], "between the years"),
        (["soon"], "Cannot read the date `soon`"),
        (["--since", "2026-03-05", "--until", "2026-03-01"], "ends before it begins"),
    ],
)
def test_a_bad_period_is_refused(app, arguments, error):
    app.add(session())
    assert error in app.run("report", *arguments, code=2).stderr


def test_an_interruption_is_cited_where_it_happened(app):
    stopped = session().reply("Shall I?").user("yes").bash("ls")
    app.add(stopped.user("[Request interrupted by user]").command("/model"))
    (end,) = work(app)["unfinished"]
    assert (end["kind"], end["text"]) == ("interrupted", "Retry the webhooks.")
    assert "interrupted" in app.value("select text from messages where seq = ?", end["seq"])


def test_a_closing_question_and_the_last_requests_to_dos_are_unfinished(app):
    todos = [{"content": "Test", "status": "pending"}, {"content": "Code", "status": "completed"}]
    asking = session().call("TodoWrite", {"todos": todos}).reply("It is coded. Shall I push?")
    app.add(asking)
    assert left_open(app) == [("question", "Shall I push?"), ("todo", "Test")]
    app.add(asking.user("Push the branch.").reply("Pushed."))
    assert left_open(app) == []


def test_a_check_is_failing_until_the_day_on_which_it_passes(app):
    checked = session().bash("pytest | tail", "=== 1 failed in 0.1s ===").reply("One fails.")
    checked.clock += DAY
    app.add(checked.user("Mend it.").bash("pytest", "=== 1 passed in 0.1s ===").reply("Mended."))
    assert left_open(app) == [("failing", "pytest")]
    assert work(app, "2026-03-03")["unfinished"] == []


def test_a_turn_that_ends_after_the_period_is_still_under_way(app):
    slow = session().bash("make")
    slow.clock += DAY
    app.add(slow.reply("Built."))
    assert left_open(app) == [("running", "Retry the webhooks.")]


def test_commits_are_listed_once_and_under_their_pull_request(app):
    made = commit(session(branch="topic"), "Retry", "aaaaaa1")
    commit(made, "Retry twice", "aaaaaa2", "--amend").bash(OPEN, URL)
    app.add(commit(commit(made, "wip", "aaaaaa3"), "wip", "aaaaaa4").reply("Done."))
    found = project(app)
    (opened,) = found["pull_requests"]
    assert (opened["title"], opened["url"]) == ("Retry webhooks", URL)
    assert [each["hash"] for each in opened["commits"]] == ["aaaaaa2"]
    assert [each["hash"] for each in found["commits"]] == ["aaaaaa3", "aaaaaa4"]
    assert found["sessions"][0]["pull_requests"] == [7]


def test_a_squash_stands_for_the_commits_of_its_branch(app):
    repo, text = Repo(app.home / "api"), "attempts = read_setting('webhook_attempts', default=3)\n"
    repo.commit("Begin", {"README": "api\n"}, at=MONDAY - DAY)
    trunk = repo.git("branch", "--show-current").strip()
    repo.git("checkout", "-b", "topic")
    first = repo.commit("Retry", {"retry.py": text}, at=MONDAY + timedelta(seconds=4))
    repo.git("checkout", trunk)
    squash = repo.commit("Retry webhooks (#7)", {"retry.py": text}, at=MONDAY + DAY / 4)
    write = {"file_path": str(repo.root / "retry.py"), "content": text}
    made = session(cwd=str(repo.root), branch="topic").call("Write", write)
    app.add(commit(made, "Retry", first[:7]).bash(OPEN, URL).reply("Opened."))
    app.run("link", repo.root)
    found = project(app)
    (merged,) = found["pull_requests"]
    assert (merged["merged_as"], found["commits"]) == (squash, [])
    assert [each["hash"] for each in merged["commits"]] == [squash]


def test_a_shortened_list_says_what_it_leaves_out(app):
    app.add(*(session(f"Do task {number}.").reply("Done.") for number in range(10)))
    short, full = app.run("report").stdout, app.run("report", "--full").stdout
    assert (short.count("Do task"), full.count("Do task")) == (8, 10)
    assert "And 2 smaller sessions" in short


def test_transcript_text_stays_text(app):
    hostile = "`a\n` <img src=x> ![i](http://x/i) [l](http://x) **b** \x1b[2J\n# h\n``` <b>"
    app.add(commit(session(hostile), "<i>x</i>", "aaaaaa1").reply(f"{hostile}\n\n<hr> ok?"))
    text = app.run("report", "--full").stdout
    inlines = [part for token in MarkdownIt().parse(text) for part in token.children or ()]
    assert {part.type for part in inlines} == {"text", "code_inline"}
    assert "\x1b" not in text


@pytest.mark.parametrize(
    ("shorten", "text", "expected"),
    [
        (excerpts.typed, "fix __init__.py", r"fix \_\_init\_\_.py"),
        (excerpts.typed, "run `make all the things now` first", "run `make all the` …"),
        (excerpts.reply, "## Done\n\n- **One**\n- `two`", "Done: • One • `two`"),
        (excerpts.reply, "See:\n\n```\ncode\n```\nOK", "See: … OK"),
    ],
)
def test_excerpts(shorten, text, expected):
    assert shorten(text, 20) == expected


def test_a_secret_is_redacted_before_it_is_cut(app, tmp_path):
    app.configure('[redaction]\npatterns = ["acme-[a-z]{150}"]')
    app.add(session(f"Use acme-{'q' * 150} now.").reply("Done."))
    assert "acme-qqq" in app.run("report").stdout
    app.run("report", "--redact", "-o", tmp_path / "day.md")
    text = (tmp_path / "day.md").read_text("utf-8")
    assert "now." in text
    assert "qqq" not in text


def test_summarize_says_that_it_takes_one_session_of_a_period(app):
    app.add(session().reply("Done."), session("Log it.").reply("Done."))
    told = app.run("summarize", "--since", "2026-03-02", "--until", "2026-03-02").stderr
    assert "best of 2" in told
    assert "`sessionette report`" in told


@pytest.mark.parametrize("prompt", ["[attached: plan.md]", "@docs/plan.md"])
def test_a_request_that_only_names_a_file_is_headed_by_the_files_heading(app, prompt):
    text = "     1→# Retry webhooks\n     2→\n     3→## Context"
    app.add(session(prompt).call("Read", {"file_path": "/api/docs/plan.md"}, text).reply("Done."))
    assert work(app)["title"] == f"Retry webhooks · {prompt}"
    assert "- “Retry webhooks · " in app.run("report", "2026-03-02").stdout


def test_a_go_ahead_is_a_request_only_if_nothing_came_before_it(app):
    app.add(session("Implement the plan").reply("Half.").user("Yes, let's do this").reply("All."))
    assert asked(work(app)) == [("Implement the plan", False)]
