"""Which values are removed everywhere, which only where they were found, and what is reported."""

import json
from itertools import product

import pytest
from fakes import fakes

from transcripts import Claude

TOKEN, OTHER_TOKEN = (
    next(fake.secret for fake in fakes(seed) if fake.kind == "github") for seed in (0, 1)
)
PLAIN = "Open the file at https://example.org/docs and render it with skills 2>/dev/null"
VERBS, NOUNS = "load read copy move list sync scan".split(), "now later twice again fast".split()


def in_many_sentences(value):
    return "\n".join(f"{verb} {value} {end}" for verb, end in product(VERBS, NOUNS))


@pytest.fixture
def shared_text(app, share):
    """Shares a session that says one thing, from an archive where another says the rest."""

    def run(text, elsewhere, cwd="/code/api"):
        app.add(session := Claude().user(text), Claude(cwd=cwd).user(elsewhere))
        return share("--session", session.id).value("select text from messages")

    return run


@pytest.mark.parametrize(
    "elsewhere",
    [
        "render@https://app.example.org/main.js:10:2\nload@file:///tmp/a.js:1:1",
        "defaults read x askForPassword 2>/dev/null",
        "npx skills@latest add % of them; scp render@docs:/tmp/a .",
        "DB_PASSWORD=render",
        "curl -u skills:https",
    ],
)
def test_a_doubtful_detection_changes_no_other_session(shared_text, elsewhere):
    assert shared_text(PLAIN, elsewhere) == PLAIN


@pytest.mark.parametrize(
    "text",
    [
        "import { createClickHouseExecutor } from '@shop/clickhouse'",
        "--- PASS: TestSSHConnRequestInfoRefsHonorsConfigAndProtocolV2 (0.2s)",
        "mysql -p 2>&1 | tail; psql --password >out.log; askForPassword 2>/dev/null",
        "node_modules/.pnpm/vite@6.4.1.patch.md and ui@workspace:~",
        "ssh://git@github.com/shop/api.git",
        "The user is on `hub:acme/Large-V2` today",
        'def colour(:user), do: "color: #7ec8e3;"',
        "the account lists codes: G10/G11, G28",
        "restored the cache with key: deps-linux-5f1c9a7be3d04c68a2f7190b6e4d3c8a",
        "https://cdn.test/docs/aB3dE9fG2hJ4kL6m/webhooks.svg?s=7a351c9e0b6d4f28a1c3e5f7",
    ],
)
def test_code_and_shell_syntax_are_no_secrets(shared_text, text):
    assert shared_text(text, "hello") == text


def test_a_link_keeps_its_host(shared_text):
    text = f"https://x:{TOKEN}@github.com/a/b ssh://annlee@git.corp.test/b"
    assert shared_text(text, "hello") == (
        "https://x:[redacted:password]@github.com/a/b ssh://[user]@git.corp.test/b"
    )


@pytest.mark.parametrize("word", ["webhook", "python3", "retry_count"])
def test_a_value_that_is_common_elsewhere_is_masked_only_where_found(shared_text, word):
    text = in_many_sentences(word)
    assert shared_text(f"DB_PASSWORD={word}\n{text}", "hello") == (
        f"DB_PASSWORD=[redacted:password]\n{text}"
    )


@pytest.mark.parametrize("secret", [TOKEN[4:], "Maple42tree", "tr0ub4dor&3"])
def test_a_likely_secret_spreads_however_common_it_is(shared_text, secret):
    text = f"{in_many_sentences(secret)} the {secret} a {secret} this {secret} it"
    assert secret not in shared_text(text, f"DB_PASSWORD='{secret}'")


@pytest.mark.parametrize("secret", ["sunflower", "blue-tiger-hill"])
def test_a_rare_password_of_words_spreads_but_not_into_identifiers(shared_text, secret):
    text = shared_text(f"try the {secret} password, not max_{secret}_age", f"PASSWORD={secret}")
    assert text == f"try the [redacted:password] password, not max_{secret}_age"


def test_a_user_who_ran_sessions_is_masked_however_common(shared_text):
    text = f"{in_many_sentences('marisol')}, ask marisol the way"
    assert "marisol" not in shared_text(text, "hello", cwd="/home/marisol/api")


def test_a_user_named_like_a_word_is_masked_in_paths_alone(shared_text):
    prose = "the parser fails, so write a parser test for each parser option in"
    assert shared_text(f"{prose} /home/parser/api", "hello", cwd="/home/parser/api") == (
        f"{prose} /home/[user]/api"
    )


@pytest.mark.parametrize("name", ["example", "redacted", "username"])
def test_a_placeholder_in_a_home_folder_is_nobodys_name(shared_text, name):
    prose = f"see https://{name}.com and {name}_test.go in"
    assert shared_text(f"{prose} /home/{name}/api", "hello", cwd=f"/home/{name}/api") == (
        f"{prose} /home/[user]/api"
    )


def test_the_report_puts_common_values_first_and_warns_without_telling_them(app, share, tmp_path):
    session = Claude().user(f"{TOKEN} DB_PASSWORD=quokka").reply("run quokka now\n" * 60)
    app.add(session.reply("mail a@b.test, a@b.test"))
    report = share().report
    assert [(row["kind"], row["places"], row["is_suspicious"]) for row in report["values"]] == [
        ("password", 61, True),
        ("email", 2, False),
        ("github-token", 1, False),
    ]
    for told in (
        app.run("share", tmp_path / "out.db", "--yes").stdout,
        app.run("export", session.id, "--redact", "-o", tmp_path / "out.md").stderr,
    ):
        assert "Warning: password q… was replaced in 61 places" in told
        assert not any(value in told + json.dumps(report) for value in ("quokka", TOKEN[:6]))


def test_a_dry_run_shows_context_and_how_to_allow_a_value(app, share, tmp_path):
    app.add(Claude().user(f"{TOKEN} DB_PASSWORD=quokka").reply("run quokka now\n" * 60))
    preview = app.run("share", tmp_path / "out.db", "--dry-run").stdout
    assert "run [redacted:password] now" in preview
    assert "`--allow quokka`" in preview
    assert TOKEN[:6] not in preview
    assert [row["kind"] for row in share("--allow", "quokka").report["values"]] == ["github-token"]


def test_check_puts_likely_credentials_first_and_fixtures_last(app):
    fixture = Claude().user("test it").edit("/code/api/tests/auth.py", new=f"t = '{OTHER_TOKEN}'")
    made_up = Claude().user("API_TOKEN=dummy-token-1")
    weak = Claude().user("DB_PASSWORD=postgres")
    real = Claude().user(f"use {TOKEN}").edit("/code/api/tests/live.py", new=f"t = '{TOKEN}'")
    app.add(fixture, made_up, weak, real)
    found = [(f["session_id"], f["likelihood"]) for f in app.json("check", "--secrets")["findings"]]
    assert found[:2] == [(real.id, "likely"), (weak.id, "possible")]
    assert set(found[2:]) == {(fixture.id, "fixture"), (made_up.id, "fixture")}
    text = app.run("check", "--secrets").stdout
    order = ["Likely real", real.id, "Possibly real", weak.id, "Likely test fixtures", fixture.id]
    assert sorted(order, key=text.index) == order
