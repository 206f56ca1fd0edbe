"""The fields of OpenCode's rows that we use. One shape serves both schemas."""

from typing import Any

import msgspec
from msgspec import Struct, field

from sessionette_ingest.readers.jsonl import Count, ExitCode


class Header(Struct):
    """A row of `session` or `session_v2`."""

    id: str
    directory: str | None = None
    title: str | None = None
    parent_id: str | None = None
    fork_session_id: str | None = None
    agent: str | None = None
    revert: str | None = None
    time_created: float = 0
    cost: float | None = None
    tokens_input: Count | None = None
    tokens_output: Count | None = None
    tokens_reasoning: Count | None = None
    tokens_cache_read: Count | None = None
    tokens_cache_write: Count | None = None


class Revert(Struct):
    """The message, or part of one, from which a session was undone."""

    message: str = field(name="messageID")
    part: str | None = field(name="partID", default=None)


class Times(Struct):
    """When a message or call began and ended, under the names of either schema."""

    created: float | None = None
    start: float | None = None
    ran: float | None = None
    end: float | None = None
    completed: float | None = None


class Cache(Struct):
    """The tokens read from the cache and written to it."""

    read: Count | None = None
    write: Count | None = None


class Tokens(Struct):
    """The usage of a message or of one of its steps."""

    input: Count | None = None
    output: Count | None = None
    reasoning: Count | None = None
    cache: Cache = field(default_factory=Cache)


class Metadata(Struct):
    """What a tool reported besides its output."""

    exit: ExitCode | None = None
    exists: Any = None
    diff: Any = None
    files: Any = None
    output: Any = None
    output_path: Any = field(name="outputPath", default=None)
    answers: Any = None
    child: Any = field(name="sessionId", default=None)
    child_v2: Any = field(name="sessionID", default=None)


class State(Struct):
    """A tool call's input, status and result."""

    status: str | None = None
    input: Any = None
    output: Any = None
    content: Any = None
    error: Any = None
    attachments: Any = None
    metadata: Metadata | None = None
    time: Times | None = None


class Part(Struct):
    """A row of `part`, or an element of a 2.x message's `content`."""

    type: str | None = None
    text: str | None = None
    synthetic: bool | None = None
    ignored: bool | None = None
    prompt: str | None = None
    filename: str | None = None
    mime: str | None = None
    error: Any = None
    id: str | None = None
    call_id: str | None = field(name="callID", default=None)
    name: str | None = None
    tool: str | None = None
    state: State = field(default_factory=State)
    time: Times | None = None
    tokens: Tokens | None = None


class Model(Struct):
    """The model that a message names."""

    id: str | None = None


class Data(Struct):
    """A row of `message` or `session_message`."""

    role: str | None = None
    time: Times = field(default_factory=Times)
    model: Model | None = None
    model_id: str | None = field(name="modelID", default=None)
    tokens: Tokens | None = None
    cost: float | None = None
    summary: Any = None
    error: Any = None
    text: str | None = None
    content: list[msgspec.Raw] | None = None
    files: Any = None
    command: str | None = None
    status: str | None = None
    exit: ExitCode | None = None
    output: Any = None
    location: Any = None
