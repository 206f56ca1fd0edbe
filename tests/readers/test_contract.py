"""Every reader keeps the contract, on samples of our own and on real files."""

import shutil

import pytest

from sessionette import check_reader
from sessionette_ingest.readers import reader_of
from sessionette_ingest.readers.pi import PiReader
from transcripts import uuid
from transcripts.samples import SAMPLES

REAL_FOLDERS = {
    "claude": "claude",
    "codex": "codex",
    "dsh": "dsh/scripted-0.2.1rc2",  # one only: the scripted recordings share a session id
    "gemini": "more/gemini",
    "qwen": "more/qwen",
    "pi": "more/pi",
    "cursor": "more/cursor",
    "opencode": "more/opencode-1",
    "copilot": "more/copilot",
    "claude-ai": "more/claude-ai",
    "hermes": "next/hermes",
    "crush": "next/crush/opensuperwhisper",
    "aider": "next/aider/afi-core",
    "kimi": "next/kimi",
    "kilo": "next/kilo/ctx",
    "openclaw": "next/openclaw",
    "chatgpt": "next/chatgpt",
    "atif": "next/atif",
    "oma": "side/oma",
    "pai": "side/pai",
}
LARGEST = 1_200_000


def save_samples(source, folder):
    for _ in range(2):
        sample = SAMPLES[source]()
        for number in range(3):
            sample.turn(f"prompt {number}", f"output {number}")
        sample.save(folder)
    return folder


@pytest.mark.parametrize("source", SAMPLES)
def test_on_our_own_samples(source, tmp_path):
    check_reader(reader_of(source), save_samples(source, tmp_path / "samples"))


@pytest.mark.parametrize("source", REAL_FOLDERS)
def test_on_real_files(source, corpus, tmp_path):
    def unfit(folder, names):
        """Of a session and its migrated twin, the first to arrive sets each `seq`."""
        large = [name for name in names if (corpus / folder / name).stat().st_size > LARGEST]
        return large + [name for name in names if "migrated" in name]

    samples = shutil.copytree(corpus / REAL_FOLDERS[source], tmp_path / "samples", ignore=unfit)
    check_reader(reader_of(source), samples)


def random_keys(entry, path, log):
    entry.key = uuid()


def keys_by_size(entry, path, log):
    entry.key += str(path.stat().st_size)


def failing_on_junk(entry, path, log):
    assert not log.bad_lines


@pytest.mark.parametrize(
    ("fault", "promise"),
    [
        (random_keys, "Reading a file again"),
        (keys_by_size, "half written"),
        (failing_on_junk, "Bad lines"),
    ],
)
def test_a_reader_that_breaks_a_promise_is_told_which(tmp_path, monkeypatch, fault, promise):
    def read(reader, path, log, sound=PiReader.read):
        records = list(sound(reader, path, log))
        for entry in (entry for record in records for entry in getattr(record, "entries", ())):
            fault(entry, path, log)
        return records

    monkeypatch.setattr(PiReader, "read", read)
    with pytest.raises(AssertionError, match=promise):
        check_reader(PiReader(), save_samples("pi", tmp_path / "samples"))


def test_files_of_another_store_are_no_samples(tmp_path):
    with pytest.raises(AssertionError, match=r"claimed by \['qwen'\]"):
        check_reader(PiReader(), save_samples("qwen", tmp_path / "samples"))
