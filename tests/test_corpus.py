"""Real transcripts, against totals that were counted independently."""

import json
import re
import shutil

import pytest

from harness import TOKENS, Sessionette
from same_counts import check_searches


def test_every_set_matches_its_expected_totals(corpus, tmp_path):
    for number, (name, expected) in enumerate(
        json.loads((corpus / "expected.json").read_text()).items()
    ):
        app = Sessionette(tmp_path, tmp_path / f"{number}.db")
        assert app.ingest(corpus / name)["problems"] == []
        found = dict(zip(TOKENS.split(", "), app.tokens(), strict=True))
        found["total_tokens"] = sum(app.tokens())
        for key, rows in {
            "tool_calls": "tool_calls",
            "sessions": "sessions",
            "subagent_sessions": "sessions where relation = 'subagent'",
        }.items():
            found[key] = app.value(f"select count(*) from {rows}")
        assert {key: found[key] for key in expected} == expected, name
        assert app.json("status")["unknown_types"] == []
        app.run("check")


def test_cost_agrees_with_ccusage(app, corpus):
    app.ingest(corpus / "claude" / "claude-code-log")
    assert app.value("select sum(cost_usd) from usage") == pytest.approx(33.42, abs=0.005)


def test_no_title_or_prompt_is_injected_text(app, corpus):
    app.ingest(corpus / "claude", corpus / "codex", corpus / "dsh")
    texts = app.column(
        "select text from messages where kind = 'prompt' "
        "union all select title from sessions where title is not null"
    )
    injected = re.compile(r"\s*(<[a-z_-]+>|Caveat:|# AGENTS|\[Request int|This session is being)")
    assert len(texts) > 400
    assert list(filter(injected.match, texts)) == []


def test_a_codex_migration_adds_nothing_and_loses_nothing(app, corpus):
    def install(name):
        shutil.copytree(
            corpus / "codex" / name,
            app.home / ".codex",
            copy_function=shutil.copyfile,
            dirs_exist_ok=True,
        )
        for folder in (app.home / ".codex").glob("**/"):
            folder.chmod(0o700)
        return app.ingest()

    install("scripted-0.142.0-fork-rollback")
    before = app.messages("session_id, seq, text, undone")
    assert set(install("scripted-0.142.0-migrated-by-0.177.3")["added"].values()) == {0}
    assert (sum(app.tokens()), app.value("select count(*) from sessions")) == (6321, 2)
    assert app.messages("session_id, seq, text, undone") == before


def test_every_search_of_real_projects_gives_one_answer(app, projects):
    app.ingest(projects)
    words = ("fix", "lint", "errors", "test", "rate", "limit", "migration", "push", '"go test"')
    check_searches(app, words, "text", examples=20)
