"""Each query, with no flags, puts the session that was meant ahead of a newer decoy."""

from collections import Counter
from datetime import timedelta

import pytest

from harness import Sessionette
from transcripts import START, Claude

FILLER = "The quick brown fox jumps over the lazy dog.\n"


def said(text):
    return lambda session, home: session.user("please help").reply(text)


def in_subagent(session, home):
    Claude(session.id, agent="a1").user("brief").reply("found the narwhal tusk").save(home)
    session.user("delegate")


# query: (what the wanted session holds, what the decoy says)
CASES = {
    "validateUserCredentials": (
        said("call validateUserCredentials()"),
        "validate user credentials",
    ),
    "reconcileLedg": (said("see reconcileLedgerEntries"), "reconcile the ledger"),
    "InvoiceTot": (said("see computeInvoiceTotals"), "invoice tot"),
    "ipmentmanif": (said("see printShipmentManifest"), "shipment manifest"),
    "billing/tax.p": (said("in src/billing/tax.py"), "billing tax p"),
    "数据库": (said("我们需要迁移数据库的结构"), "数据 仓库"),
    "認証": (said("ユーザーの認証を修正しました"), "証明書を確認"),
    "foo-bar": (said("rename foo-bar now"), "foo bar foo bar"),
    "C++": (said("port it to C++"), "port it to C, plain C"),
    "--force": (said("push with --force"), "force force force"),
    "100%": (said("coverage is 100% now"), "100 times 1000"),
    "rm -rf": (said("then rm -rf build"), "rm it, with -rf or without"),
    "migracion": (said("la migración terminó"), "a migraine"),
    '"ÜBER größe"': (said("Das über Größe ist"), "uber grosse"),
    "backoff retry webhook": (said("the webhook needs retry with backoff"), "webhook webhook"),
    "throttling uploads": (said("I throttled the upload"), "throttle the engine"),
    "kuberentes": (said("deploy on kubernetes"), "a cube rents"),
    "when did we fix that annoying pelican beak, again?": (said("the pelican beak"), "annoying"),
    "walrus zeppelin": (
        lambda s, _: s.user("about the walrus").reply(FILLER).reply("and the zeppelin"),
        "walrus walrus walrus",
    ),
    "quokka smile": (lambda s, _: s.user("go").think("the quokka has a smile"), "smile"),
    "ocelot spots": (said(FILLER * 2000 + "ocelot spots"), "spots"),
    "xylophone tune": (lambda s, _: s.user("go").bash("xylophone --tune"), "tune"),
    "marmoset tail": (lambda s, _: s.user("go").edit("a.py", new="x\nmarmoset\ntail"), "tail"),
    "axolotl gills": (
        lambda s, _: s.user("go").call("Write", {"content": FILLER * 900 + "axolotl gills"}),
        "gills",
    ),
    "pangolin scales": (lambda s, _: s.bash("cat", FILLER * 3400 + "pangolin scales"), "scales"),
    "capybara bath": (lambda s, home: s.spill(home, FILLER * 99 + "capybara bath"), "bath"),
    "narwhal tusk": (in_subagent, "tusk"),
    "lonely heron": (lambda s, _: s.user("a lonely heron"), "lonely"),
    "gecko": (lambda s, _: s.user("go").reply("a gecko").title("Gecko"), "a gecko"),
    "osprey nest site": (said("at the osprey nest site"), "site of the nest of the osprey"),
}


@pytest.fixture(scope="module")
def haystack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("haystack")
    app = Sessionette(folder, folder / "archive.db")
    app.wanted = {}
    for query, (fill, decoy) in CASES.items():
        session = Claude()
        fill(session, folder)
        session.save(folder)
        app.wanted[query] = session.id
        Claude(start=START + timedelta(days=30)).user("please help").reply(decoy).save(folder)
    app.ingest(folder)
    return app


@pytest.mark.parametrize("query", CASES)
def test_the_wanted_session_comes_first_with_its_match_highlighted(haystack, query):
    first = haystack.json("search", "--", query)["results"][0]
    assert first["session_id"] == haystack.wanted[query]
    assert first["hits"][0]["highlights"]


def test_a_correction_is_announced(haystack):
    assert "searched for “kubernetes”" in haystack.run("search", "kuberentes").stdout
    assert haystack.json("search", '"kuberentes"')["total"] == 0


def test_a_hit_in_a_subagent_is_listed_under_its_parent(haystack):
    (found,) = haystack.json("search", "narwhal")["results"]
    assert (found["hits"][0]["session_id"], found["hits"][0]["agent_type"]) == (
        f"{found['session_id']}_a1",
        "subagent",
    )


def test_recency_breaks_a_tie(app):
    old, new = (
        Claude().user("same words"),
        Claude(start=START + timedelta(days=9)).user("same words"),
    )
    app.add(new, old)
    assert [r["session_id"] for r in app.json("search", "words")["results"]] == [new.id, old.id]


def test_the_weak_tail_is_cut_but_never_a_match_of_every_word(app):
    strong = Claude().user("rare unusual common")
    buried = Claude().bash("x", f"rare {FILLER * 500} common").bash("y", f"{FILLER * 500} unusual")
    app.add(strong, buried, *(Claude().user("common") for _ in range(8)))
    results = app.json("search", "rare unusual common")
    assert [found["session_id"] for found in results["results"]] == [strong.id, buried.id]
    assert (results["total"], results["cut"]) == (2, 8)
    assert "Cut 8 weak matches" in app.run("search", "rare unusual common").stdout


def test_labelled_queries_on_real_transcripts(app, corpus):
    app.ingest(corpus / "claude")
    first = Counter()
    for line in (corpus / "queries.tsv").read_text("utf-8").splitlines()[1:]:
        kind, query, sessions = line.split("\t")
        results = app.json("search", "--no-sync", "--limit", "1", "--", query)["results"]
        first[kind] += any(result["session_id"] in sessions.split(",") for result in results)
    assert first >= Counter(literal=12, gist=23, paraphrase=1)  # as docs/performance.md reports


@pytest.mark.parametrize(
    ("typed", "sought"),
    [
        ("test?", "test"),
        ("webhook,", "webhook"),
        ("`getUserData`", "getUserData"),
        ("getUserData()", "getUserData"),
        ("webh*", "webh"),
        ("(webhook's)", "webhook"),
        ("webhok?", "webhook"),
    ],
)
def test_a_word_sheds_punctuation_that_occurs_nowhere(app, typed, sought):
    app.add(Claude().user("test the webhook in getUserData now"))
    results = app.json("search", typed)
    assert (results["total"], results["corrections"]) == (1, {typed: sought})
    assert results["results"][0]["hits"][0]["highlights"]


def test_punctuation_counts_where_it_occurs_or_is_quoted(app):
    app.add(Claude().user("a test? in C"), Claude().user("a test"))
    assert [app.json("search", q)["total"] for q in ("test?", '"test!"', "C++")] == [1, 0, 0]
