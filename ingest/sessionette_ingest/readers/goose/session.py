"""Makes the records of one session, from either form of the store."""

import re
from collections.abc import Iterator, Sequence

from sessionette_ingest import times
from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.goose import GooseReader, usage
from sessionette_ingest.readers.goose.conversation import Conversation
from sessionette_ingest.readers.goose.shapes import Header, Request, Turn
from sessionette_ingest.records import Annotation, Record, Session, TitleRank

_TO_THE_SECOND = re.compile(r"\d{8}_\d{6}")
_NUMBERED = re.compile(r"\d{8}_\d{1,5}")  # within its day, as the database names them
_UNTITLED = ("CLI Session", "New Chat", "New session", "ACP Session")


def id_of(header: Header, first_time: float | None) -> str:
    """Return an id that no other machine's session has, and that a migration does not change.

    A migration can invent `created_at`, so a session that a person named goes by its first message.
    """
    if _TO_THE_SECOND.fullmatch(header.id):
        return header.id
    began = header.created_at if _NUMBERED.fullmatch(header.id) else None
    moment = times.timestamp(began or first_time or None)
    return inference.unique_id(header.id, moment and moment.partition(".")[0])


def records(
    header: Header,
    turns: Sequence[tuple[Turn, int | None]],
    ledger: Sequence[Request],
    parent_id: str | None,
    log: ReadLog,
) -> Iterator[Record]:
    """Yield the session and its annotations, given each message with its line, if it has one."""
    if not turns:
        return
    first = turns[0][0]
    session = Session(id=id_of(header, first.created), cwd=header.working_dir or None)
    if parent_id or header.session_type == "sub_agent":
        session.relation, session.parent_id = "subagent", parent_id
    session.resume = GooseReader.resume_arguments(header.parent_session_id or header.id)
    model = argument(jsonl.loads_or_text(header.model_config_json or ""), "model_name")
    began = times.timestamp(header.created_at)
    conversation = Conversation(session, _scope(header, first) or session.id, model, began, log)
    for turn, line in turns:
        conversation.take(turn, line)
    if not conversation.finish().entries:
        return
    session.usage, note = usage.of_session(session, header, ledger, model)
    yield session
    # The file that a migration leaves behind does not follow the session any further.
    origin, rank = ("file", 0) if turns[0][1] else ("database", 1)
    yield Annotation(session.id, "token_note", note, origin, rank)
    if title := next(
        (t for t in (header.name, header.description) if t and t not in _UNTITLED), ""
    ):
        rank += TitleRank.NAMED if header.user_set_name else TitleRank.GENERATED
        yield Annotation(session.id, "title", title, origin, rank)


def _scope(header: Header, first: Turn) -> str | None:
    """Return what a session's keys share with those of its forks, which copy its messages' ids."""
    is_minted = re.search(inference.UUID, first.id or "")
    return first.id if is_minted and _NUMBERED.fullmatch(header.id) else None
