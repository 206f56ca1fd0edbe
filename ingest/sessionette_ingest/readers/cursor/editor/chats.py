"""Walks the editor's database, and reads the chats that have changed."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from sessionette_ingest import times
from sessionette_ingest.readers import databases
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.cursor.editor import order
from sessionette_ingest.readers.cursor.editor.conversation import Conversation
from sessionette_ingest.readers.cursor.editor.folders import Folders
from sessionette_ingest.readers.cursor.editor.shapes import Composer, Span, Subagent
from sessionette_ingest.readers.cursor.editor.store import ChatStore
from sessionette_ingest.readers.picking import objects
from sessionette_ingest.records import Annotation, Record, Session, TitleRank

_TASK = "task-"  # and then the id of the call that started the subagent
_MOST_PARENTS_TO_TRY = 10
_SOME_TOKENS = "Cursor records the tokens of only some requests, and not which were cached."
_NO_TOKENS = "Cursor recorded no tokens for this chat."


def read_chats(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield each changed chat that has entries, with its annotations."""
    with databases.read_only(path, log) as connection:
        store, folders = ChatStore(connection, log), Folders(path, log)
        for chat, state in store.states():
            try:
                if log.has_changed(chat, state):
                    yield from _read_chat(chat, store, folders, log)
            except (sqlite3.DatabaseError, RecursionError) as error:
                if isinstance(error, sqlite3.OperationalError):
                    raise  # a lock, and not one damaged page
                log.bad_line(None, f"chat {chat}: {error}")


def _read_chat(chat: str, store: ChatStore, folders: Folders, log: ReadLog) -> Iterator[Record]:
    composer = store.composer(chat)
    bubbles = store.bubbles(chat, composer)
    if not bubbles:
        return
    session = Session(id=chat, cwd=folders.of(chat, composer, bubbles.values()))
    if started := _subagent(chat, composer, store):
        session.relation, session.parent_id = "subagent", started.parent_composer_id
        session.agent_type = started.subagent_type_name
        if (parent := session.parent_id) and not session.cwd:
            session.cwd = folders.of(parent, store.composer(parent), ())
    conversation = Conversation(session, composer, store.file_text, log.unknown_types)
    in_order = order.in_order(composer, bubbles)
    for placed, timestamp in zip(in_order, order.times_of(in_order), strict=True):
        conversation.take(placed, timestamp)
    if not conversation.finish().entries:
        return
    branch = _only_branch(composer)
    for item in (*session.entries, *session.usage):
        item.branch = branch
    yield session
    yield Annotation(chat, "token_note", _SOME_TOKENS if session.usage else _NO_TOKENS, "editor", 1)
    if composer.name:
        yield Annotation(chat, "title", composer.name, "editor", TitleRank.GENERATED)
    if started and started.tool_call_id:
        yield Annotation(chat, "parent_call", started.tool_call_id)


def _subagent(chat: str, composer: Composer, store: ChatStore) -> Subagent | None:
    """Return how a subagent began. Some versions put only the call's id in the chat's."""
    if composer.subagent_info and composer.subagent_info.parent_composer_id:
        return composer.subagent_info
    if not chat.startswith(_TASK):
        return None
    call_id, began = chat.removeprefix(_TASK), times.timestamp(composer.created_at)
    others = (other for other in store.spans if other != chat)
    nearest = sorted(others, key=lambda other: _distance(store.spans[other], began))
    quoted = '"' + call_id.partition("\n")[0]
    parents = (other for other in nearest[:_MOST_PARENTS_TO_TRY] if store.mentions(other, quoted))
    return Subagent(parent_composer_id=next(parents, None), tool_call_id=call_id)


def _distance(span: Span, moment: str | None) -> tuple[bool, int]:
    """Return a key that sorts first the chats that were in use at this moment, or just before."""
    began, used = times.timestamp(span.created_at), times.timestamp(span.last_updated_at)
    is_later = (began or "") > (moment or "")
    return is_later, times.milliseconds_between(used or began, moment) or 0


def _only_branch(composer: Composer) -> str | None:
    """Return the branch that a chat was on. Of several, the editor does not say which was when."""
    repositories = objects(composer.tracked_git_repos)
    names = {argument(b, "branchName") for r in repositories for b in objects(r, "branches")}
    return names.pop() if len(names) == 1 else None
