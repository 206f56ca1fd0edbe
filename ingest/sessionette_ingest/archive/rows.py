"""Turns records into rows, ready to store. The parser processes do this, to spare the writer."""

import copy
import zlib
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from sessionette_ingest import limits
from sessionette_ingest.archive import programs, stored_text
from sessionette_ingest.archive.artifact_rules import Artifact
from sessionette_ingest.archive.keys import key_of, subject_key
from sessionette_ingest.records import (
    ATTACHED,
    TOKEN_COLUMNS,
    Annotation,
    Item,
    Message,
    Session,
    ToolCall,
    Usage,
)


class Table(NamedTuple):
    """A table of keyed rows. `content` is the same in every copy of a row; `place` need not be."""

    name: str
    content: tuple[str, ...]
    place: tuple[str, ...]
    # Between two copies of one grade, the one where this column is larger is more complete.
    weight: str | None = None


# These travel as UTF-8, which spares the writer decoding them only to encode them again.
ENCODED_COLUMNS = frozenset(("text", "input", "input_text", "output"))
# A session that spans files gives each its own range of `seq`.
PART_SIZE = 1_000_000
ENTRY_PLACE = ("timestamp", "branch", "seq", "undone", "file_id", "line")
_DEAREST_REQUEST_USD = 1_000_000  # a stated cost beyond this is damage, and could overflow a sum

MESSAGES = Table("messages", ("role", "kind", "model", "text"), ENTRY_PLACE)
TOOL_CALLS = Table(
    "tool_calls",
    (
        *("call_id", "tool", "category", "status", "exit_code", "duration_ms", "command"),
        *("program", "file_path", "files", "input", "input_text", "output", "patch", "workdir"),
    ),
    ENTRY_PLACE,
)
_FORMAT_1_COLUMNS = TOOL_CALLS.content.index("patch")
USAGE = Table(
    "usage",
    ("model", *TOKEN_COLUMNS, "cache_write_1h_tokens", "tier", "agent_cost_usd", "limits"),
    ("timestamp", "branch"),
    weight="output_tokens",
)
TABLES = {table.name: table for table in (MESSAGES, TOOL_CALLS, USAGE)}


class Foreseen(Struct, array_like=True, gc=False):
    """What follows from a row's content, where `foresight` has worked that out ahead."""

    artifacts: list[Artifact]
    has_cjk: bool
    workdir: str | None = None  # that its edits were resolved in
    edits: list[tuple[Any, ...]] = []
    verdict: tuple[str | None, str | None] | None = None  # its outcome and signature


class Row(Struct, array_like=True, gc=False):
    """One message, call or request. `content` holds the values of its table's content columns."""

    table: str
    key: int
    grade: int
    digest: int
    content: tuple[Any, ...]
    inherited: bool
    timestamp: str | None
    branch: str | None
    weight: int = 0
    position: int | None = None
    undone: bool = False
    line: int | None = None
    foreseen: Foreseen | None = None

    def with_content(self, content: tuple[Any, ...]) -> "Row":
        """Return a copy that holds other content, with the digest of that."""
        digest = zlib.crc32(_encoded(content))
        return msgspec.structs.replace(self, content=content, digest=digest)


class SessionRows(Struct):
    """One read of a session, with its text cleaned and its keys hashed."""

    id: str
    source: str
    cwd: str | None
    parent_id: str | None
    relation: str | None
    agent_type: str | None
    resume: list[str]
    part: int
    prompts_only: bool
    rows: list[Row]
    superseded: list[int]
    aliases: list[int]
    keys_of: str | None = None
    characters: int = 0
    has_twin: bool = False  # another of its agent's stores may have given the same entries

    @property
    def subject_keys(self) -> list[int]:
        """The keys of its id and its aliases."""
        return [subject_key(self.id), *self.aliases]

    @property
    def attached_to(self) -> str | None:
        """The session that this one is a subagent or work item of."""
        return self.parent_id if self.relation in ATTACHED else None

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle it as MessagePack for the writer. Pickling each row takes three times as long."""
        return _unpack, (msgspec.msgpack.encode(self),)


def _unpack(packed: bytes) -> SessionRows:
    return msgspec.msgpack.decode(packed, type=SessionRows)


class AnnotationRow(NamedTuple):
    """An annotation, in the order of the columns of `_annotations`."""

    subject: str
    name: str
    origin: str
    rank: int
    value: str
    quotes: int | None
    subject_key: int

    @property
    def has_text(self) -> bool:
        """Whether it holds words of its subject's, and not just an id or a position."""
        return self.name in ("title", "summary") or self.name.startswith("note:")


