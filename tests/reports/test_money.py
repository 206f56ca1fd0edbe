"""The ledger of what could have been saved, and the findings that rest on it."""

import random
from collections import Counter
from contextlib import closing
from datetime import timedelta

import pytest

from sessionette.db import canned, sql
from sessionette.reports.insights import money
from sessionette_ingest.archive.derived.waste import requests_of
from sessionette_ingest.archive.pricing import Prices
from sessionette_ingest.archive.waste import ledger
from transcripts import Claude
from transcripts.base import serial

# Opus 4.7's list prices, in dollars a token.
READ, WRITE, OUTPUT = 0.5e-6, 6.25e-6, 25e-6


class Metered(Claude):
    """A session whose context grows by what its calls return, and is cached unless it `expire`s."""

    def __init__(self, context=20_000, **options):
        super().__init__(**options)
        self.cached, self.new, self.model = 0, context, "claude-opus-4-7"
        self.user("Begin")

    def block(self, block, **fields):
        usage = {"cache_read_input_tokens": self.cached, "cache_creation_input_tokens": self.new}
        self.cached, self.new = self.cached + self.new, 100
        return super().block(block, model=self.model, usage=usage | {"output_tokens": 100})

    def result(self, output, shown=None, **fields):
        self.new += len(output) // 4 if shown is None else shown
        return super().result(output, **fields)

    def read(self, text, path="/code/api/a.py"):
        return self.call("Read", {"file_path": path}, text)

    def work(self, requests):
        for _ in range(requests):
            self.bash(f"echo {next(serial)}", "")
        return self

    def expire(self, **pause):
        self.clock += timedelta(**pause)
        self.cached, self.new = 0, self.cached + self.new
        return self.user("Go on")

    def compact(self):
        self.cached, self.new = 0, 30_000
        return self.user("This session is being continued", isCompactSummary=True)


def waste(app):
    return app.rows("select cause, tokens, request_count, cost_usd from waste order by seq, cause")


def row(cause, tokens, requests, cost):
    return (cause, tokens, requests, pytest.approx(cost))


def run(app, name, **values):
    with closing(sql.connect(app.db)) as connection:
        return list(canned.load()[name].run(connection, values).dicts())


def findings(app, **values):
    with closing(sql.connect(app.db)) as connection:
        return {finding.kind: finding for finding in money.find(connection, values)}


def test_a_miss_costs_the_premium_on_what_a_new_session_would_not_have_sent(app):
    session = Metered().work(1)
    session.new = 80_000
    app.add(session.work(1).expire(hours=2).work(1))
    assert waste(app) == [row("cache_idle", 80_000, 1, 80_000 * (WRITE - READ))]
    assert app.value("select text from messages join waste using (session_id, seq)") == "Go on"


def test_a_large_output_is_carried_until_a_compaction(app):
    app.add(Metered().bash("cat log", "x" * 40_000).work(5).compact().work(9))
    assert waste(app)[0] == row("large_output", 8_000, 5, 5 * 8_000 * READ)


def test_an_output_counts_only_as_far_as_the_model_saw_it(app):
    app.add(Metered().bash("cat log", "x" * 400_000, shown=500).work(5))
    assert waste(app) == []


def test_a_read_is_repeated_only_if_unchanged_and_still_in_the_context(app):
    old, new = "a" * 4_000, "b" * 4_000
    session = Metered().read(old).read(new).read(new, "/code/api/copy.py")
    app.add(session.read(new).work(3).compact().read(new).work(3))
    assert [each for each in waste(app) if each[0] != "cache_compaction"] == [
        row("repeated_read", 1_000, 3, 3 * 1_000 * READ)
    ]


def test_a_long_context_counts_once_compacting_would_have_paid(app):
    app.add(Metered(300_000).work(10), Metered(190_000).work(20), Metered(300_000).work(11))
    assert waste(app) == [row("long_context", 181_000, 1, 181_000 * READ)]


