"""Reads one transcript. Its id, parent and folder are only in its path."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from sessionette_ingest import times
from sessionette_ingest.readers import databases, inference, jsonl
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.cursor import CursorReader, opening, project, text_form, tools
from sessionette_ingest.readers.cursor.conversation import Conversation
from sessionette_ingest.readers.cursor.shapes import ChatMeta, Line
from sessionette_ingest.records import Annotation, Record, Retraction, Session, TitleRank, ToolCall


def read_transcript(path: Path, is_text: bool, log: ReadLog) -> Iterator[Record]:
    """Yield a transcript's session and title. A `.txt` with a `.jsonl` successor is skipped."""
    if (
        is_text
        and log.consult(path.with_suffix("") / f"{path.stem}.jsonl", is_shared=True).exists()
    ):
        return
    session = _session_at(path)
    conversation = Conversation(session, log.unknown_types)
    if is_text:
        for line, place in text_form.read(path):
            conversation.take(line, place)
    else:
        jsonl.read(path, Line, conversation.take, log)
    if not conversation.finish().entries:
        return
    if not inference.is_uuid(session.id):
        session.id = opening.id_by_content(path, conversation)
    elif session.id != path.stem:
        yield Retraction(opening.id_by_content(path, opening.read(path)), successor=session.id)
    meta = ChatMeta()
    if home := next((p.parent for p in path.parents[:4] if p.name == "agent-transcripts"), None):
        session.cwd = project.folder(home, path, session.entries, log)
        meta = _chat_meta(home.parent.parent / "chats", session.id, log)
    began = _start(session, meta, path)
    session.superseded = [f"{session.id}:{key}" for key in session.superseded]
    for entry in session.entries:
        entry.key, entry.timestamp = f"{session.id}:{entry.key}", entry.timestamp or began
        if isinstance(entry, ToolCall):
            tools.describe(entry, session.cwd)
    yield session
    yield Annotation(session.id, "token_note", "Cursor's transcripts record no tokens.")
    if meta.name and meta.name != "New Agent":
        yield Annotation(session.id, "title", meta.name, "chat", TitleRank.GENERATED)


def _session_at(path: Path) -> Session:
    """Return the session at `<id>.jsonl` or `<id>/transcript.jsonl`, perhaps in `subagents/`."""
    is_named_by_folder = path.stem == "transcript" and inference.is_uuid(path.parent.name)
    named = path.parent if is_named_by_folder else path
    session, resumable = Session(id=named.stem), named.stem
    if named.parent.name == "subagents":
        session.relation, resumable = "subagent", named.parent.parent.name
        session.parent_id = None if resumable == "agent-transcripts" else resumable
    if inference.is_uuid(resumable):
        session.resume = CursorReader.resume_arguments(resumable)
    return session


def _start(session: Session, meta: ChatMeta, path: Path) -> str | None:
    """Return the best time for the entries that come before any prompt with a time."""
    first = next(filter(None, (entry.timestamp for entry in session.entries)), None)
    return times.timestamp(meta.created_at) or first or times.timestamp(path.stat().st_mtime)


def _chat_meta(chats: Path, session_id: str, log: ReadLog) -> ChatMeta:
    """Return the chat's name and start, from a database that only the command-line agent keeps."""
    for store in chats.glob(f"*/{session_id}/store.db") if inference.is_uuid(session_id) else ():
        try:
            with databases.read_only(log.consult(store), log) as connection:
                row = connection.execute("select value from meta where key = '0'").fetchone()
            if row:
                return msgspec.json.decode(bytes.fromhex(row[0]), type=ChatMeta)
        except (UnreadableError, ValueError, TypeError) as error:
            log.problems.append(f"{store.name}: {error}")
    return ChatMeta()
