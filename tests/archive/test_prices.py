"""Where a cost comes from, when it is worked out again, and what is said to be missing from it."""

import subprocess
import sys
from datetime import UTC, datetime

import pytest
from genai_prices import Usage, calc_price

from harness import Sessionette, thaw
from sessionette import locations
from sessionette_ingest import records
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import price_list, rows
from sessionette_ingest.archive.batch import batch
from sessionette_ingest.archive.provenance import Origin, Provenance
from sessionette_ingest.archive.rates import STANDARD, Rates
from transcripts import Claude

TOKENS = {"input_tokens": 100_000, "output_tokens": 10_000}
COSTS = "select round(cost_usd, 6), cost_source from usage order by model"


def asking(model):
    return Claude().user("go").reply("done", model=model, usage=TOKENS)


def price(model, input=1):
    return f'[prices."{model}"]\ninput = {input}\noutput = 10\n'


def store(app, model, when="2026-12-01T12:00:00.000Z", **fields):
    """Store one request as a reader would yield it."""
    app.ingest()
    session = records.Session(id="s")
    session.entries = [records.Message(key="m", kind="prompt", role="user", text="go")]
    session.usage = [records.Usage(key="u", model=model, timestamp=when, **TOKENS, **fields)]
    with archives.open_to_write(app.db) as connection, batch(connection, {}) as changes:
        changes.add_session(rows.prepare(session, "claude", print), Origin(Provenance.TRANSCRIPT))


@pytest.fixture
def new_list(monkeypatch):
    """Installs a price list that has every model, at a dollar a million tokens."""

    def install():
        monkeypatch.setattr(price_list, "edition", lambda: "newer")
        monkeypatch.setattr(price_list, "look_up", lambda _: {STANDARD: [Rates(1, 1, 1, 1, 1)]})

    return install


@pytest.mark.parametrize("model", ["claude-opus-4-6", "gpt-5.5", "deepseek-v4-flash"])
@pytest.mark.parametrize("uncached", [1000, 300_000])
@pytest.mark.parametrize("when", ["2026-03-01T12:00", "2026-10-01T12:00", "2026-10-01T02:00"])
def test_cost_equals_the_price_librarys_own(app, model, uncached, when):
    moment = datetime.fromisoformat(when).replace(tzinfo=UTC)
    usage = {"input_tokens": uncached, "output_tokens": 700, "cache_read_input_tokens": 9000}
    usage |= {
        "cache_creation_input_tokens": 500,
        "cache_creation": {"ephemeral_1h_input_tokens": 200},
    }
    app.add(Claude(start=moment).reply("x", model=model, usage=usage))
    counts = Usage(
        input_tokens=uncached + 9500,
        output_tokens=700,
        cache_read_tokens=9000,
        cache_write_tokens=500,
        cache_write_1h_tokens=200,
    )
    expected = calc_price(counts, model, genai_request_timestamp=moment).total_price
    assert app.value("select cost_usd from usage") == pytest.approx(float(expected))


def test_an_unpriced_model_has_no_cost_and_is_named(app):
    app.add(
        Claude().reply("x", model="home-made"),
        Claude().reply("x", model="anthropic/claude-opus-4-7"),
    )
    assert app.column("select cost_usd from sessions order by id") == [
        None,
        pytest.approx(0.000175),
    ]
    assert app.json("query", "overview")[0]["unpriced_models"] == "home-made"
    assert app.json("status")["unpriced_models"] == [{"model": "home-made", "requests": 1}]


def test_requests_without_a_model_are_not_called_a_model(app):
    app.add(Claude().reply("x", model="home-made"), Claude().reply("x", model=""))
    assert app.json("stats")["cost_note"].endswith(
        "Unpriced models are left out: home-made. Requests that name no model are left out."
    )


@pytest.mark.parametrize(
    ("spelling", "provider", "listed"),
    [
        ("openrouter/anthropic/claude-opus-4.6", None, "claude-opus-4-6"),
        ("claude-opus-5-5[1m]", None, "claude-opus-5-5"),
        ("gpt-5.4:high", None, "gpt-5.4"),
        ("hf:moonshotai/Kimi-K3", "openrouter", "moonshotai/kimi-k3"),
        ("z-ai/glm-4.7:nitro", "openrouter", "z-ai/glm-4.7"),
        ("anthropic/claude-opus-4.6:batch", "openrouter", "anthropic/claude-opus-4.6:batch"),
        ("bedrock/us.anthropic.claude-opus-4-6-v1", "aws", "us.anthropic.claude-opus-4-6-v1"),
    ],
)
def test_a_gateways_spelling_is_found(app, spelling, provider, listed):
    app.add(asking(spelling))
    moment = datetime.fromisoformat(app.value("select timestamp from usage"))
    expected = calc_price(
        Usage(**TOKENS), listed, provider_id=provider, genai_request_timestamp=moment
    )
    assert app.rows(COSTS) == [(pytest.approx(float(expected.total_price)), "list")]


