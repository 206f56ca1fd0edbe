"""Reads one transcript: whose it is, its steps in order, its folder and its subagents."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from sessionette_ingest import times
from sessionette_ingest.readers import editors, inference, jsonl
from sessionette_ingest.readers.antigravity import FULL_NAME, LOGS, SHORT_NAME, AntigravityReader
from sessionette_ingest.readers.antigravity.conversation import OPENING, Conversation, opening_key
from sessionette_ingest.readers.antigravity.shapes import Recalled, Step
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.picking import objects, text
from sessionette_ingest.records import Annotation, Message, Record, Session, TitleRank, ToolCall

_SUBAGENT = re.compile(rf'"conversationId":\s*"({inference.UUID})"')
_WORKSPACE = re.compile(r'"workspaceUris":\s*\[\s*"([^"]+)"')
_MILLISECONDS_APART = 60_000


class _Line(Struct):
    """A step, and where it is."""

    step: Step
    line: int | None
    is_undone: bool = False


def read_transcript(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield the conversation in a transcript, and the start of each of its subagents."""
    lines = _steps(path, log)
    if not lines:
        return
    folder = next((p.parent for p in path.parents if p.name == ".system_generated"), None)
    first = lines[0].step
    session = Session(
        id=folder.name if folder else inference.digest(first.created_at, first.content)
    )
    if folder and folder.parent.parent.name == "antigravity-cli":
        session.resume = AntigravityReader.resume_arguments(session.id)
    conversation = Conversation(session, "transcript_full" in (path.stem, path.parent.name), log)
    for line in lines:
        conversation.take(line.step, line.line, line.is_undone)
    conversation.finish()
    calls = [entry for entry in session.entries if isinstance(entry, ToolCall)]
    if folder and session.resume:
        session.cwd = _recalled_folder(folder.parent.with_name("history.jsonl"), session, log)
    session.cwd = session.cwd or next(filter(None, map(_folder_of, calls)), None)
    yield session
    yield Annotation(session.id, "token_note", "Antigravity's transcripts record no tokens.")
    if conversation.objective:
        yield Annotation(session.id, "title", conversation.objective, rank=TitleRank.GENERATED)
    for call in calls:
        if folder and call.tool == "invoke_subagent":
            yield from _subagents(call, session, folder.parent, log)


def _steps(path: Path, log: ReadLog) -> list[_Line]:
    """Return the last version of each step, in order. A prompt at a used index is a rewind."""
    runs: list[dict[int, _Line]] = [{}]

    def take(step: Step, place: Place) -> None:
        if (index := step.step_index) is None:
            log.unknown_types[str(step.type)] += 1
            return
        earlier = runs[-1].get(index)
        is_update = earlier and earlier.step.created_at == step.created_at
        if (
            step.type == "USER_INPUT"
            and not is_update
            and (earlier or index < min(runs[-1], default=0))
        ):
            for run in runs:
                for number, line in run.items():
                    line.is_undone |= number >= index
            runs.append({})
        elif earlier and not is_update and earlier.step.type != step.type:
            runs.append({})
        runs[-1][index] = _Line(step, place.line)

    jsonl.read(path, Step, take, log)
    return [run[index] for run in runs for index in sorted(run)]


def _recalled_folder(history: Path, session: Session, log: ReadLog) -> str | None:
    """Return the folder that the prompt history gives. A first prompt is there without its id."""
    opening = next((entry for entry in session.entries if isinstance(entry, Message)), None)
    folders = []

    def take(line: Recalled, _: Place) -> None:
        is_ours = line.conversation_id == session.id
        if not line.conversation_id and opening and line.display == opening.text:
            both = sorted(filter(None, (times.timestamp(line.timestamp), opening.timestamp)))
            gap = times.milliseconds_between(*both) if len(both) == 2 else None
            is_ours = gap is not None and gap < _MILLISECONDS_APART
        if is_ours and line.workspace:
            folders.append(line.workspace)

    # It is not watched: every prompt changes it, and each is there before its steps.
    if not log.hides(history):
        with suppress(OSError):
            jsonl.read(history, Recalled, take, ReadLog())
    return next(iter(folders), None)


def _folder_of(call: ToolCall) -> str | None:
    """Return the folder in which a call ran a command or began a subagent."""
    shared = _WORKSPACE.search(call.output or "") if call.tool == "invoke_subagent" else None
    return editors.path_of_uri(shared[1]) if shared else call.workdir


def _subagents(call: ToolCall, parent: Session, brain: Path, log: ReadLog) -> Iterator[Record]:
    """Yield the task of each subagent that has a transcript, which itself names no parent."""
    asked = objects(call.input, "Subagents")
    for name, request in zip(_SUBAGENT.findall(call.output or ""), asked, strict=False):
        files = [
            log.consult(brain / name / LOGS / file, is_shared=True)
            for file in (FULL_NAME, SHORT_NAME)
        ]
        if name != parent.id and any(file.is_file() for file in files):
            task = Message(
                key=opening_key(name), kind="task", role="user", text=text(request, "Prompt")
            )
            task.timestamp, task.position = call.timestamp, OPENING.position
            session = Session(id=name, parent_id=parent.id, relation="subagent", entries=[task])
            session.agent_type = text(request, "TypeName") or None
            session.resume = AntigravityReader.resume_arguments(name) if parent.resume else []
            yield session
            yield Annotation(name, "parent_call", call.call_id or "")
            yield Annotation(name, "title", text(request, "Role"), "parent", TitleRank.NAMED)
