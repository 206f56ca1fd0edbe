"""Reads one of Droid's logs, and the totals beside it."""

from collections.abc import Iterator
from pathlib import Path

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.droid import DroidReader
from sessionette_ingest.readers.droid.conversation import Conversation
from sessionette_ingest.readers.droid.shapes import Line, Settings
from sessionette_ingest.records import (
    SUMMED,
    Annotation,
    Message,
    Record,
    Session,
    TitleRank,
    Usage,
)

_ONLY_TOTALS = "Droid records only each session's total."
_NO_TOTALS = "Droid's file of this session's tokens is missing or has none."


def read_log(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield the session, with what its first line and its settings say of it."""
    conversation = Conversation(Session(id=path.stem), log)
    jsonl.read(path, Line, conversation.take, log)
    settings = jsonl.sidecar(path.with_suffix(".settings.json"), Settings, log) or Settings()
    session, header = conversation.finish(), conversation.header
    if not session.entries:
        return
    session.usage = list(_total(session, settings))
    if session.relation != "subagent":
        session.resume = DroidReader.resume_arguments(session.id)
    yield session
    yield Annotation(session.id, "token_note", _ONLY_TOTALS if session.usage else _NO_TOTALS)
    if header.calling_tool_use_id:
        yield Annotation(session.id, "parent_call", header.calling_tool_use_id)
    yield from _title(session, header)


def _total(session: Session, settings: Settings) -> Iterator[Usage]:
    """Yield the session's own tokens. They have no model if several shared them."""
    tokens = settings.token_usage
    if tokens and (tokens.input_tokens or tokens.output_tokens):
        own = [entry for entry in session.entries if not entry.inherited] or session.entries
        models = {entry.model for entry in own if isinstance(entry, Message) and entry.model}
        yield Usage(
            key=f"{session.id}:total",
            tier=SUMMED,
            timestamp=own[-1].timestamp,
            model=None if len(models) > 1 else next(iter(models), settings.model),
            input_tokens=tokens.input_tokens,
            output_tokens=tokens.output_tokens,
            cache_read_tokens=tokens.cache_read_tokens,
            cache_write_tokens=tokens.cache_creation_tokens,
        )


def _title(session: Session, header: Line) -> Iterator[Annotation]:
    """Yield the title, unless it is a placeholder or only the start of the first prompt."""
    title = header.session_title or header.title
    if not title or title == "New Session":
        return
    if header.is_session_title_manually_set:
        yield Annotation(session.id, "title", title, rank=TitleRank.RENAMED)
        return
    typed = (e.text for e in session.entries if isinstance(e, Message) and e.kind == "prompt")
    if not next(typed, "").startswith(title.removesuffix("...")):
        yield Annotation(session.id, "title", title, rank=TitleRank.GENERATED)
