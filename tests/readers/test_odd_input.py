"""Files as people and crashes really leave them."""

import base64
import gzip
import json
import os
import random

import pytest

from harness import Sessionette
from sessionette_ingest import limits
from sessionette_ingest.zstandard import zstd
from transcripts import Claude, Codex, Dsh

TEXT = "café 数据 \u2028 end"
SAMPLES = {
    "claude": Claude().user(TEXT).think("hm").bash("ls", TEXT).edit("a.py").reply("done"),
    "codex": Codex().prompt(TEXT).call("shell", {"command": ["ls"]}, TEXT).reply("done"),
    "dsh": Dsh().user(TEXT).call("bash", {"command": "ls"}, TEXT).reply("done"),
}
SAVED_AS = {
    "bom": lambda data: b"\xef\xbb\xbf" + data,
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "utf-16": lambda data: data.decode().encode("utf-16"),
    "blank lines": lambda data: b"\n \n" + data.replace(b"\n", b"\n\n"),
    "no last newline": lambda data: data.rstrip(),
    "spaces and escapes": lambda data: b"\n".join(
        json.dumps(json.loads(line)).encode() for line in data.splitlines()
    ),
    "nul runs": lambda data: b"\0" * 99 + data.replace(b"\n", b"\n\0\0\0"),
    "two on a line": lambda data: data.replace(b"}\n{", b"}{", 3),
    "half-written end": lambda data: data + b'{"type":"user","message":{"conte',
    "gzip": gzip.compress,
    "zstd": zstd.compress,
}


def archive_of(folder, name, data):
    folder.mkdir()
    (folder / name).write_bytes(data)
    app = Sessionette(folder, folder / "archive.db")
    report = app.ingest(folder)
    app.rows("update messages set line = null")
    app.rows("update tool_calls set line = null")
    return app, report


@pytest.mark.parametrize("form", SAVED_AS)
@pytest.mark.parametrize("source", SAMPLES)
def test_it_reads_like_the_clean_file(tmp_path, source, form):
    data = SAMPLES[source].encode()
    clean, _ = archive_of(tmp_path / "clean", "a.jsonl", data)
    odd, report = archive_of(tmp_path / "ödd 目录 #?%", "a.jsonl", SAVED_AS[form](data))
    assert report["problems"] == []
    assert odd.content() == clean.content()
    assert clean.value("select source from sessions where first_prompt = ?", TEXT) == source


@pytest.mark.parametrize("moment", [1767225600, 1767225600_000, "2026-01-01T01:00:00+01:00"])
def test_a_time_is_understood_in_any_unit(app, moment):
    session = Claude().user("hello")
    session.records[-1]["timestamp"] = moment
    app.add(session)
    assert app.messages("timestamp") == [("2026-01-01T00:00:00.000Z",)]


def mutate(value, dice):
    """The value with one part of it, at any depth, replaced by something of another shape."""
    if isinstance(value, dict) and value and dice.random() < 0.85:
        key = dice.choice(sorted(value))
        return value | {key: mutate(value[key], dice)}
    if isinstance(value, list) and value and dice.random() < 0.85:
        return [mutate(value[0], dice), *value[1:]]
    return dice.choice(
        [None, True, -1, 10**30, 1.5e300, "", "\ud83d", "x", [], [[]], {}, {"a": {}}]
    )


@pytest.mark.parametrize("source", SAMPLES)
def test_mutated_records_never_cost_the_sound_ones(app, source):
    sample, dice = SAMPLES[source], random.Random(source)
    mutants = [mutate(dice.choice(sample.records), dice) for _ in range(1500)]
    path = sample.save(app.home, "session.jsonl")
    with path.open("a") as file:
        file.writelines(json.dumps(mutant) + "\n" for mutant in mutants)
    report = app.ingest()
    assert [problem["status"] for problem in report["problems"]] == ["partial"]
    assert {TEXT, "done"} <= set(app.column("select text from messages"))
    app.run("check")


