"""Reads an Amp thread: where it ran, what it came from, and its messages."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sessionette_ingest import times
from sessionette_ingest.readers import editors, jsonl
from sessionette_ingest.readers.amp import AmpReader
from sessionette_ingest.readers.amp.conversation import Conversation
from sessionette_ingest.readers.amp.shapes import LedgerEvent, Thread, Turn
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.data_exports.conversations import convert
from sessionette_ingest.records import Annotation, Record, Relation, Session, TitleRank, Usage

_RELATIONS: dict[str, Relation] = {"fork": "fork", "handoff": "resume"}


def read_thread(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield the thread, with its title and how its tokens fall short."""
    thread = jsonl.document(path, Thread)
    session = Session(id=thread.id, resume=AmpReader.resume_arguments(thread.id))
    session.parent_id, session.relation = _origin(thread)
    conversation = Conversation(session, times.timestamp(thread.created), log)
    session.cwd, conversation.branch = _surroundings(thread.env)
    for number, item in enumerate(thread.messages, 1):
        if turn := convert(item, Turn, f"message {number}", log):
            conversation.take(turn)
    if not conversation.entries:
        return
    shortfalls = []
    if not session.usage:
        session.usage = list(_ledger(thread, log))
        shortfalls.append("its cached tokens" if session.usage else "its tokens")
    if any(call.category == "agent" for call in conversation.calls.values()):
        shortfalls.append("its subagents' tokens")
    yield conversation.finish()
    if thread.title:
        yield Annotation(session.id, "title", thread.title, rank=TitleRank.GENERATED)
    if shortfalls:
        yield Annotation(session.id, "token_note", f"Amp did not record {' or '.join(shortfalls)}.")


def _origin(thread: Thread) -> tuple[str | None, Relation | None]:
    for link in thread.relationships or ():
        match link:
            case {"role": "child", "type": str(kind), "threadID": str(other)} if kind in _RELATIONS:
                return other, _RELATIONS[kind]
    if thread.origin:
        return thread.origin, "fork"
    return (thread.main, "subagent") if thread.main else (None, None)


def _surroundings(environment: Any) -> tuple[str | None, str | None]:
    """Return the folder and the branch in which a thread began."""
    initial = environment.get("initial") if isinstance(environment, dict) else None
    folder, branch = argument(initial, "workingDirectory", "workspaceRoot"), ""
    match initial:
        case {"trees": [dict(tree), *_]}:
            folder = folder or argument(tree, "uri")
            branch = argument(tree.get("repository"), "ref") or ""
    return editors.path_of_uri(folder), branch.removeprefix("refs/heads/") or None


def _ledger(thread: Thread, log: ReadLog) -> Iterator[Usage]:
    """Yield the requests in the ledger, which repeats the messages' without their cached tokens."""
    for number, item in enumerate(thread.usage_ledger.events if thread.usage_ledger else (), 1):
        if (event := convert(item, LedgerEvent, f"ledger event {number}", log)) and event.tokens:
            yield Usage(
                key=f"{thread.id}:ledger:{number}",
                model=event.model,
                timestamp=times.timestamp(event.timestamp),
                input_tokens=event.tokens.input,
                output_tokens=event.tokens.output,
            )
