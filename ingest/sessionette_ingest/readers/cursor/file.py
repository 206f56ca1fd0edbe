"""Reads one transcript. Its id, parent and folder are only in its path."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from sessionette_ingest.readers import databases, inference, jsonl
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.cursor import CursorReader, text_form, tools
from sessionette_ingest.readers.cursor.conversation import Conversation
from sessionette_ingest.readers.cursor.shapes import ChatMeta, Line
from sessionette_ingest.records import Annotation, Message, Record, Session, TitleRank, ToolCall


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
    if not inference.is_uuid(path.stem):  # a renamed copy, whose name another may have too
        first = session.entries[0]
        session.id += f"_{inference.digest(first.key, first.timestamp)[:8]}"
    project = next((p.parent for p in path.parents[:3] if p.name == "agent-transcripts"), None)
    if project:
        slug = _slug(project.name)
        session.cwd = inference.folder_named_in(
            _texts(session), lambda folder: _slug(folder) == slug
        )
    for entry in session.entries:
        entry.key = f"{session.id}:{entry.key}"
        if isinstance(entry, ToolCall):
            tools.describe(entry, session.cwd)
    yield session
    if project and (title := _title(project.parent.parent / "chats", session.id, log)):
        yield Annotation(session.id, "title", title, "chat", TitleRank.GENERATED)


def _session_at(path: Path) -> Session:
    session, resumable = Session(id=path.stem), path.stem
    if path.parent.name == "subagents":
        session.relation, resumable = "subagent", path.parent.parent.name
        session.parent_id = None if resumable == "agent-transcripts" else resumable
    if inference.is_uuid(resumable):
        session.resume = CursorReader.resume_arguments(resumable)
    return session


def _slug(folder: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", folder.lower()).strip("-")


def _texts(session: Session) -> Iterator[str]:
    for entry in session.entries:
        if isinstance(entry, Message):
            yield entry.text[:2000]
        else:
            names = (*tools.PATH_ARGUMENTS, "command")
            yield from filter(None, (argument(entry.input, name) for name in names))


def _title(chats: Path, session_id: str, log: ReadLog) -> str | None:
    """Return the chat's name, from a database that only the command-line agent keeps."""
    for store in chats.glob(f"*/{session_id}/store.db") if inference.is_uuid(session_id) else ():
        try:
            with databases.read_only(log.consult(store), log) as connection:
                row = connection.execute("select value from meta where key = '0'").fetchone()
            name = row and msgspec.json.decode(bytes.fromhex(row[0]), type=ChatMeta).name
        except (UnreadableError, ValueError, TypeError) as error:
            log.problems.append(f"{store.name}: {error}")
        else:
            return name if name and name != "New Agent" else None
    return None
