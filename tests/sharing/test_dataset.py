"""`publish --format parquet`, read back as docs/parquet.md says to read it."""

import re
from datetime import timedelta
from pathlib import Path

import duckdb
import pyarrow.parquet as pq
import pytest
from pyarrow import fs

from linked_work import LinkedWork, code
from sessionette.export.dataset import Destination, partitions
from sessionette.export.dataset.tables import TABLES
from transcripts import Claude, Codex
from transcripts.base import START

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "parquet.md").read_text("utf-8")
SPENT = "sum(input_tokens), sum(output_tokens), sum(cache_read_tokens), round(sum(cost_usd), 6)"
TOTALS = [
    "select session_id, kind, count(*) from messages group by 1, 2",
    "select session_id, status, count(*) from tool_calls group by 1, 2",
    f"select session_id, count(*), {SPENT} from usage group by 1",
    f"select id, sum(message_count), sum(tool_call_count), {SPENT} from sessions group by 1",
    f"select session_id, ending, count(*), sum(request_count), {SPENT} from turns group by 1, 2",
    "select session_id, count(*), sum(lines_added) from edits group by 1",
    "select session_id, kind, count(*) from artifacts group by 1, 2",
    "select hash, in_head, lines_added, agent_lines, surviving_lines from commits",
    "select count(distinct repository) from commits",
    "select hash, session_id, lines, evidence from commit_sessions",
    "select count(*), sum(lines) from commit_calls",
    "select name, session_count from workspaces",
    "select workspace, name, session_count from branches",
]


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def views(folder, monkeypatch):
    """Runs the manual's setup for DuckDB, and gives a function that answers a query."""

    def connect():
        monkeypatch.chdir(ROOT)
        for_duckdb, _, common = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
        names = {"folder": folder}
        exec(for_duckdb + common, names)
        return lambda query: names["engine"].sql(query).fetchall()

    return connect


def publish(archive, folder, *flags):
    return archive.json("publish", folder, "--format", "parquet", "--yes", "--no-sync", *flags)


def raw(folder, table, columns):
    return duckdb.sql(
        f"select {columns} from '{folder}/{table}/*/*/*.parquet' order by all"
    ).fetchall()


def texts(folder):
    return str([pq.ParquetFile(path).read().to_pylist() for path in folder.rglob("*.parquet")])