def test_a_loop_is_the_same_result_again_with_nothing_new_between(app):
    looping, progressing, editing = Metered(), Metered(), Metered()
    for number in range(4):
        looping.bash("gh pr checks", "pending", error=True)
        progressing.bash("gh pr checks", f"{number} passed")
        editing.edit("/code/api/a.py", new=str(number)).bash("mypy", "Success")
    app.add(looping, progressing, editing)
    assert app.column("select distinct session_id from waste") == [looping.id]
    assert [each[0] for each in waste(app)] == ["error", "loop", "loop", "loop"]
    assert waste(app)[0][3] == pytest.approx(20_000 * READ + 100 * OUTPUT)


def random_session(chance):
    session = Metered(chance.choice([5_000, 190_000]), cwd=chance.choice(["/code/a", "/code/b"]))
    for _ in range(60):
        chance.choice(
            [
                lambda: session.read("r" * 30_000),
                lambda: session.bash("make", "m" * chance.randrange(90_000), error=True),
                lambda: [session.bash("poll", "p" * 30_000, error=True) for _ in range(4)],
                lambda: session.expire(minutes=chance.choice([1, 90])),
                lambda: session.compact() if chance.random() < 0.2 else session.work(2),
            ]
        )()
    return session


@pytest.mark.parametrize(
    "prices", ["", '[prices."claude-opus-4-7"]\ninput = 1\noutput = 2\ncache_read = 3']
)
def test_no_request_gives_more_than_it_cost(app, prices):
    chance = random.Random(1)
    app.configure(prices)
    app.add(*(random_session(chance) for _ in range(6)))
    total = 0
    with closing(sql.connect(app.db)) as connection:
        for session_id in app.column("select id from sessions"):
            requests = requests_of(connection, Prices(connection), session_id)
            given = Counter()
            for charge in ledger.charges(requests):
                assert charge.cost > 0
                given[charge.request] += charge.cost
            assert all(cost <= requests[index].cost + 1e-12 for index, cost in given.items())
            total += given.total()
    assert app.value("select sum(cost_usd) from waste") == pytest.approx(total)
    causes = set(app.column("select cause from waste"))
    assert causes >= {"repeated_read", "large_output", "long_context", "loop", "error"}


@pytest.mark.parametrize("filters", [{}, {"workspace": "a"}])
def test_a_findings_rows_add_up_to_it(app, filters):
    chance = random.Random(2)
    app.add(*(random_session(chance) for _ in range(4)))
    found = findings(app, **filters)
    assert found.keys() >= {"long_context", "cache_after_pause", "large_output"}
    for finding in found.values():
        rows = run(app, finding.query, **filters, **finding.parameters)
        assert len(rows) == finding.count
        assert sum(each["cost_usd"] for each in rows) == pytest.approx(finding.cost_usd)
        assert {each["workspace"] for each in rows} == ({"a"} if filters else {"a", "b"})
        assert finding.evidence[0].seq == rows[0]["seq"]


def test_pennies_are_no_finding(app):
    app.add(Metered().bash("cat log", "x" * 40_000).work(2))
    assert waste(app)
    assert findings(app) == {}


def test_the_ledger_follows_prices_and_forgetting(app):
    session = Metered().bash("cat log", "x" * 40_000).work(5)
    app.add(session)
    app.configure('[prices."claude-opus-4-7"]\ninput = 10\noutput = 10\ncache_read = 2')
    app.ingest()
    assert waste(app) == [row("large_output", 8_000, 5, 5 * 8_000 * 2e-6)]
    app.run("check")
    app.run("forget", session.id, "--yes")
    assert waste(app) == []


def test_a_refused_commands_cost_comes_from_the_ledger(app):
    refusal = "The user doesn't want to proceed with this tool use. The tool use was rejected."
    app.add(*(Metered().bash("git push", refusal, error=True) for _ in range(3)))
    (finding,) = app.json("insights")["findings"]
    assert finding["kind"] == "refused_command"
    assert finding["cost_usd"] == pytest.approx(3 * (20_000 * READ + 100 * OUTPUT))
    assert finding["cost_usd"] == pytest.approx(app.value("select sum(cost_usd) from waste"))