@pytest.mark.parametrize(
    "model",
    [
        *("deepseek-r1:8b", "deepseek-r1:latest", "ollama/deepseek-r1", "glm-4.7:batch"),
        *("deepseek-r1-distill-llama-70b", "claude-haiku-4-5-fast", "anthropic/claude-opus-99"),
        *("us.anthropic.claude-opus-99-v1:0", "openrouter/auto", ":", "/"),
    ],
)
def test_no_model_takes_the_price_of_another(model):
    assert price_list.look_up(model) == {}


def test_a_price_list_that_cannot_be_read_costs_no_transcript(app, monkeypatch, caplog):
    monkeypatch.delattr("genai_prices.calc_price")
    app.add(asking("gpt-5.4"))
    assert app.rows(COSTS) == [(None, None)]
    assert "Cannot read the prices of gpt-5.4" in caplog.text


@pytest.mark.parametrize(
    ("model", "fields", "expected"),
    [
        ("claude-opus-4-8", {"agent_cost_usd": 9.0}, (0.75, "list", 0)),
        ("claude-opus-4-8", {"tier": "auto", "agent_cost_usd": 9.0}, (0.75, "list", 0)),
        ("claude-opus-4-8", {"tier": "fast"}, (1.5, "list", 0)),
        ("gpt-5.4", {"tier": "priority"}, (0.8, "list", 0)),
        ("gpt-5.4", {"tier": "priority", "when": "2026-04-01T00:00:00.000Z"}, (0.8, "list", 0)),
        ("gpt-5.4", {"tier": "flex"}, (0.2, "list", 0)),
        ("gpt-5.4-fast", {}, (0.8, "list", 0)),
        ("claude-haiku-4-5", {"tier": "fast", "agent_cost_usd": 9.0}, (9.0, "agent", 0)),
        ("claude-haiku-4-5", {"tier": "fast"}, (0.15, "list", 1)),
        ("claude-haiku-4-5", {"tier": "flex"}, (0.15, "list", 0)),
        ("qwen/qwen3-coder:free", {}, (0, "list", 0)),
        ("home-made", {"agent_cost_usd": 9.0}, (9.0, "agent", 0)),
        (None, {"agent_cost_usd": 9.0}, (9.0, "agent", 0)),
        *(("home-made", {"agent_cost_usd": n}, (None, None, 0)) for n in (0.0, -1.0, 1e300)),
        ("Mine", {"agent_cost_usd": 9.0, "cache_read_tokens": 100_000}, (0.3, "config", 0)),
        ("mine", {"tier": "fast"}, (0.2, "config", 1)),
    ],
)
def test_the_first_source_that_knows_the_rate_counts(app, model, fields, expected):
    app.configure(price("mine"))
    store(app, model, **fields)
    columns = "round(cost_usd, 6), cost_source, cost_is_lower_bound"
    assert app.rows(f"select {columns} from usage") == [expected]


def test_cache_rates_can_be_set(app):
    app.configure(price("mine") + "cache_read = 0\ncache_write = 3")
    store(app, "mine", cache_read_tokens=7, cache_write_tokens=100_000, cache_write_1h_tokens=9)
    assert app.rows(COSTS) == [(0.5, "config")]


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        ('[prices."m"]\ninput = 1', "`m`: Object missing required field `output`"),
        (price("m") + "cached = 1", "unknown field `cached`"),
        *((price("m", bad), "dollars a million tokens") for bad in (-1, '"$1"', "nan", "inf")),
        ("[prices.gpt-5.4]\ninput = 1\noutput = 1", "in quotes"),
        ("[prices]\nm = 3", "the price of `m`"),
        ("prices = 3", "prices"),
        (price("m") + "keep_originals = false", "Move it above the first [table]"),
    ],
)
def test_a_wrong_price_is_explained(app, setting, complaint):
    app.configure(setting)
    assert complaint in app.run("ingest", code=1).stderr


def test_an_exclusion_typed_below_a_price_is_obeyed(app):
    app.configure(price("m") + 'exclude = ["/code/api"]')
    app.add(asking("m"))
    assert app.rows(COSTS) == []


def test_a_change_of_prices_reaches_old_requests_at_the_next_command(app):
    app.add(asking("claude-opus-4-8"), asking("home-made"))
    for transcript in app.projects.iterdir():
        transcript.unlink()
    app.ingest()
    app.configure(price("claude-opus-4-8") + price("home-made", 2))
    assert app.json("stats")["overview"]["cost_usd"] == 0.5
    assert app.rows(COSTS) == [(0.2, "config"), (0.3, "config")]
    assert app.column("select cost_usd from sessions order by 1") == [0.2, 0.3]
    app.configure("")
    assert app.json("stats")["overview"]["unpriced_models"] == "home-made"
    assert app.rows(COSTS) == [(0.75, "list"), (None, None)]
    assert app.json("check")["ok"]


