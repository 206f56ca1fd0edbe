"""A reading that is kept and given new lines yields just what reading the whole file does."""

import gzip
import random

import pytest

from sessionette.demo import generate
from sessionette_ingest import discovery
from sessionette_ingest.discovery import Exclusions
from sessionette_ingest.parsing import Parser
from sessionette_ingest.readers.claude.file import TranscriptFile
from sessionette_ingest.tailing import Tails
from transcripts import Claude


def read_both_ways(path, tails, *patterns):
    excluded = Exclusions(patterns)
    (file,) = discovery.survey([str(path)], {}, Exclusions()).changed
    continued = Parser(excluded, tails=tails)(file)
    assert continued == Parser(excluded)(file)
    return continued


def assert_any_split_reads_the_same(origin, tmp_path, pieces):
    paths = [path for path in sorted(origin.rglob("*")) if path.is_file()]
    copies = {path: tmp_path / "store" / path.relative_to(origin) for path in paths}
    for path, copy in copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(path.read_bytes())
    logs = [copy for copy in copies.values() if copy.suffix == ".jsonl"]
    assert logs
    for log in logs:
        data, tails, dice = log.read_bytes(), Tails(), random.Random(log.name)
        ends = [0]
        for line in data.splitlines(keepends=True):
            ends.append(ends[-1] + len(line))
        cuts = dice.sample(ends, min(pieces, len(ends))) + dice.choices(range(len(data) + 1), k=2)
        for cut in sorted([*cuts, len(data)]):
            log.write_bytes(data[:cut])
            read_both_ways(log, tails)


@pytest.mark.parametrize("source", ["claude", "codex"])
def test_any_split_of_generated_transcripts(tmp_path, source):
    generate(tmp_path / "origin", seed=1, sessions=6, sources=[source])
    assert_any_split_reads_the_same(tmp_path / "origin", tmp_path, pieces=12)


@pytest.mark.parametrize("source", ["claude", "codex"])
def test_any_split_of_real_transcripts(tmp_path, corpus, source):
    assert_any_split_reads_the_same(corpus / source, tmp_path, pieces=8)


def test_only_the_new_lines_are_parsed(app, monkeypatch):
    session, tails = Claude().user("first").reply("one"), Tails()
    read_both_ways(session.save(app.home), tails)
    path = session.user("second").save(app.home)
    taken, take = [], TranscriptFile.take
    monkeypatch.setattr(
        TranscriptFile, "take", lambda self, line, at: (taken.append(at.line), take(self, line, at))
    )
    read_both_ways(path, tails)
    assert taken == [3, 1, 2, 3]


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda data: data.replace(b"secret", b"[gone]"),
        lambda data: data.split(b"\n", 1)[1],
        lambda data: data[: data.rindex(b"\n", 0, -1) + 1],
        lambda data: data + b"not JSON\n",
        lambda data: data[:-1],
        lambda data: data.decode().encode("utf-16"),
        gzip.compress,
    ],
    ids=["same length", "front cut", "end cut", "bad line", "no newline", "UTF-16", "compressed"],
)
def test_a_rewrite_is_noticed(app, rewrite):
    path, tails = Claude().user("first").reply("a secret").user("last").save(app.home), Tails()
    data = path.read_bytes()
    for content in (data, rewrite(data), data):
        path.write_bytes(content)
        assert read_both_ways(path, tails).sessions


def test_spilled_output_that_comes_goes_or_is_excluded(app):
    session, tails = Claude().user("first"), Tails()
    session.use("Bash", {"command": "make"})
    session.spill(app.home, "all of it")
    path = session.save(app.home)
    (spilled,) = app.home.rglob("big.txt")
    assert not read_both_ways(path, tails).log.lacks_output
    assert read_both_ways(path, tails, str(spilled)).log.lacks_output
    assert not read_both_ways(path, tails).log.lacks_output
    spilled.unlink()
    assert read_both_ways(path, tails).log.lacks_output


def test_a_fork_whose_ancestor_arrives_bit_by_bit(app):
    parent = Claude().user("first").reply("one").fork("forkedFrom").user("second")
    path, tails = parent.fork("forkedFrom").user("third").save(app.home), Tails()
    read_both_ways(path, tails)
    parents_path = parent.save(app.home)
    lines = parents_path.read_bytes().splitlines(keepends=True)
    for count in range(len(lines) + 1):
        parents_path.write_bytes(b"".join(lines[:count]))
        read_both_ways(path, tails)
