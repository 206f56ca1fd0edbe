"""The MCP server, through the SDK's client over stdio, and the skill."""

import json
import os
import sys
from contextlib import contextmanager

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from sessionette import SessionetteError
from sessionette.agents import answer_limits, mcp_tools
from transcripts import Claude


class Agent:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def __call__(self, tool, fails=False, **arguments):
        result = self.portal.call(self.client.call_tool, f"history_{tool}", arguments)
        text = result.content[0].text
        assert result.is_error == fails, text
        assert len(text) < 2 * answer_limits.ANSWER_CHARACTERS
        return text if fails else json.loads(text)


@contextmanager
def connected():
    server = StdioServerParameters(
        command=sys.executable, args=["-m", "sessionette", "mcp"], env=dict(os.environ)
    )
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(server)) as client,
    ):
        yield Agent(portal, client)


def test_an_agent_finds_reads_and_extracts_a_real_session(app, corpus):
    app.ingest(corpus / "claude")
    with connected() as agent:
        best = agent("search", query="tokenizer submodule")["results"][0]
        hit = best["hits"][0]
        around = agent("show", session_id=hit["session_id"], seq=hit["seq"], context=2)
        assert hit["seq"] in [entry["seq"] for entry in around["entries"]]
        assert "tokenizer" in agent("extract", session_id=best["session_id"])["text"]


def test_every_tool_answers(app, work):
    with connected() as agent:
        tools = agent.portal.call(agent.client.list_tools).tools
        assert {bool(tool.description) for tool in tools} == {True}
        found = agent("search", query="webhooks", mode="changelog")
        assert (found["results"][0]["session_id"], "4f2a9c1" in found["summary"]) == (work.id, True)
        assert "quoted history" in found["notice"]
        assert agent("search", query="webhooks", source="codex")["results"] == []
        assert agent("plan", query="retry branch:main")["plan"]["filters"] == {"branch": ["main"]}
        assert "KeyError" in str(agent("show", session_id=work.id, match="KeyError", context=0))
        assert "to a minute" in agent("extract", session_id=work.id)["text"]
        assert "Key points" in agent("summarize", session_id=work.id)["text"]
        assert agent("artifacts", query="spreadsheet")["total"] == 1
        assert "pytest" in str(agent("stats"))
        assert not any(agent("status", check_integrity=True)["faults"].values())
        for step in ("reindex", "reprice", "vacuum"):
            assert agent("sync", upkeep=step)["done"] == step
        assert "nothing" in agent("show", session_id="nothing", fails=True)

        Claude().user("written meanwhile").save(app.home)
        assert len(agent("search", query="meanwhile")["results"]) == 1
        Claude().user("and again").save(app.home)
        agent("sync", max_seconds=60)
        assert app.value("select count(*) from sessions") == 3


def test_long_answers_come_in_pages(app):
    session, long = Claude(), "".join(f"{number} " for number in range(9000))
    for turn in range(40):
        session.user(f"turn {turn}").reply(long)
    app.add(session)
    tools = mcp_tools.HistoryTools(app.db, sync=False)
    seqs, offset = [], 0
    while offset is not None:
        page = tools.show(session.id, offset=offset)
        seqs, offset = seqs + [entry["seq"] for entry in page["entries"]], page["next"]
    assert seqs == app.column("select seq from messages order by seq")
    text, offset = "", 0
    while offset is not None:
        part = tools.show(session.id, seq=seqs[1], text_offset=offset)
        text, offset = text + part["text"], part["next_text_offset"]
    assert text.strip() == long.strip()
    first = tools.sql("select seq, text from messages order by seq", limit=200)
    rest = tools.sql("select seq from messages order by seq", limit=200, offset=first["next"])
    assert [row[0] for row in first["rows"] + rest["rows"]] == seqs


def test_sql_can_neither_write_nor_reach_another_file(app, work, foreign_database, tmp_path):
    before = app.content()
    with connected() as agent:
        for statement in (
            "delete from messages",
            "pragma query_only = off",
            "create temp table t (a)",
            f"attach '{foreign_database}' as other",
            f"vacuum into '{tmp_path / 'copy.db'}'",
        ):
            agent("sql", sql=statement, fails=True)
        assert agent("sql", sql="select count(*) from messages_fts('jitter')")["rows"] == [[1]]
        assert agent("sql", sql="select name from pragma_table_info('usage')")["rows"]
    assert app.content() == before
    assert not (tmp_path / "copy.db").exists()


def test_sql_has_a_time_limit(app, work, monkeypatch):
    monkeypatch.setattr(mcp_tools, "SQL_SECONDS", 0.05)
    endless = "with recursive n(i) as (select 1 union all select i from n) select count(*) from n"
    with pytest.raises(SessionetteError, match="time"):
        mcp_tools.HistoryTools(app.db, sync=False).sql(endless)


def test_the_skill_is_installed_for_the_agents_present_and_keeps_edits(app):
    (app.home / ".codex").mkdir()
    installed = app.home / ".codex" / "skills" / "sessionette" / "SKILL.md"
    assert app.json("skill", "--install") == {"installed": [str(installed)]}
    assert installed.read_text("utf-8") == app.run("skill").stdout
    installed.write_text("mine")
    assert "--force" in app.run("skill", "--install", code=1).stderr
    assert installed.read_text() == "mine"
