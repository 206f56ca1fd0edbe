"""Reads a project's log, and takes the times of its prompts from the input history beside it."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from sessionette_ingest import times
from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.aider import HISTORY, AiderReader, blocks
from sessionette_ingest.readers.aider.run import RunReader
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.records import Annotation, Record, Session

_INPUT = re.compile(r"(?m)^# (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\S*)\n((?:\+.*\n?)+)")
_TOKEN_NOTE = "Aider rounds or estimates its tokens, and omits those of commit messages."
_TO_THE_SECOND = len("2026-01-31 12:00:00")
_NEVER = "9999"


def read_history(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield a session for each run in which anything was typed or done."""
    cwd = str(log.home_of(path).parent) if path.name == HISTORY else None
    inputs = _InputHistory(path.with_name(".aider.input.history"), log)
    runs = blocks.runs_in(jsonl.plain_text(path, log), log)
    seen: Counter[str] = Counter()
    for run, ended in zip(runs, [*(run.started for run in runs[1:]), _NEVER], strict=False):
        if (name := _name_of(run)) is None:
            continue
        seen[name] += 1
        session = Session(id=AiderReader.id_prefix + inference.digest(name, seen[name]), cwd=cwd)
        session.resume = AiderReader.resume_arguments(session.id)
        typed_at = partial(inputs.take_time, since=run.started, before=ended)
        RunReader(session, times.local(run.started), typed_at).read(run.blocks)
        yield session
        yield Annotation(session.id, "token_note", _TOKEN_NOTE)


def _name_of(run: blocks.Run) -> str | None:
    """Name a run by its time and opening, which stay the same if the log grows or moves."""
    opening = [run.started]
    for block in run.blocks:
        opening += block.lines[0].split()
        if block.voice != "notice" or block.text.startswith("Commit "):
            return " ".join(opening)
    return None


class _InputHistory:
    """When each text was typed, in local time."""

    def __init__(self, path: Path, log: ReadLog) -> None:
        self._times: dict[str, deque[str]] = defaultdict(deque)
        if log.consult(path).is_file() and not log.hides(path):
            for moment, lines in _INPUT.findall(jsonl.plain_text(path, log)):
                moments = self._times[_squeezed(re.sub(r"(?m)^\+", "", lines))]
                if not moments or moments[-1][:_TO_THE_SECOND] != moment[:_TO_THE_SECOND]:
                    moments.append(moment)  # `--message` lists its text twice

    def take_time(self, text: str, since: str, before: str) -> str | None:
        """Return the next time at which the text was typed, if that was in this span."""
        moments = self._times[_squeezed(text)]
        while moments and moments[0] < since:
            moments.popleft()
        return times.local(moments.popleft()) if moments and moments[0] < before else None


def _squeezed(text: str) -> str:
    return "".join(text.split())
