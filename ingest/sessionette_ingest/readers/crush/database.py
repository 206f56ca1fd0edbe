"""Walks a project's database a session at a time."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import msgspec

from sessionette_ingest import times
from sessionette_ingest.readers import databases, inference
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.crush import DATA_FOLDER, CrushReader, listed_projects
from sessionette_ingest.readers.crush.conversation import Conversation
from sessionette_ingest.readers.crush.shapes import Header, Row
from sessionette_ingest.readers.rows import structs
from sessionette_ingest.records import Annotation, Record, Session, TitleRank, Usage

_TOKEN_NOTE = "Crush keeps only the last request's tokens, and counts cached ones among them."
_PLACEHOLDER_TITLES = ("New Session", "Untitled Session", "New Agent Session")
# A message is rewritten as it streams, and each step's end changes the session's own row.
_STATE = """
    select id, updated_at, length(parts), (select count(*) from messages where session_id = ?1)
    from messages where session_id = ?1 order by rowid desc limit 10
"""


def read_database(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield each changed session that has entries, with its annotations."""
    cwd = _project_of(path.parent)
    with databases.read_only(path, log) as connection:
        headers = {
            header.id: header
            for header in structs(connection, "sessions", Header, log)
            if not header.id.startswith("title-")
        }
        children_cost: dict[str | None, float] = defaultdict(float)
        for header in headers.values():
            children_cost[header.parent_session_id] += header.cost
        for header in headers.values():
            own_cost = max(round(header.cost - children_cost[header.id], 9), 0)
            latest = [tuple(row) for row in connection.execute(_STATE, [header.id])]
            if log.has_changed(header.id, (header, own_cost, latest, cwd)):
                conversation = Conversation(_session(header, headers, cwd), path.parent, log)
                _take_messages(connection, header, conversation, log)
                _count(conversation, header, own_cost)
                yield from _records(conversation.finish(), header)


def _project_of(data_folder: Path) -> str | None:
    if data_folder.name == DATA_FOLDER:
        return str(data_folder.parent)
    listed = listed_projects().items()
    return next((project for folder, project in listed if folder.resolve() == data_folder), None)


def _id_of(header: Header) -> str:
    """Return a unique id. An early subagent has its call's, which a provider may only number."""
    is_unique = not header.parent_session_id or "$$" in header.id
    started = None if is_unique else times.timestamp(header.created_at)
    return inference.unique_id(header.id.replace("$$", "_"), started)


def _session(header: Header, headers: dict[str, Header], cwd: str | None) -> Session:
    session = Session(id=_id_of(header), cwd=cwd)
    if parent_id := header.parent_session_id:
        session.parent_id = _id_of(headers[parent_id]) if parent_id in headers else parent_id
        session.relation = "subagent"
    chain = [header.id]
    while (link := headers.get(chain[-1])) and (above := link.parent_session_id):
        if above in chain:
            break
        chain.append(above)
    session.resume = CrushReader.resume_arguments(chain[-1])
    return session


def _take_messages(
    connection: sqlite3.Connection, header: Header, conversation: Conversation, log: ReadLog
) -> None:
    for row in structs(connection, "messages", Row, log, session_id=header.id):
        row.is_summary_message = row.is_summary_message or row.id == header.summary_message_id
        try:
            conversation.take(row)
        except (msgspec.DecodeError, RecursionError) as error:
            log.bad_line(None, f"message {row.id}: {error}")


def _count(conversation: Conversation, header: Header, cost: float) -> None:
    """Record the last request's tokens with the whole session's cost, in place of any earlier."""
    session, answers = conversation.session, conversation.answers
    *session.superseded, key = (f"{session.id}:usage:{n}" for n in range(len(answers) + 1))
    if cost or header.prompt_tokens or header.completion_tokens:
        request = Usage(
            key=key,
            timestamp=times.timestamp(answers[-1].created_at if answers else header.created_at),
            # With a model, the price of these few tokens would displace the stated cost.
            model=answers[-1].model if answers and not cost else None,
            input_tokens=header.prompt_tokens,
            output_tokens=header.completion_tokens,
            agent_cost_usd=cost,
        )
        session.usage.append(request)


def _records(session: Session, header: Header) -> Iterator[Record]:
    if not session.entries:
        return
    yield session
    yield Annotation(session.id, "token_note", _TOKEN_NOTE)
    if session.parent_id:
        yield Annotation(session.id, "parent_call", header.id.rpartition("$$")[2])
    if header.title and header.title not in _PLACEHOLDER_TITLES:
        yield Annotation(session.id, "title", header.title, rank=TitleRank.GENERATED)