def test_a_bad_line_costs_that_line_and_is_reported(app):
    session = Claude().user("one").user("cut off").user("glued on").user("caf\xe9").user("last")
    one, cut, glued, accented, last = session.encode().splitlines(keepends=True)
    path = session.save(app.home)
    path.write_bytes(
        one + b"\xff junk\n" + cut[:60] + glued + accented.decode().encode("cp1252") + last
    )
    result = app.run("ingest")
    assert app.messages("text, line") == [
        ("one", 1),
        ("glued on", 3),
        ("caf\ufffd", 4),
        ("last", 5),
    ]
    assert app.rows("select status, bad_lines from source_files") == [("partial", 3)]
    assert f"{path}: line 2: not JSON" in result.stderr
    assert "line 4: not UTF-8" in result.stderr


def test_a_bad_file_costs_that_file(app):
    Claude().user("sound").save(app.home)
    (app.projects / "junk.jsonl").write_bytes(bytes(range(256)))
    (app.projects / "other.jsonl").write_text('{"level": "info"}\n')
    (app.projects / "loop").symlink_to(app.home)
    (app.projects / "self.jsonl").symlink_to(app.projects / "self.jsonl")
    os.mkfifo(app.projects / "pipe.jsonl")
    report = app.ingest()
    assert app.messages("text") == [("sound",)]
    assert [(p["path"], p["status"]) for p in report["problems"]] == [
        (str(app.projects / "junk.jsonl"), "failed")
    ]
    assert report["files_skipped"] == 1


def test_an_unreadable_file_is_reported_and_tried_again(app, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:  # file modes do not stop root
        patch.setattr("sessionette_ingest.readers.jsonl.open_bytes", refuse)
        Claude().user("hello").save(app.home)
        assert "Permission denied" in app.run("ingest", code=1).stderr
    assert app.ingest()["added"]["sessions"] == 1


def test_stored_text_is_clean_and_whole(app):
    payload = base64.b64encode(random.Random(1).randbytes(3000)).decode()
    huge = "word " * 5_000_000 + "end"
    session = (
        Claude().user("half \ud83d \0emoji").bash("x", f"\x1b[31mred\x1b[0m {payload} {'a' * 900}")
    )
    path = Claude().save(app.home, session.name)
    path.write_text("".join(json.dumps(r) + "\n" for r in session.bash("y", huge).records))
    assert app.ingest()["problems"] == []
    assert app.messages("text") == [("half \ufffd emoji",)]
    assert app.calls("output") == [(f"red [base64 omitted] {'a' * 900}",), (huge,)]


@pytest.mark.parametrize(
    ("limit", "record", "cause"),
    [
        ("LINE_BYTES", "x " * 2000, "MB long"),
        ("TEXT_CHARACTERS", "x " * 2000, "text of over"),
        (None, json.loads("[" * 300 + "]" * 300), "nested over 200 deep"),
        (None, "DEEP", "nested too deeply"),
    ],
    ids=["line", "text", "nesting", "recursion"],
)
def test_passing_a_limit_costs_that_record(app, monkeypatch, limit, record, cause):
    if limit:
        monkeypatch.setattr(limits, limit, 2000)
    path = Claude().user("before").use("Tool", {"a": record}).user("after").save(app.home)
    path.write_bytes(path.read_bytes().replace(b'"DEEP"', b"[" * 200_000 + b"]" * 200_000))
    assert cause in app.ingest()["problems"][0]["problem"]
    assert (app.messages("text"), app.calls("tool")) == ([("before",), ("after",)], [])


def test_a_file_that_expands_without_end_is_refused(app, monkeypatch):
    monkeypatch.setattr(limits, "EXPANSION_FLOOR_BYTES", 1_000_000)
    log = Dsh().user("before")
    with log.save(app.home).open("ab") as file:
        file.write(zstd.compress(b" " * 30_000_000))
    assert "expands to over" in app.ingest()["problems"][0]["problem"]
    assert app.messages("text") == [("before",)]


@pytest.mark.parametrize("compress", [zstd.compress, gzip.compress])
def test_a_flood_of_lines_is_refused_and_what_came_before_it_is_kept(app, compress):
    path = Claude().user("before").save(app.home)
    path.write_bytes(compress(path.read_bytes() + b"\n" * 5_000_000))
    assert "over 100,000 lines" in app.ingest()["problems"][0]["problem"]
    assert app.messages("text") == [("before",)]
