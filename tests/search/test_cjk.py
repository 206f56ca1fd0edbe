"""Chinese, Japanese and Korean are found by their words, though no spaces set those apart."""

import sqlite3
from contextlib import closing
from datetime import timedelta
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness import Sessionette
from sessionette_ingest import cjk
from transcripts import START, Claude

# query: (what the wanted session says, what a newer decoy says, what is highlighted)
CASES = {
    "为什么连接池会耗尽？": (
        "任务没有归还连接，连接池耗尽了",
        "为什么连接这么慢",
        "连接 连接池耗尽",
    ),
    "如何防止库存超卖": ("商品超卖，库存变成负数", "如何防止手滑", "超卖 库存"),
    "怎麼設定憑證": ("憑證過期，請重新設定", "怎麼設定字型", "憑證 設定"),
    "锁": ("这里出现死锁了", "这里没有问题", "锁"),
    "改菜单": ("菜单太长", "改颜色", "菜单"),
    "深色模式": ("支持深色模式以及很多别的东西", "深色，色模，模式", "深色模式"),
    "webhooks retry": ("修改webhook服务的retry逻辑", "a webhook", "webhook retry"),
    "给nginx加证书": ("证书放在 nginx 旁边", "nginx nginx", "证书 nginx"),
    "改src/a.py的缩进": ("src/a.py 缩进不对", "src a py 缩进", "src/a.py 缩进"),
    "ｒｅｄｉｓ，雪崩！": ("Redis 缓存雪崩", "redis", "Redis 雪崩"),
    "kafka": ("用Ｋａｆｋａ削峰", "用队列削峰", "Ｋａｆｋａ"),
    "𠮷野": ("去𠮷野家", "去野外", "𠮷野"),
    "ログインの認証エラーを直してください": (
        "認証でエラーになりログインできない",
        "ログを直してください",
        "認証 エラー ログイン",
    ),
    "キャッシュサーバー": ("サーバーのキャッシュを消す", "サーバーを消す", "サーバー キャッシュ"),
    "バックアップ": ("毎晩 ﾊﾞｯｸｱｯﾌﾟ する", "バックログ", "ﾊﾞｯｸｱｯﾌﾟ"),
    "ふりがな": ("名前にふりがなを付ける", "名前がない", "ふりがな"),
    "데이터베이스를 어떻게 백업했나요": (
        "데이터베이스의 백업은 매일",
        "데이터를 어떻게 했나요",
        "데이터베이스 백업",
    ),
    "결제오류가": ("결제 중에 오류를 봤다", "결제가 끝났다", "결제 오류"),
    "docker를 배포하는": ("docker로 배포합니다", "docker 하는", "docker 배포"),
    "회의록": (normalize("NFD", "회의록 정리"), "회의 정리", normalize("NFD", "회의록")),
}


@pytest.fixture(scope="module")
def haystack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("haystack")
    app = Sessionette(folder, folder / "archive.db")
    app.wanted = {}
    for query, (wanted, decoy, _) in CASES.items():
        session = Claude().user("please help").reply(wanted)
        session.save(folder)
        app.wanted[query] = session.id
        Claude(start=START + timedelta(days=30)).user("please help").reply(decoy).save(folder)
    app.ingest(folder)
    return app


def found(app, *query):
    return [result["session_id"] for result in app.json("search", *query)["results"]]


@pytest.mark.parametrize("query", CASES)
def test_the_wanted_session_comes_first_with_its_words_highlighted(haystack, query):
    results = haystack.json("search", query)
    first = results["results"][0]
    assert first["session_id"] == haystack.wanted[query]
    hit = first["hits"][0]
    assert [hit["excerpt"][start:end] for start, end in hit["highlights"]] == CASES[query][
        2
    ].split()
    assert (results["weak"], results["corrections"]) == (False, {})


