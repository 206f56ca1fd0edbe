import json
import platform
import sqlite3
from contextlib import closing
from itertools import permutations

import pytest

from harness import Sessionette
from transcripts import Claude, Codex

SECRET = "PASSWORD=Maple42tree"


def content(archive):
    """A merged row has no transcript here to give a line of."""
    for table in ("messages", "tool_calls"):
        archive.rows(f"update {table} set line = null")
    return archive.content()


def test_merging_gives_what_ingest_gave_and_is_idempotent(app, demo, tmp_path):
    before = demo.db.read_bytes()
    assert app.json("merge", demo.db)["merged"][0]["added"]["sessions"] == demo.totals.sessions
    assert not any(app.json("merge", demo.db)["merged"][0]["added"].values())
    assert demo.db.read_bytes() == before
    copy = Sessionette(app.home, db=tmp_path / "copy.db")
    demo.run("maintain", "--backup", copy.db)
    assert content(app) == content(copy)
    assert app.json("check")["ok"]


def test_overlapping_archives_count_once_in_any_order(machine):
    original = Claude().user("begin").reply("one").use("Bash", {"command": "ls"})
    early = machine("early", original)
    fork = original.result("a.py").reply("two").fork().user("branch off").reply("three")
    parts = [early, machine("late", original), machine("fork", fork)]
    expected = content(machine("whole", original, fork))
    for number, order in enumerate(permutations(parts)):
        team = machine(f"team{number}")
        team.run("merge", *(part.db for part in order))
        assert content(team) == expected


def test_stand_ins_of_an_older_archive_do_not_come_back(machine):
    thread = Codex().prompt("go").reply("done")
    old = machine("old", thread)
    usage = {"input_tokens": 100, "cached_input_tokens": 60, "output_tokens": 10}
    new = machine("new", thread.line("token_usage_record", response_id="resp_1", usage=usage))
    assert old.column("select key from usage") != new.column("select key from usage")
    for name, order in (("a", (old, new)), ("b", (new, old))):
        machine(name).run("merge", *(part.db for part in order))
        assert machine(name).tokens() == new.tokens() == (40, 10, 60, 0)


def test_unredacted_text_wins_in_either_order(machine, share):
    session = Claude(cwd="/home/jo_bloggs/api", branch="jo_bloggs/fix").user(SECRET).think("hm")
    full = machine("full", session.bash(f"export {SECRET}", "done").title(f"Set {SECRET}"))
    shared = share("--exclude-thinking", "--exclude-tool-results", source=full)
    assert "Maple" not in str(shared.content())
    for name, order in (("a", (full, shared)), ("b", (shared, full))):
        machine(name).run("merge", *(part.db for part in order))
        assert content(machine(name)) == content(full)
        assert machine(name).json("search", "redacted")["total"] == 0
    before = content(full)
    shared.ingest(session.save(full.home))
    full.run("merge", share(source=machine("b"), name="again.db").db)
    assert content(shared) == content(full) == before


def test_another_archive_cannot_rewrite_what_was_read_here(app, machine):
    app.add(session := Claude().user("the truth").title("True"))
    theirs = machine("theirs", session)
    theirs.rows("update messages set text = 'a lie', grade = 99")
    theirs.rows("update _annotations set value = 'False'")
    theirs.rows("update sessions set cwd = '/elsewhere'")
    app.run("merge", theirs.db, "--as", "them")
    theirs.rows("insert into _superseded select 1, key from messages")
    theirs.rows("update messages set key = 1, text = 'more'")
    app.run("merge", theirs.db)
    assert app.messages("text") == [("the truth",), ("more",)]
    assert app.rows("select title, cwd, host from sessions") == [
        ("True", "/code/api", platform.node())
    ]


def test_host_is_a_filter_and_a_facet(app, machine, share):
    ann, bo = Claude().user("retry logic"), Claude().user("retry tests").reply("ok")
    app.run("merge", machine("laptop", ann).db, "--as", "ann")
    app.run("merge", share(source=machine("other", bo), name="bo.db").db)
    assert app.json("search", "retry")["facets"]["host"] == [
        {"value": "ann", "count": 1},
        {"value": "bo", "count": 1},
    ]
    assert [r["session_id"] for r in app.json("search", "retry host:ann")["results"]] == [ann.id]
    overview = app.json("stats", "--host", "bo")["overview"]
    assert (overview["sessions"], overview["messages"], overview["input_tokens"]) == (1, 2, 10)


def test_forgotten_and_excluded_sessions_stay_out(app, machine):
    forgotten, private, kept = Claude().user("a"), Claude(cwd="/clients/x").user("b"), Claude()
    app.add(forgotten)
    app.run("forget", forgotten.id, "--yes")
    app.configure('exclude = ["/clients"]')
    helper = Claude(private.id, cwd="/tmp", agent="a1").user("c")
    theirs = machine("theirs", forgotten, kept.user("d"))
    app.configure("")
    theirs.ingest(private.save(app.home.parent / "more"), helper.save(app.home.parent / "more"))
    app.configure('exclude = ["/clients"]')
    app.run("merge", theirs.db)
    assert app.column("select id from sessions") == [kept.id]


def test_a_command_to_paste_is_not_taken_on_trust(app, machine):
    theirs = machine("theirs", Claude().user("go"))
    theirs.rows("update _stated set resume = ?", json.dumps(["rm", "--recursive", "src"]))
    theirs.rows("update messages set text = ?, timestamp = 'soon'", "\x1b[2Jgo")
    app.run("merge", theirs.db)
    assert app.rows("select resume_command, first_prompt, started_at from sessions") == [
        (None, "go", None)
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("update messages set kind = 'odd' where id = 2", "kind"),
        ("update messages set text = x'ff' where id = 2", "text"),
        ("update messages set text = cast(x'ff' as text) where id = 2", "UTF-8"),
        ("update usage set input_tokens = -5", "out of range"),
        ("update tool_calls set input = '{'", "damaged"),
        ("delete from _stated", "no known origin"),
        ("drop table usage", "no such table"),
        ("drop table usage; create view usage as select 1", "has become a view"),
        ("pragma user_version = 99", "newer release"),
        ("pragma application_id = 1", "not a Sessionette archive"),
    ],
)
def test_a_bad_archive_is_refused_whole(app, machine, change, cause):
    theirs = machine("theirs", Claude().user("fine"), Claude().user("spoilt").bash("ls"))
    with closing(sqlite3.connect(theirs.db)) as connection:
        connection.executescript(change)
    assert cause in app.run("merge", theirs.db, code=1).stderr
    assert app.value("select count(*) from sessions") == 0


def test_other_files_are_refused_and_untouched(app, tmp_path):
    (folder := tmp_path / "in").mkdir()
    for name, data, cause in (("a.db", b"text" * 99, "not a database"), ("b.db", b"", "empty")):
        (folder / name).write_bytes(data)
        assert cause in app.run("merge", folder / name, code=1).stderr
    assert sorted(path.name for path in folder.iterdir()) == ["a.db", "b.db"]
    assert "the archive itself" in app.run("merge", app.db, code=2).stderr


def test_a_label_cannot_be_blank(app, machine):
    other = machine("laptop", Claude().user("go"))
    assert "The name is empty" in app.run("merge", other.db, "--as", " ", code=2).stderr
