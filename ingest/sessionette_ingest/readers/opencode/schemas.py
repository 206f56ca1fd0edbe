"""Feeds one session's rows to a conversation, from either schema."""

import sqlite3
from base64 import b64decode
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from sessionette_ingest.readers import databases, stored_json
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.opencode.conversation import Conversation
from sessionette_ingest.readers.opencode.shapes import Data, Metadata, Part, State

_MESSAGES_1 = "select id, time_created, data from message where session_id = ? order by 2, 1"
_PARTS_1 = "select id, message_id, data from part where session_id = ? order by id"
_MESSAGES_2 = "select id, type, time_created, data from session_message where session_id = ?"
_PART_TYPES = frozenset(
    """text reasoning tool step-start step-finish patch file subtask compaction agent retry
    snapshot""".split()
)
_IGNORED_MESSAGES = ("idle", "model-switched", "agent-switched")


def states(connection: sqlite3.Connection, tables: set[str]) -> Callable[[str], object]:
    """Return a function that sums up a session's rows by when they changed, without their text."""
    queries = []
    for table in sorted(tables & {"message", "part", "session_message"}):
        has_time = "time_updated" in databases.columns(connection, table)
        change = "sum(time_updated)" if has_time else "group_concat(data)"
        queries.append(f"select count(*), {change} from {table} where session_id = ?")

    def state(session_id: str) -> object:
        try:
            return [tuple(connection.execute(query, [session_id]).fetchone()) for query in queries]
        except sqlite3.DatabaseError as error:  # reading the session will report it
            return str(error)

    return state


def read_version_1(
    connection: sqlite3.Connection, conversation: Conversation, log: ReadLog
) -> None:
    """Feed a conversation from the `message` and `part` tables of 1.x."""
    messages = connection.execute(_MESSAGES_1, [conversation.session.id]).fetchall()
    parts = defaultdict(list)
    for row in connection.execute(_PARTS_1, [conversation.session.id]):
        if part := _part(row["data"], row["id"], log):
            part.id = row["id"]
            parts[row["message_id"]].append(part)
    for row in messages:
        data = stored_json.decode_required(row["id"], row["data"], Data, log)
        conversation.begin(row["id"], row["time_created"], data)
        if data is None:
            continue
        if data.role == "user":
            conversation.user(parts[row["id"]])
        elif data.role == "assistant" and data.summary is True:
            texts = (part.text or "" for part in parts[row["id"]] if part.type == "text")
            conversation.compaction("\n\n".join(texts), data)
        elif data.role == "assistant":
            conversation.assistant(parts[row["id"]], data)
        else:
            log.unknown_types[str(data.role)] += 1


def read_version_2(
    connection: sqlite3.Connection, conversation: Conversation, log: ReadLog
) -> None:
    """Feed a conversation from the `session_message` table of 2.x."""
    has_seq = "seq" in databases.columns(connection, "session_message")
    query = f"{_MESSAGES_2} order by {'seq' if has_seq else 'time_created, id'}"
    for row in connection.execute(query, [conversation.session.id]):
        data = stored_json.decode_required(row["id"], row["data"], Data, log)
        conversation.begin(row["id"], row["time_created"], data)
        if data is None:
            continue
        match row["type"]:
            case "user":
                files = data.files if isinstance(data.files, list) else []
                conversation.user([Part("text", data.text), *map(_attachment, files)])
            case "assistant":
                parts = (_part(bytes(raw), row["id"], log) for raw in data.content or ())
                conversation.assistant(list(filter(None, parts)), data)
            case "synthetic" | "skill":
                conversation.add_message("context", "user", data.text)
            case "system":
                conversation.add_message("context", "system", data.text)
            case "shell":
                conversation.call(_shell_call(data))
            case "compaction":
                conversation.compaction(data.summary if isinstance(data.summary, str) else "", data)
            case "location-switched":
                conversation.cwd = argument(data.location, "directory") or conversation.cwd
            case other if other not in _IGNORED_MESSAGES:
                log.unknown_types[str(other)] += 1


def _part(data: str | bytes, row_id: str, log: ReadLog) -> Part | None:
    part = stored_json.decode_required(row_id, data, Part, log)
    if part and part.type not in _PART_TYPES:
        log.unknown_types[f"part/{part.type}"] += 1
    return part


def _attachment(file: object) -> Part:
    """Return a file that was attached in 2.x as a part, with its text if it holds any."""
    part = Part("file", filename=argument(file, "name"), mime=argument(file, "mime"))
    if (part.mime or "").startswith("text/"):
        with suppress(ValueError):
            part.text = b64decode(argument(file, "data") or "").decode(errors="replace")
    return part


def _shell_call(data: Data) -> Part:
    """Return a command that the person ran, in the form of a tool part."""
    ended = "error" if data.exit is None else "completed"
    state = State(
        status="running" if data.status == "running" else ended,
        input={"command": data.command},
        output=argument(data.output, "output") or data.output,
        metadata=Metadata(exit=data.exit),
    )
    return Part("tool", name="shell", state=state, time=data.time)
