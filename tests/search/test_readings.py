"""Pasted text, OR, and date phrases that are remembered wrongly."""

from datetime import timedelta

import pytest

from harness import Sessionette
from transcripts import START, Claude

TRACE = (
    "Traceback (most recent call last):\n"
    '  File "C:\\app\\main.py", line 3, in <module>\n'
    "KeyError: 'NOT yesterday'"
)
PASTED = [
    "CREATE TABLE IF NOT EXISTS",
    "2019-03-04 worker stopped",
    "2019-03-04 10:15:00 INFO listening",
    "host:port",
    "file:C:/x",
    "source:target mapping",
    "since:epoch counter",
    "workspace_alias:x set",
    "NOT NULL",
    "WHERE a=1 OR tool:x",
    '"name": "left-pad",',
    "ailed to bind the sock",
    "} ) ;\n] ]",
    TRACE,
]


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pasted")
    app = Sessionette(folder, folder / "archive.db")
    app.holders = {}
    for text in PASTED:
        stored = text.replace("ailed to bind the sock", "failed to bind\n   the socket")
        holder = Claude().user("go").bash("run", f"start\n{stored}\nend".replace("\n", "\r\n"))
        holder.save(folder)
        app.holders[text] = holder.id
        shuffled = " and ".join(reversed(text.replace(":", " ").split()))
        Claude(start=START + timedelta(days=30)).user(shuffled).save(folder)
    app.ingest(folder)
    return app


def found(app, *args):
    return [result["session_id"] for result in app.json("search", *args)["results"]]


@pytest.mark.parametrize("text", PASTED)
def test_the_session_that_holds_the_input_comes_first(archive, text):
    answer = archive.json("search", "--", text)
    assert (answer["results"][0]["session_id"], answer["as_typed"]) == (archive.holders[text], 1)
    assert answer["results"][0]["hits"][0]["highlights"]


@pytest.mark.parametrize("form", [TRACE.replace("\n", "\r\n"), " ".join(TRACE.split())])
def test_line_ends_and_indents_do_not_matter(archive, form):
    answer = archive.json("search", form)
    assert (answer["results"][0]["session_id"], answer["as_typed"]) == (archive.holders[TRACE], 1)


def test_quoted_and_exact_text_may_hold_quotes_and_line_breaks(archive):
    assert found(archive, f'"{TRACE}" tool:Bash') == [archive.holders[TRACE]]
    assert found(archive, "--exact", TRACE.replace("\n", "\r\n")) == [archive.holders[TRACE]]


def test_the_other_reading_is_offered_and_can_be_chosen(archive):
    told = archive.run("search", "CREATE TABLE IF NOT EXISTS").stdout
    assert "1 session holds this text as typed" in told
    assert "Add as:query to read it as a query (words CREATE, TABLE; without EXISTS)" in told
    plan = archive.json("search", "CREATE TABLE IF NOT EXISTS as:query")["plan"]
    assert (plan["terms"], plan["excluded_terms"]) == (["CREATE", "TABLE"], ["EXISTS"])
    assert archive.json("plan", "host:port")["plan"]["terms"] == ["host:port"]


@pytest.mark.parametrize("fault", ["source:sink", "since:boot", "workspace_alias:y", "OR tool:y"])
def test_a_faulty_filter_is_text_among_words_and_an_error_by_itself(archive, fault):
    told = archive.run("search", f"mapping {fault}").stdout
    assert "Read as text, since it is no valid query." in told
    assert "Read as text" in archive.run("plan", f"mapping {fault}").stderr
    assert archive.holders["source:target mapping"] in found(archive, f"mapping {fault}")
    for query in (f"is:error {fault}", f"mapping {fault} as:query"):
        assert fault.partition(":")[2] in archive.run("search", query, code=2).stderr


@pytest.mark.parametrize(
    "text",
    ["no source:target was given for the copy step today", "since:boot\nworker NOT stopped"],
)
def test_a_long_paste_that_occurs_nowhere_is_searched_for_by_its_words(archive, text):
    answer = archive.json("search", text)
    assert answer["total"]
    assert (answer["plan"]["filters"], answer["plan"]["excluded_terms"]) == ({}, [])


def test_valid_filters_keep_their_meaning_though_the_archive_holds_them(app):
    editor = Claude().user("go").edit("/code/api/a.py")
    app.add(editor, Claude().user("try tool:Edit file:a.py, or yesterday"))
    assert found(app, "tool:Edit file:a.py") == [editor.id]
    assert found(app, "yesterday") == []


def test_or_gives_the_sessions_with_either(app):
    rare, both = Claude().user("a quokka"), Claude().user("red fox and blue jay")
    common = [Claude().user("a sheep").bash("ls") for _ in range(9)]
    app.add(rare, both, *common)
    assert len(found(app, "quokka OR sheep")) == 10
    assert set(found(app, '"red fox" OR "a quokka"')) == {rare.id, both.id}
    assert found(app, "NOT quokka OR sheep") == [both.id]
    assert len(found(app, "tool:Edit OR tool:Bash")) == 9
    assert "OR cannot join" in app.run("search", "tool:Edit OR is:error", code=2).stderr


@pytest.fixture
def dated(app):
    app.wanted = Claude(cwd="/code/zoo").user("the pelican beak is broken")
    later = START + timedelta(days=40)
    app.add(app.wanted, *(Claude(start=later).user("a broken build") for _ in range(5)))
    app.day = str(later.astimezone().date())
    return app


@pytest.mark.parametrize("words", ["pelican", "pelican beak broken"])
def test_a_date_phrase_without_a_good_match_gives_way(dated, words):
    assert found(dated, f"{words} on {dated.day}")[0] == dated.wanted.id
    assert found(dated, f"{words} on {dated.day}", "--workspace", "zoo") == [dated.wanted.id]
    told = dated.run("search", f"{words} on {dated.day}").stdout
    assert f"No good match in “on {dated.day}”, so searched other dates too." in told


def test_since_stays_strict_and_so_does_a_phrase_with_a_good_match(dated):
    assert found(dated, f"pelican since:{dated.day}") == []
    assert found(dated, f"pelican yesterday since:{dated.day}") == []
    assert dated.wanted.id not in found(dated, f"broken on {dated.day}")


@pytest.mark.parametrize("command", [["summarize"], ["resume", "--print"]])
def test_a_command_that_takes_the_best_match_says_that_it_left_the_date(dated, command):
    assert "searched other dates too" in dated.run(*command, f"pelican on {dated.day}").stderr
