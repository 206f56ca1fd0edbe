"""Walks the database, and reads the threads that have changed."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

import msgspec

from sessionette_ingest import limits, times
from sessionette_ingest.readers import databases, stored_json
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.picking import at, objects
from sessionette_ingest.readers.zed import usage
from sessionette_ingest.readers.zed.conversation import Conversation
from sessionette_ingest.readers.zed.shapes import Header, Thread
from sessionette_ingest.records import Annotation, Record, Session, TitleRank
from sessionette_ingest.zstandard import zstd

_UNTITLED = ("New Thread", "New Agent Thread")


def read_threads(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield each changed thread that has entries, with its annotations."""
    with databases.read_only(path, log) as connection:
        present = databases.columns(connection, "threads")
        columns = ", ".join(name for name in Header.__struct_fields__ if name in present)
        rows = connection.execute(f"select {columns}, length(data) from threads order by rowid")
        for row in rows.fetchall():
            if not log.has_changed(str(row["id"]), tuple(row)):
                continue
            try:
                header = msgspec.convert(dict(row), Header)
                thread = stored_json.decode(header.id, _data(connection, header.id), Thread, log)
            except (msgspec.ValidationError, zstd.ZstdError, ValueError) as error:
                log.bad_line(None, f"row {row['id']}: {error}")
            else:
                yield from _records(header, thread, log) if thread else ()


def _data(connection: sqlite3.Connection, thread_id: str) -> bytes | None:
    query = "select data_type, cast(data as blob) from threads where id = ?"
    kind, data = connection.execute(query, [thread_id]).fetchone() or (None, None)
    if not (data and kind == "zstd"):
        return data or None
    decompressor = zstd.ZstdDecompressor()
    text = decompressor.decompress(data, limits.LINE_BYTES)
    if not decompressor.eof:
        raise ValueError(f"cut short, or over {limits.LINE_BYTES // limits.MEGABYTE} MB long")
    return text


def _records(header: Header, thread: Thread, log: ReadLog) -> Iterator[Record]:
    worktrees = objects(thread.initial_project_snapshot, "worktree_snapshots")
    snapshotted = [path for tree in worktrees if (path := argument(tree, "worktree_path"))]
    roots = _folders(header) or snapshotted
    session = Session(id=header.id, cwd=next(iter(roots), None))
    session.parent_id = header.parent_id or argument(thread.subagent_context, "parent_thread_id")
    session.relation = "subagent" if session.parent_id else None
    model = argument(thread.model, "model")
    conversation = Conversation(session, roots, model, log.unknown_types)
    for message in thread.messages:
        conversation.take(message)
    if not conversation.finish().entries:
        return
    saved = times.timestamp(header.updated_at)
    began = times.timestamp(
        header.created_at or argument(thread.initial_project_snapshot, "timestamp")
    )
    tokens, note = usage.of_thread(header.id, thread, model)
    session.usage = tokens
    home = next((tree for tree in worktrees if tree.get("worktree_path") == session.cwd), None)
    for item in (*session.entries, *session.usage):
        item.timestamp, item.branch = (
            began or saved,
            argument(at(home, "git_state"), "current_branch"),
        )
    for item in (*conversation.latest_later_turn(), *session.usage):
        item.timestamp = saved or began
    yield session
    yield from conversation.facts
    yield Annotation(session.id, "token_note", note)
    if header.summary and header.summary not in _UNTITLED:
        yield Annotation(session.id, "title", header.summary, rank=TitleRank.GENERATED)
    summary = thread.detailed_summary or at(thread.detailed_summary_state, "Generated", "text")
    if isinstance(summary, str):
        yield Annotation(session.id, "summary", summary)


def _folders(header: Header) -> list[str]:
    """Return the project's folders, in the order in which the editor shows them."""
    folders = (header.folder_paths or "").splitlines()
    places = [
        int(place) for place in (header.folder_paths_order or "").split(",") if place.isdecimal()
    ]
    if len(places) != len(folders):
        return folders
    return [folder for _, folder in sorted(zip(places, folders, strict=True))]