class RowCache:
    """The rows last made of a file's items, so that those of unchanged items are not made again."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, str], tuple[Item, Row | None, int]] = {}

    def row_of(self, item: Message | ToolCall | Usage, session: SessionRows) -> Row | None:
        """Return the item's row, and count its characters towards the session's."""
        known = self._known.get((session.id, item.key))
        if known and known[0] == item:
            session.characters += known[2]
            return known[1]
        before = session.characters
        row, twin = _row_of(item, session), copy.copy(item)
        if isinstance(twin, ToolCall):  # a reader may add to these in place
            twin.files, twin.patch = dict(twin.files), dict(twin.patch)
        self._known[session.id, item.key] = twin, row, session.characters - before
        return row


def prepare(
    session: Session,
    source: str,
    refuse: Callable[[int | None, str], None],
    cache: RowCache | None = None,
) -> SessionRows:
    """Turn a session into rows. `refuse` hears the line and cause of each entry left out."""
    source = session.source or source
    namespace = session.keys_of or source
    prepared = SessionRows(
        id=stored_text.label(session.id) or "unnamed",
        source=source,
        cwd=stored_text.label(session.cwd),
        parent_id=stored_text.label(session.parent_id),
        relation=session.relation,
        agent_type=stored_text.label(session.agent_type),
        resume=[stored_text.label(word) or "" for word in session.resume],
        part=session.part,
        prompts_only=session.prompts_only,
        rows=[],
        keys_of=session.keys_of,
        superseded=[key_of(namespace, key) for key in session.superseded],
        aliases=[subject_key(alias) for alias in map(stored_text.label, session.aliases) if alias],
    )
    row_of = cache.row_of if cache else _row_of
    for entry in session.entries:
        try:
            if row := row_of(entry, prepared):
                prepared.rows.append(row)
        except stored_text.RefusedError as error:
            refuse(entry.line, str(error))
    prepared.rows += filter(None, (row_of(request, prepared) for request in session.usage))
    return prepared


def prepare_annotation(annotation: Annotation, source: str) -> AnnotationRow:
    """Turn an annotation into a row, with its text cleaned and its keys hashed."""
    subject = stored_text.label(annotation.subject) or ""
    return AnnotationRow(
        subject,
        annotation.name,
        stored_text.label(annotation.origin) or "",
        int(annotation.rank),
        stored_text.label(annotation.value[: limits.TEXT_CHARACTERS]) or "",
        key_of(source, annotation.quotes) if annotation.quotes else None,
        subject_key(subject),
    )


def _encoded(content: tuple[Any, ...]) -> bytes:
    """Encode content for its digest, which stays as in format 1 while later columns are empty."""
    is_extended = any(content[_FORMAT_1_COLUMNS:])
    return msgspec.msgpack.encode(content if is_extended else content[:_FORMAT_1_COLUMNS])


def _row(table: Table, item: Item, session: SessionRows, content: tuple[Any, ...]) -> Row:
    encoded = _encoded(content)
    session.characters += len(encoded)
    return Row(
        table.name,
        key_of(session.keys_of or session.source, item.key),
        int(item.grade),
        zlib.crc32(encoded),
        content,
        item.inherited,
        item.timestamp,
        stored_text.label(item.branch),
    )


def _row_of(item: Message | ToolCall | Usage, session: SessionRows) -> Row | None:
    if isinstance(item, Usage):
        return _usage_row(item, session)
    row = _message_row(item, session) if isinstance(item, Message) else _call_row(item, session)
    if row:
        row.position, row.undone, row.line = item.position, item.undone, item.line
    return row


def _message_row(message: Message, session: SessionRows) -> Row | None:
    words = stored_text.clean(message.text).strip("\n")
    if not words or words.isspace():
        return None
    content = (message.role, message.kind, stored_text.label(message.model), words.encode())
    return _row(MESSAGES, message, session, content)


def _call_row(call: ToolCall, session: SessionRows) -> Row:
    arguments, input_text = stored_text.tool_input(call.input)
    command = stored_text.clean(call.command or "") or None
    output = stored_text.clean(call.output or "") or None
    files = {
        name: action for path, action in call.files.items() if (name := stored_text.label(path))
    }
    patch = {stored_text.label(path): stored_text.clean(diff) for path, diff in call.patch.items()}
    content = (
        stored_text.label(call.call_id),
        stored_text.label(call.tool) or "unknown",
        call.category,
        call.status,
        call.exit_code,
        call.duration_ms,
        command,
        command and programs.program(command),
        next(iter(files), None),
        msgspec.json.encode(files).decode() if files else None,
        None if arguments is None else msgspec.json.encode(arguments),
        input_text and input_text.encode(),
        output and output.encode(),
        msgspec.json.encode(patch).decode() if patch else None,
        stored_text.label(call.workdir),
    )
    return _row(TOOL_CALLS, call, session, content)


def _usage_row(request: Usage, session: SessionRows) -> Row:
    stated = request.agent_cost_usd
    limits = [
        msgspec.structs.replace(limit, name=stored_text.label(limit.name) or "")
        for limit in request.limits
    ]
    content = (
        stored_text.label(request.model),
        request.input_tokens,
        request.output_tokens,
        request.cache_read_tokens,
        request.cache_write_tokens,
        min(request.cache_write_1h_tokens, request.cache_write_tokens),
        stored_text.label(request.tier),
        float(stated) if stated is not None and 0 <= stated < _DEAREST_REQUEST_USD else None,
        msgspec.json.encode(limits).decode() if limits else None,
    )
    row = _row(USAGE, request, session, content)
    row.weight = request.output_tokens
    return row
