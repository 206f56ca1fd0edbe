"""Reads one saved chat: which it is, where it ran, and its requests in turn."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import editors, inference, picking
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import block_text
from sessionette_ingest.readers.picking import at, pick, text
from sessionette_ingest.readers.vscode import VsCodeReader, journal, turns, usage
from sessionette_ingest.readers.vscode.conversation import Conversation
from sessionette_ingest.records import Annotation, Record, Retraction, Session, TitleRank

_FOLDERS = re.compile(r"workspace with the following folders:\s*- (.*\S)")


def read_chat(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield a chat, its subagents, and what is known of them."""
    chat, saved = journal.load(path, log)
    requests = [request for request, _, _ in saved]
    if not requests:
        return
    name = text(chat, "sessionId") or _name_of_export(requests)
    session = Session(id=VsCodeReader.id_prefix + name, cwd=_folder(path, chat, requests, log))
    # Its event log is a session until the chat is saved. Release 0.1 took it for Copilot CLI's.
    session.aliases = [name, *map(id_of_event_log, dict.fromkeys([name, *_copilots_ids(requests)]))]
    yield from (Retraction(alias, session.id, only_repeats=True) for alias in session.aliases)
    results = {
        call_id: result
        for request in requests
        for call_id, result in (
            pick(dict, request, "result", "metadata", "toolCallResults") or {}
        ).items()
    }
    conversation = Conversation(
        session, results, text(chat, "repoData", "localBranch") or None, log
    )
    created = picking.time(chat, "creationDate")
    for request in saved:
        conversation.take(request, created, is_export="sessionId" not in chat)
    yield from conversation.records()
    # Saving a workspace leaves a copy behind. The copy that has gone further is believed.
    progress = len(requests)
    yield Annotation(session.id, "token_note", usage.note(requests), str(progress), progress)
    if title := text(chat, "customTitle") or text(chat, "computedTitle"):
        yield Annotation(session.id, "title", title, str(progress), TitleRank.NAMED + progress)


def id_of_event_log(name: str) -> str:
    """Return the id of the session that holds what only a chat's event log has."""
    return f"{VsCodeReader.id_prefix}log_{name}"


def _copilots_id(request: dict[str, Any]) -> str:
    return text(request, "result", "metadata", "sessionId")


def _copilots_ids(requests: list[dict[str, Any]]) -> list[str]:
    """List Copilot's own ids for a chat, which were once not the editor's, without a parent's."""
    parents = {_copilots_id(request) for request in requests if turns.is_forked(request)}
    return [name for name in map(_copilots_id, requests) if name and name not in parents]


def _name_of_export(requests: list[dict[str, Any]]) -> str:
    """Return the id by which Copilot knew an exported chat, or else one made from its start."""
    named = map(_copilots_id, reversed(requests))
    opening = (requests[0].get(name) for name in ("requestId", "timestamp", "message"))
    return next(filter(inference.is_uuid, named), None) or inference.digest(*opening)


def _folder(
    path: Path, chat: dict[str, Any], requests: list[dict[str, Any]], log: ReadLog
) -> str | None:
    """Return the chat's own folder, or its window's, or the first that the model was told of."""
    if own := editors.path_of_uri(chat.get("workingDirectory")):
        return own
    if path.parent.name == "chatSessions" and (
        window := editors.folder_of_workspace(path.parent.parent, log)
    ):
        return window
    contexts = (at(request, "result", "metadata", "renderedGlobalContext") for request in requests)
    told = next(filter(None, (_FOLDERS.search(block_text(context)) for context in contexts)), None)
    return told[1] if told else None