def test_a_process_without_the_configuration_keeps_its_prices(app, monkeypatch, tmp_path):
    mine = tmp_path / "mine.toml"
    mine.write_text(price("home-made"))
    with monkeypatch.context() as patch:
        patch.setenv("SESSIONETTE_CONFIG", str(mine))
        app.add(asking("home-made"))
    app.configure("keep_originals = true")
    app.add(asking("home-made"))
    app.run("maintain", "--reprice")
    assert app.rows(COSTS) == [(0.2, "config")] * 2
    assert list(app.json("status")["prices"]) == [str(mine.resolve())]
    mine.unlink()
    app.run("maintain", "--reprice")
    assert app.rows(COSTS) == [(None, None)] * 2


def test_a_change_of_settings_does_not_load_the_price_list(app):
    app.add(asking("home-made"))
    app.configure(price("home-made"))
    command = [sys.executable, "-X", "importtime", "-m", "sessionette", "stats"]
    imports = subprocess.run(command, capture_output=True, check=True).stderr
    assert app.rows(COSTS) == [(0.2, "config")]
    assert b"genai_prices" not in imports


def test_a_new_list_prices_what_had_no_rates_and_only_reprice_renews_the_rest(app, new_list):
    app.add(asking("claude-opus-4-8"), asking("home-made"))
    store(app, "stated", agent_cost_usd=9.0)
    new_list()
    app.run("stats")
    assert app.rows(COSTS) == [(0.75, "list"), (0.11, "list"), (0.11, "list")]
    assert app.json("check")["ok"]
    app.run("maintain", "--reprice")
    assert app.rows(COSTS) == [(0.11, "list")] * 3


def test_an_upgrade_prices_what_had_no_cost(home):
    old = thaw(1, home)
    old.rows("update usage set model = 'z-ai/glm-4.7:nitro', cost_usd = null where id = 1")
    assert old.json("check")["ok"]
    assert old.column("select distinct cost_source from usage") == ["list"]


def test_merged_requests_keep_their_costs_unless_a_price_is_set(app, home, new_list):
    theirs = Sessionette(home, db=home / "theirs.db")
    theirs.configure(price("home-made"))
    theirs.add(asking("claude-opus-4-8"), asking("home-made"))
    locations.config_file().unlink()
    theirs.projects.rename(home / "away")
    new_list()
    kept = [(0.75, "list"), (0.2, "config")]
    app.run("merge", theirs.db)
    assert app.rows(COSTS) == kept
    app.configure(price("home-made", 2))
    app.run("merge", theirs.db)
    assert app.rows(COSTS) == [(0.75, "list"), (0.3, "config")]
    app.configure("")
    app.ingest()
    assert app.rows(COSTS) == kept
    app.run("maintain", "--reprice")
    assert app.rows(COSTS) == [(0.11, "list"), (0.2, "config")]
    app.ingest(home / "away")  # the transcripts make the sessions our own
    assert app.rows(COSTS) == [(0.11, "list")] * 2
    assert app.json("check")["ok"]


@pytest.mark.parametrize("cost", [-1, 1e999, "a lot"])
def test_a_merge_refuses_an_impossible_cost(app, home, cost):
    theirs = Sessionette(home, db=home / "theirs.db")
    theirs.add(asking("gpt-5.4"))
    theirs.rows("update usage set cost_usd = ?", cost)
    assert "is damaged" in app.run("merge", theirs.db, code=1).stderr


def test_a_request_at_the_wrong_tiers_rates_makes_a_lower_bound(app):
    store(app, "claude-haiku-4-5", tier="fast")
    stats = app.json("stats")
    assert stats["overview"]["cost_is_lower_bound"]
    assert "only standard rates are known for 1 fast or priority request" in stats["cost_note"]
    assert app.json("show", "s")["session"]["underpriced_requests"] == 1


def test_subagents_without_usage_make_a_lower_bound(app):
    whole = Claude(cwd="/code/web").user("go").call("Task", {"prompt": "look"})
    whole.call("SendMessage", {"to": "a1"}).call("Task", {"prompt": "more", "resume": "a1"})
    whole.call("Task", {"prompt": "look"}, "no such agent", error=True)
    metered = Claude(whole.id, cwd="/code/web", agent="a1").user("look").reply("found")
    short = Claude().user("go").call("Task", {"prompt": "lost"}).call("Task", {"prompt": "look"})
    silent = Claude(short.id, agent="a2").user("look").reply("found", usage={"input_tokens": 0})
    app.add(whole, metered, short, silent)

    sentence = "This is a lower bound: 2 subagent runs left no usage."
    assert sentence in " ".join(app.run("show", short.id).stdout.split())
    assert sentence in app.run("stats").stdout
    assert app.json("show", short.id)["session"]["cost_is_lower_bound"]
    assert not app.json("show", whole.id)["session"]["cost_is_lower_bound"]
    assert not app.json("stats", "--workspace", "web")["overview"]["cost_is_lower_bound"]
    costliest = app.json("query", "costliest_sessions")
    assert {row["session_id"]: row["unmetered_subagents"] for row in costliest} == {
        whole.id: 0,
        short.id: 2,
    }
