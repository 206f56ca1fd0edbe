"""Whatever happens to the files and the archive, in any order, nothing is lost and it stays sound.

Every prompt and output is a word of its own. A word that was once ingested must be found from then
on, unless it is forgotten. `--hypothesis-profile=long` runs far more histories.
"""

import json
import re
import shutil
from datetime import datetime
from itertools import count

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    Bundle,
    RuleBasedStateMachine,
    initialize,
    invariant,
    multiple,
    rule,
    run_state_machine_as_test,
)

from harness import Sessionette
from sessionette_ingest.readers import all_readers
from transcripts import Claude, uuid
from transcripts.samples import SAMPLES, ClaudeSample, CodexSample, Logged

WORD = re.compile(rb"zq\d{5}x")
FOUND = """
    select text from messages where id in (select rowid from messages_fts('zq*'))
    union all
    select output from tool_calls where id in (select rowid from tool_calls_fts('zq*'))
"""
# Claude Code's files interact the most, so they are drawn the most.
SOURCES = st.sampled_from(["claude"] * 6 + [*SAMPLES])


def words_in(*texts):
    return {
        w for text in texts for w in WORD.findall(text.encode() if isinstance(text, str) else text)
    }


class History(RuleBasedStateMachine):
    sessions = Bundle("sessions")

    def __init__(self, folder, patch):
        super().__init__()
        shutil.rmtree(folder, ignore_errors=True)
        self.home, self.elsewhere = folder / "home", folder / "elsewhere"
        self.home.mkdir(parents=True)
        for name in ("HOME", "USERPROFILE"):
            patch.setenv(name, str(self.home))
        self.app = Sessionette(self.home, folder / "data" / "history.db")
        self.numbers = count()
        self.paths = {}  # where each sample's file is now
        self.recalled = []  # the lines of history.jsonl
        self.lost_words = {}  # by the id of a session that only history.jsonl knows
        self.expected, self.erased, self.forgotten = set(), set(), set()

    def word(self):
        return f"zq{next(self.numbers):05}x"

    def add_turn(self, sample):
        sample.turn(f"say {self.word()} 你好", f"{self.word()} see https://example.org/a and 更多")

    def save(self, sample):
        path = sample.save(self.home)
        if self.paths.get(sample, path) != path:
            self.paths[sample].unlink(missing_ok=True)
        self.paths[sample] = path

    def save_history(self):
        path = self.home / ".claude" / "history.jsonl"
        path.parent.mkdir(exist_ok=True)
        path.write_text("".join(json.dumps(line) + "\n" for line in self.recalled))

    def recall(self, session_id, prompt, timestamp):
        moment = datetime.fromisoformat(timestamp).timestamp() * 1000
        line = {"display": prompt, "timestamp": moment, "project": "/code/api"}
        self.recalled.append(line | {"sessionId": session_id})
        self.save_history()

    def words_on_disk(self):
        files = (p for s, p in self.paths.items() if s.id not in self.forgotten and p.exists())
        lost = (word for name, word in self.lost_words.items() if name not in self.forgotten)
        return words_in(*(path.read_bytes() for path in files), *lost)

    @initialize(target=sessions)
    def begin(self):
        sample = self.start("claude")
        self.ingest()
        return sample

    @rule(target=sessions, source=SOURCES)
    def start(self, source):
        sample = SAMPLES[source]()
        self.append(sample)
        return sample

    @rule(sample=sessions)
    def append(self, sample):
        self.add_turn(sample)
        self.save(sample)

    @rule(target=sessions, sample=sessions)
    def fork(self, sample):
        if not isinstance(sample, ClaudeSample | CodexSample) or sample.id in self.forgotten:
            return multiple()
        self.save(sample)
        self.ingest()
        fork = type(sample)(sample.transcript.fork())
        self.append(fork)
        return fork

    @rule(sample=sessions, is_delivered=st.booleans())
    def queue(self, sample, is_delivered):
        if isinstance(sample, ClaudeSample):
            log, prompt = sample.transcript, f"say {self.word()}"
            log.raw(
                type="queue-operation", operation="enqueue", content=prompt, timestamp=log.tick()
            )
            self.save(sample)
            if is_delivered:
                self.ingest()
                log.raw(type="queue-operation", operation="dequeue").user(prompt)
                self.save(sample)

    @rule(target=sessions, has_transcript=st.booleans())
    def type_a_prompt(self, has_transcript):
        """If its transcript is not there yet, it may come with a later `append`."""
        sample = ClaudeSample(Claude(cwd="/code/api"))
        self.add_turn(sample)
        first = sample.transcript.records[0]
        self.recall(sample.id, first["message"]["content"], first["timestamp"])
        self.lost_words[sample.id] = first["message"]["content"]
        if has_transcript:
            self.save(sample)
        return sample

    @rule()
    def type_into_a_lost_session(self):
        name = uuid()
        self.lost_words[name] = self.word()
        self.recall(name, self.lost_words[name], "2026-03-01T09:00:00Z")

    @rule(sample=sessions, how=st.sampled_from(["halve", "empty", "prune"]))
    def rewrite(self, sample, how):
        path = self.paths.get(sample)
        if isinstance(sample, Logged) and path and path.exists():
            data = path.read_bytes()
            lines = data.splitlines(keepends=True)
            pruned = re.sub(rb"zq\d{5}x see [^\"]*", b"[cleared]", data)
            halved = b"".join(lines[: len(lines) // 2])
            path.write_bytes({"halve": halved, "empty": b"", "prune": pruned}[how])

    @rule(sample=sessions)
    def move(self, sample):
        path = self.paths.get(sample)
        if path and path.exists() and "moved" not in path.parts:
            self.paths[sample] = self.home / "moved" / path.relative_to(self.home)
            self.paths[sample].parent.mkdir(parents=True, exist_ok=True)
            path.rename(self.paths[sample])

    @rule(sample=sessions)
    def delete(self, sample):
        if sample in self.paths:
            self.paths[sample].unlink(missing_ok=True)

    @rule()
    def ingest(self):
        self.app.run("ingest", self.home)
        self.expected |= self.words_on_disk() - self.erased

    @rule(sample=sessions)
    def forget(self, sample):
        self.ingest()
        if self.app.rows("select 1 from sessions where id = ?", sample.id):
            own = self.app.column(
                "select text from messages where session_id = ?1 union all "
                "select coalesce(output, '') from tool_calls where session_id = ?1",
                sample.id,
            )
            self.app.run("forget", "--yes", "--no-sync", sample.id)
            self.forgotten.add(sample.id)
            self.erased |= words_in(*own)
            self.expected -= self.erased

    @rule(sample=sessions)
    def merge(self, sample):
        """Another machine has a longer copy of the session."""
        self.add_turn(sample)
        shutil.rmtree(self.elsewhere, ignore_errors=True)
        path = sample.save(self.elsewhere)
        theirs = Sessionette(self.home, self.elsewhere / "theirs.db")
        theirs.ingest(path)
        self.app.run("merge", theirs.db)
        # A document follows its author's own file, and a file that is ours is not overruled.
        if isinstance(sample, Logged) and sample.id not in self.forgotten:
            self.expected |= words_in(path.read_bytes()) - self.erased

    @rule(step=st.sampled_from(["--reindex", "--reprice", "--vacuum"]))
    def maintain(self, step):
        self.app.run("maintain", step)

    @rule(sample=sessions)
    def restore(self, sample):
        """Whatever a file held when it was last read comes back, unless it had to be erased."""
        self.ingest()
        path = self.paths.get(sample)
        is_kept = isinstance(sample, Logged) and not self.forgotten
        if is_kept and path and path.exists() and words_in(path.read_bytes()):
            shutil.rmtree(self.elsewhere, ignore_errors=True)
            self.app.run("restore", sample.id, "--to", self.elsewhere, "--all-versions")
            assert path.read_bytes() in {p.read_bytes() for p in self.elsewhere.rglob("*.jsonl*")}

    @rule()
    def read_everything_again(self):
        self.ingest()
        before = self.found()
        self.app.run("ingest", self.home, "--force")
        assert self.found() >= before

    def found(self):
        return words_in(*filter(None, self.app.column(FOUND)))

    @invariant()
    def is_sound_and_whole(self):
        self.app.run("check")
        assert self.expected <= self.found()
        assert not self.erased & words_in(self.app.stored_bytes())
        (overview,) = self.app.json("query", "overview", "--no-sync")
        assert overview["messages"] == self.app.value("select count(*) from messages")


def test_every_reader_of_sessions_has_a_sample():
    assert {reader.source for reader in all_readers()} == {*SAMPLES, "registry"}


@pytest.mark.parametrize("source", SAMPLES)
def test_a_sample_is_read_as_the_session_that_it_says(app, source):
    sample = SAMPLES[source]()
    sample.turn("zq00001x", "zq00002x")
    app.ingest(sample.save(app.home))
    assert app.rows("select id, source from sessions") == [(sample.id, source)]
    assert words_in(*filter(None, app.column(FOUND))) == {b"zq00001x", b"zq00002x"}


def test_a_history_with_each_kind_of_change(tmp_path, monkeypatch):
    """A few random histories can miss a kind, or draw it only where it does nothing."""
    history = History(tmp_path / "run", monkeypatch)
    first, second = history.begin(), history.start("codex")
    for change in (
        lambda: history.fork(first),
        lambda: history.queue(first, is_delivered=True),
        lambda: history.type_a_prompt(has_transcript=True),
        history.type_into_a_lost_session,
        lambda: history.restore(first),
        lambda: history.move(second),
        lambda: history.merge(second),
        lambda: history.rewrite(first, "halve"),
        lambda: history.maintain("--reindex"),
        history.read_everything_again,
        lambda: history.delete(second),
        lambda: history.forget(second),
        lambda: history.forget(first),
    ):
        change()
        history.ingest()
        history.is_sound_and_whole()
    assert history.forgotten == {first.id, second.id}


def test_any_history(tmp_path, monkeypatch):
    is_long = settings.get_current_profile_name() == "long"
    run_state_machine_as_test(
        lambda: History(tmp_path / "run", monkeypatch),
        settings=settings(
            max_examples=200 if is_long else 6, stateful_step_count=60 if is_long else 30
        ),
    )
