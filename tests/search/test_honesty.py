"""Saying that the history lacks a subject, and landing on the entry that answers a question."""

import asyncio

import pytest

from sessionette import Archive
from sessionette.agents.core_tools import CoreTools
from sessionette.agents.mcp_tools import HistoryTools
from sessionette.web import server
from transcripts import Claude

NOTICE = "No good match; nearest:"
LACKING = "kafka consumer lag alert"
ANSWER = (
    "The export was slow because every invoice opened its own connection. They now share one, "
    "which takes a run from nine minutes down to twenty seconds on the largest customer."
)


@pytest.fixture
def history(app):
    app.export = Claude().user("why is the invoice export slow?")
    app.export.reply("Timing the slow export.").reply(ANSWER)
    app.export.bash("make export", "warning: socket hangup on shard nine")
    others = (Claude().user(f"tidy page {n}").reply("Moved the alert box.") for n in range(6))
    app.add(app.export, Claude().user("rename the consumer class"), *others)
    return app


def test_every_front_end_says_that_a_match_is_weak(history):
    results = history.json("search", LACKING)
    assert results["weak"]
    assert results["results"]
    assert Archive(history.db).search(LACKING).weak
    tools = HistoryTools(history.db, sync=True)
    assert tools.search(LACKING)["weak"]
    datasette = server.create(history.db)
    texts = [
        history.run("search", LACKING).stdout,
        history.run("search", LACKING, "--format", "markdown").stdout,
        history.run("search", LACKING, "--format", "csv").stderr,
        CoreTools(history.db, sync=True).recall(LACKING),
        asyncio.run(datasette.client.get("/-/search", params={"q": LACKING})).text,
    ]
    datasette.close()
    assert all(NOTICE in text for text in texts)


@pytest.mark.parametrize(
    "query",
    [
        "alert",
        "hangup shard",
        "invoice export slow nightly",
        '"largest customer" "socket hangup"',
        "workspace:*",
        "zebra",
    ],
)
def test_a_good_match_or_none_at_all_is_not_weak(history, query):
    assert not history.json("search", query)["weak"]
    assert NOTICE not in history.run("search", query).stdout


def test_weak_does_not_depend_on_the_page(history):
    assert history.json("search", LACKING, "-n", "1", "--sort", "newest")["weak"]


@pytest.mark.parametrize(
    "question",
    ["Why was the invoice export slow?", "can you remind me what made the invoice export slow"],
)
def test_a_question_lands_on_its_answer(history, question):
    results = history.json("search", question)
    assert "remind" not in results["plan"]["terms"]
    assert results["results"][0]["hits"][0]["excerpt"] == ANSWER


def test_words_that_are_no_question_land_on_the_closest_match(history):
    hit = history.json("search", "invoice export slow")["results"][0]["hits"][0]
    assert hit["kind"] == "prompt"


def test_chinese_is_weak_only_where_the_subject_is_lacking(app):
    prompts = [
        "修复登录页面的超时问题",
        "给数据库迁移脚本添加测试",
        "更新部署文档",
        "优化图片加载速度",
    ]
    app.add(*(Claude().user(prompt) for prompt in prompts))
    assert not app.json("search", "登录超时问题")["weak"]
    lacking = app.json("search", "蓝牙耳机配对失败的问题")
    assert lacking["weak"]
    assert lacking["results"]
    assert lacking["absent"] == ["蓝牙耳机配对失败"]


@pytest.mark.parametrize("query", ["登录超时的原因", "图片加载的解决方案", "之前排查过的迁移脚本"])
def test_chinese_words_that_name_no_subject_need_not_be_found(app, query):
    prompts = [
        "修复登录页面的超时",
        "给迁移脚本添加测试",
        "优化图片加载速度",
        "找出原因",
        "换个方案",
    ]
    app.add(*(Claude().user(prompt) for prompt in prompts))
    results = app.json("search", query)
    assert (bool(results["total"]), results["weak"]) == (True, False)


@pytest.mark.parametrize(
    "query",
    ["invoice tool:Bash", "invoice NOT tidy", LACKING, "zebra", "invocie", '"no such"', "蓝牙耳机"],
)
def test_a_search_that_an_agent_makes_does_not_find_itself(history, query):
    def answer():
        found = history.json("search", query)
        first = [result["session_id"] for result in found["results"][:1]]
        return first, *(found[key] for key in ("plan", "weak", "absent", "corrections"))

    before = answer()
    asking = Claude().user("go").call("mcp__sessionette__recall", {"query": query}, query)
    history.add(asking.bash(f"cd /code && sessionette search '{query}' --json", query))
    assert answer() == before
    assert history.json("search", f"sessionette {query.split()[0]}")["total"]


def test_an_empty_result_blames_the_filters_if_they_leave_nothing(history):
    assert "No session passes the filters." in history.run("search", "file:C:/x").stdout