def stamps(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def assert_totals_of_merge(parts, machine, folder, views):
    for number, part in enumerate(parts):
        publish(part, folder, "--machine", f"m{number}")
    merged = machine("merged")
    merged.run("merge", *(part.db for part in parts))
    ask = views()
    for query in TOTALS:
        assert sorted(ask(query)) == sorted(merged.rows(query)), query
    return ask


@pytest.mark.parametrize("order", [1, -1])
def test_overlapping_sessions_and_forks_count_once(machine, folder, views, order):
    original = Claude().user("begin").reply("one").edit("/code/api/a.py")
    early = machine("early", original.use("Bash", {"command": "ls"}))
    original.result("no", error=True).reply("two")
    fork = original.fork().user("branch off").reply("three")
    original.clock = fork.clock - timedelta(milliseconds=1)
    parts = [early, machine("late", original), machine("fork", fork)][::order]
    ask = assert_totals_of_merge(parts, machine, folder, views)
    assert raw(folder, "edits", "count(*)") == [(3,)]
    assert ask("select count(*) from edits") == [(1,)]


def test_a_stand_in_gives_way_to_another_machines_record(machine, folder, views):
    thread = Codex().prompt("go").reply("done")
    old = machine("old", thread)
    usage = {"input_tokens": 100, "cached_input_tokens": 60, "output_tokens": 10}
    new = machine("new", thread.line("token_usage_record", response_id="resp_1", usage=usage))
    ask = assert_totals_of_merge([old, new], machine, folder, views)
    assert (raw(folder, "usage", "count(*)"), ask("select count(*) from usage")) == ([(2,)], [(1,)])


def test_shared_commits_count_once_and_the_manuals_queries_run(
    app, machine, folder, views, tmp_path
):
    work = LinkedWork(app, tmp_path / "shop")
    clone = work.repo.clone(tmp_path / "store")
    session = Claude(cwd=str(clone.root), start=START + timedelta(minutes=30)).user("ship it")
    for name, lines in (("ship", 3), ("price", 2)):  # the first machine wrote the prices too
        path = str(clone.root / f"{name}.py")
        session.call("Write", {"file_path": path, "content": code(name, lines)})
    other = machine("other", work.cart, session.bash("make ship", "no rule", error=True))
    clone.commit("Ship", {"ship.py": code("ship", 3)})
    other.run("link", clone.root)
    ask = assert_totals_of_merge([app, other], machine, folder, views)
    by_team, failing, share = map(ask, re.findall(r"```sql\n(.*?)```", MANUAL, re.DOTALL))
    cost = machine("merged").value("select round(sum(cost_usd), 2) from usage")
    assert by_team == [("no team", f"{START:%Y-%m}", cost, 0)]
    assert [row[1:] for row in failing] == [(1, 1, 1)]
    assert share == [("shop", 5, 4, round(100 * 15 / 23, 1))]


def test_every_public_table_is_there_with_one_schema_and_no_local_id(app, folder, tmp_path):
    LinkedWork(app, tmp_path / "shop")
    app.add(Claude(start=START + timedelta(days=40)).user("later").reply("yes"))
    publish(app, folder)
    public = app.column(
        "select name from sqlite_master where type = 'table' "
        "and name not glob '_*' and name not glob '*_fts*' and name not glob 'sqlite_*'"
    )
    assert {table.name for table in TABLES} == {*public, "superseded"}
    for table in public:
        (schema,) = {pq.read_schema(path) for path in (folder / table).rglob("*.parquet")}
        assert not {"number", "prompt_id", "file_id"} & set(schema.names)
        assert ("id" in schema.names) == (table == "sessions")
        assert raw(folder, table, "count(*)") == app.rows(f"select count(*) from {table}")
    assert len(raw(folder, "messages", "distinct month")) == 2


def test_only_what_changed_is_written_and_forgotten_sessions_go(app, machine, folder):
    old, new = Claude().user("olden"), Claude(start=START + timedelta(days=40)).user("newer")
    app.add(old, new)
    publish(machine("other", Claude().user("theirs")), folder, "--machine", "other")
    publish(app, folder)
    before = stamps(folder)
    assert publish(app, folder)["partitions"]["written"] == 0
    said = app.run("publish", folder, "--format", "parquet", "--yes").stdout
    assert "is up to date." in said
    assert "Wrote" not in said
    assert stamps(folder) == before
    app.add(new.reply("more"))
    name = publish(app, folder)["machine"]
    changed = [path for path, time in stamps(folder).items() if before.get(path) != time]
    assert all(name in str(path) for path in changed)
    messages = [p.parent.name for p in changed if p.is_file() and "messages" in p.parts]
    assert messages == [f"month={new.clock:%Y-%m}"]
    for session, word in ((old, "olden"), (new, "newer")):
        assert word in texts(folder)
        app.run("forget", session.id, "--yes")
        publish(app, folder)
        assert word not in texts(folder)
    assert raw(folder, "messages", "text") == [("theirs",)]


def test_machines_are_told_apart_by_archive_and_keep_their_names(machine, folder):
    ann, bo = machine("ann", Claude().user("one")), machine("bo", Claude().user("two"))
    assert publish(ann, folder)["machine"] != publish(bo, folder)["machine"]
    publish(ann, folder, "--machine", "laptop")
    assert publish(ann, folder)["machine"] == "laptop"
    assert raw(folder, "messages", "text") == [("one",), ("two",)]
    taking = ("publish", folder, "--format=parquet", "-y", "--machine")
    assert "Another archive" in bo.run(*taking, "laptop", code=1).stderr
    assert "lower-case letter" in bo.run(*taking, "../up", code=2).stderr
    bo.run(*taking, "laptop", "--force")
    assert raw(folder, "messages", "machine, text") == [("laptop", "two")]


def test_a_failed_run_leaves_what_was_published(app, folder, monkeypatch):
    app.add(session := Claude().user("first"))
    publish(app, folder)
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    app.add(session.user("second"))
    stage = partitions.Partitions.stage

    def until_full(self, table, *rest):
        if table == "sessions":
            raise OSError("No space left on device")
        stage(self, table, *rest)

    monkeypatch.setattr(partitions.Partitions, "stage", until_full)
    assert "No space left" in app.run("publish", folder, "--format=parquet", "-y", code=1).stderr
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before


def test_a_damaged_file_is_written_again_and_a_half_written_one_removed(app, folder):
    app.add(Claude().user("first"))
    publish(app, folder)
    (damaged,), (whole,) = ((folder / t).rglob("*.parquet") for t in ("messages", "sessions"))
    damaged.write_bytes(b"PAR1")
    whole.with_name(".data.partial").write_text("left by a kill")
    assert publish(app, folder)["partitions"]["written"] == 1
    assert raw(folder, "messages", "text") == [("first",)]
    assert not list(folder.rglob(".*"))


@pytest.fixture
def private(app, tmp_path):
    work = LinkedWork(app, tmp_path / "shop")
    work.repo.commit("Rotate PASSWORD=Birch77leaf for dana@acme-corp.io")
    session = Claude("quince-plan", "/home/jo_bloggs/quince", "jo_bloggs/quince")
    session.user("quince PASSWORD=Maple42tree").think("musing").title("On quince")
    session.bash("./quince.sh Maple42tree", "Error: Maple42tree https://wiki.test/out", error=True)
    app.add(session.edit("/home/jo_bloggs/quince/Maple42tree.py").reply("See /home/jo_bloggs/b.py"))
    app.run("link", work.repo.root)
    return app


def test_every_table_is_redacted(private, folder):
    publish(private, folder)
    published = texts(folder)
    assert all(word in published for word in ("Rotate", "quince.sh", "musing", "wiki.test/out"))
    for secret in ("Maple42tree", "Birch77leaf", "dana@", "jo_bloggs"):
        assert secret not in published
    assert ("/home/[user]/b.py",) in raw(folder, "artifacts", "value")
    publish(private, folder, "--exclude-thinking", "--exclude-tool-results")
    assert not re.search("musing|wiki.test", texts(folder))
    assert raw(folder, "messages", "count(*)") == private.rows("select count(*) from messages")


def test_without_text_there_are_numbers_and_names_of_tools(private, folder, views):
    publish(private, folder)
    publish(private, folder, "--exclude-text")
    assert not re.search("quince|shop|cart|Rotate|Maple|jo_bloggs|/|\\.py", texts(folder))
    ask = views()
    for query in (
        "select tool, count(*) from tool_calls group by 1",
        f"select model, {SPENT} from usage group by 1",
        "select hash, agent_lines from commits",
    ):
        assert sorted(ask(query)) == sorted(private.rows(query))


def test_a_selection_takes_nothing_of_other_sessions(private, folder):
    publish(private, folder, "thoughts")
    assert "quince" not in texts(folder)
    assert raw(folder, "commits", "sum(agent_lines)") == [(8,)]


def test_a_dry_run_writes_nothing(app, folder):
    app.add(Claude().user("first"))
    assert publish(app, folder, "--dry-run")["path"] is None
    assert not folder.exists()
    assert not Path(f"{app.db}-machine").exists()


def test_a_uri_names_any_file_system_and_its_credentials_are_not_shown(app, monkeypatch):
    files = fs._MockFileSystem()
    mock = type("Mock", (), {"from_uri": lambda uri: (files, "bucket/agents")})
    monkeypatch.setattr(fs, "FileSystem", mock)
    app.add(Claude().user("first"))
    uri = "mock://key:se/cret@bucket/agents?region=here"
    assert publish(app, uri)["path"] == "mock://bucket/agents"
    assert publish(app, uri)["partitions"]["written"] == 0
    (found,) = (entry for entry in Destination(uri).list("messages") if entry.is_file)
    assert pq.ParquetFile(files.open_input_file(found.path)).read()["text"].to_pylist() == ["first"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nothing://here", "--format=parquet"], "Cannot publish to nothing://here"),
        (["out", "--format=parquet", "--public"], "for a site"),
        (["out", "--exclude-text"], "need --format parquet"),
    ],
)
def test_mistakes_are_named(app, arguments, cause):
    app.add(Claude().user("first"))
    assert cause in app.run("publish", *arguments, "-y", code=None).stderr


def test_the_report_counts_only_real_sessions(app, folder):
    app.add(Claude(cwd="/home/ivaltonen/api").user("hello"))
    report = app.json("publish", folder, "--format", "parquet", "--yes")
    assert max(row["sessions"] for row in report["kinds"] + report["values"]) == 1
    assert "Outside any session" in app.run("publish", folder, "--format", "parquet", "-y").stdout
