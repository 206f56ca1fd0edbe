"""Reads a Cline session, with the files beside it that say where it ran and what was compacted."""

from collections.abc import Iterator
from pathlib import Path

from sessionette_ingest import times
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument, block_text
from sessionette_ingest.readers.cline import ClineReader
from sessionette_ingest.readers.cline.conversation import Conversation
from sessionette_ingest.readers.cline.shapes import Compaction, Manifest, Messages, Turn
from sessionette_ingest.readers.cline.tasks import ClineTaskReader
from sessionette_ingest.readers.data_exports.conversations import convert
from sessionette_ingest.records import Annotation, Message, Record, Session, TitleRank

_AFTER_COPIED_TASK = "Warning: this is a legacy conversation"


def read_session(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield the session or subagent in a `.messages.json` file."""
    document = jsonl.document(path, Messages)
    is_lead = document.agent == "lead"
    lead_id = argument(document.origin, "parentThreadId") or document.session_id.split("__")[0]
    name = Path(document.session_id if is_lead else lead_id).name
    manifest = jsonl.sidecar(path.parent / f"{name}.json", Manifest, log) or Manifest()
    session = Session(id=document.session_id, cwd=manifest.cwd or manifest.workspace_root)
    metadata = manifest.metadata or {}
    fork = metadata.get("fork") if is_lead else None
    if is_lead:
        session.resume = ClineReader.resume_arguments(session.id)
        session.parent_id = argument(fork, "forkedFromSessionId")
        session.relation = "fork" if session.parent_id else None
    else:
        if session.id == lead_id:
            session.id += "__" + path.name.partition(".")[0]
        session.parent_id, session.relation = lead_id, "subagent"
        session.agent_type = "teammate" if document.agent == "teammate" else None
    conversation = Conversation(session, times.timestamp(argument(fork, "forkedAt")), log)
    conversation.model, conversation.timestamp = (
        manifest.model,
        times.timestamp(manifest.started_at),
    )
    conversation.branch = argument(metadata.get("git"), "branch")

    items = enumerate(document.messages, 1)
    turns = [turn for n, item in items if (turn := convert(item, Turn, f"message {n}", log))]
    if is_lead:
        _insert_summaries(turns, path.parent / f"{name}.compaction.json", log)
    for turn in _without_copied_task(turns, session, log):
        conversation.take(turn)
    if conversation.entries:
        yield conversation.finish()
        yield from conversation.ties_to_subagents("task")
        yield from _title(session, argument(metadata, "title") if is_lead else None)
        if not session.usage:
            yield Annotation(session.id, "token_note", "Cline recorded no tokens for this session.")
        elif conversation.has_summary:
            yield Annotation(session.id, "token_note", "Cline records no tokens for compacting.")


def _insert_summaries(turns: list[Turn], path: Path, log: ReadLog) -> None:
    """Put the latest compaction's summary where it was made. The session's own file lacks it."""
    if compaction := jsonl.sidecar(path, Compaction, log):
        place = compaction.source_message_count or len(turns)
        turns[place:place] = filter(lambda turn: turn.is_summary, compaction.messages)


def _without_copied_task(turns: list[Turn], session: Session, log: ReadLog) -> list[Turn]:
    """Leave out what was copied from a task of the same id, whose own files say more."""
    texts = (block_text(turn.content) if turn.role == "user" else "" for turn in turns)
    last = next((n for n, text in enumerate(texts) if text.startswith(_AFTER_COPIED_TASK)), None)
    if last is None:
        return turns
    session.part = 1
    if not any((store / session.id).is_dir() for store in ClineTaskReader().stores()):
        log.problems.append(f"its first {last} messages are in a task's folder that is not here")
    return turns[last + 1 :]


def _title(session: Session, title: str | None) -> Iterator[Annotation]:
    """Yield the title, unless it is only the start of the first prompt."""
    typed = (e.text for e in session.entries if isinstance(e, Message) and e.kind == "prompt")
    if title and not next(typed, "").startswith(title.removesuffix("...")):
        yield Annotation(session.id, "title", title, rank=TitleRank.NAMED)