def test_pairs_that_span_two_words_do_not_outweigh_the_words(app):
    scattered = Claude().user("配置有误，服务要修改")
    verbatim = Claude().user("请修改服务配置")
    app.add(scattered, verbatim, *(Claude().user(w) for w in ["修改", "服务", "配置"] * 3))
    assert found(app, "修改服务配置") == [verbatim.id, scattered.id]


def test_a_subject_that_is_absent_is_named_and_never_corrected(app):
    app.add(Claude().user("配置服务器的钱箱"), Claude().user("something else"))
    results = app.json("search", "配置钱包")
    assert (results["absent"], results["corrections"]) == (["钱包"], {})
    assert app.json("search", "配置区块链钱包")["weak"]


def test_quoted_text_is_exact_and_no_word_reaches_across_a_mark(app):
    whole, apart = Claude().user("迁移数据库结构"), Claude().user("迁移数据，库结构")
    app.add(whole, apart)
    for query in ('"数据库结构"', "迁移“数据库”的结构", "据库", "数据库"):
        assert found(app, query) == [whole.id]
    assert found(app, "--all-words", "迁移数据库") == [whole.id]


def test_not_leaves_out_a_whole_run_and_a_latin_word_among_chinese(app):
    pool, hook = Claude().user("修改数据库连接池"), Claude().user("修改webhook连接")
    app.add(pool, hook, Claude().user("a bare webhook"))
    assert found(app, "修改 NOT 连接池") == [hook.id]
    assert found(app, "修改 NOT webhook") == [pool.id]


def test_titles_and_tool_calls_are_searched_in_their_own_places(app):
    titled = Claude().user("go").reply("done").title("缓存雪崩的排查")
    ran = Claude().user("go").bash("make", "ok\n" * 999 + "错误：缓存已经雪崩")
    app.add(titled, ran)
    assert found(app, "排查雪崩 in:title") == [titled.id]
    assert found(app, "缓存雪崩 in:output") == [ran.id]
    assert found(app, "缓存雪崩 in:input") == []
    assert app.column("select output from _tool_calls_cjk") == [f"错 误{cjk.GAP}缓 存 已 经 雪 崩"]


def test_a_plan_shows_the_pairs(app):
    assert app.json("plan", "怎么修改webhook的连接池")["plan"]["terms"] == [
        "修改",
        "webhook",
        "连接",
        "接池",
    ]


def test_other_text_is_not_stored_again(app):
    app.add(Claude().user("café → naïve 🙂").bash("ls", "├── ✔️ Привет"))
    for table in ("sessions", "messages", "tool_calls"):
        assert app.column(f"select count(*) from _{table}_cjk") == [0]


def test_plain_sqlite_searches_and_checks_both_indexes(app):
    app.add(Claude().user("修改webhook服务 today"))
    with closing(sqlite3.connect(app.db)) as plain:
        for index, match in (("messages", "修改webhook服务"), ("_messages_cjk", '"服 务" webhook')):
            assert plain.execute(f"select rowid from {index}_fts(?)", [match]).fetchall() == [(1,)]
            plain.execute(
                f"insert into {index}_fts ({index}_fts, rank) values ('integrity-check', 1)"
            )


def test_forgetting_leaves_no_character_in_the_file(app):
    secret, kept = Claude().user("饕餮zqxjv").bash("echo 饕餮", "饕餮"), Claude().user("保留这个")
    app.add(secret, kept)
    app.run("forget", secret.id, "--yes")
    stored = b"".join(
        path.read_bytes() for path in app.db.parent.glob(f"{app.db.name}*") if path.is_file()
    )
    assert not [text for text in ("饕", "餮", "zqxjv") if text.encode() in stored]
    assert app.column("select count(*) from _messages_cjk_fts('饕')") == [0]
    assert found(app, "保留") == [kept.id]
    app.run("check")


@given(st.text(st.characters(codec="utf-8"), max_size=4))
def test_the_quick_look_at_bytes_misses_nothing(text):
    assert cjk.occurs_in_utf8(text.encode()) == cjk.occurs_in(text)
