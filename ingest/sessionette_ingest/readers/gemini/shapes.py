"""The fields of Gemini CLI's records that we use."""

from typing import Any

from msgspec import Raw, Struct, field

from sessionette_ingest.readers.jsonl import Count


class FunctionCall(Struct):
    """A tool call in the Gemini API."""

    id: str | None = None
    name: str | None = None
    args: Any = None


class FunctionResponse(Struct):
    """A tool result in the Gemini API."""

    id: str | None = None
    name: str | None = None
    response: Any = None


class Media(Struct, rename="camel"):
    """An image, sound or document, without its bytes."""

    mime_type: str | None = None


class Part(Struct, rename="camel"):
    """One piece of a message: text, media, a tool call or a tool result."""

    text: str | None = None
    thought: bool | str | None = None
    inline_data: Media | None = None
    file_data: Media | None = None
    function_call: FunctionCall | None = None
    function_response: FunctionResponse | None = None


Content = str | Part | list[str | Part] | None


class Thought(Struct):
    """One step of the model's thinking."""

    subject: str | None = None
    description: str | None = None


class Tokens(Struct):
    """The usage of one request. `input` includes `cached`."""

    input: Count | None = None
    output: Count | None = None
    cached: Count | None = None
    thoughts: Count | None = None
    tool: Count | None = None


class Call(FunctionCall, rename="camel"):
    """A tool call with its result, as Gemini CLI records it."""

    result: Content = None
    result_display: Any = None
    status: str | None = None
    timestamp: str | None = None
    agent_id: str | None = None


class Turn(Struct, rename="camel"):
    """A message, or an update to one."""

    id: str | None = None
    type: str | None = None
    timestamp: str | float | None = None
    content: Content = None
    display_content: Content = None
    model: str | None = None
    thoughts: list[Thought] | None = None
    tool_calls: list[Call] | None = None
    tokens: Tokens | None = None


class Patch(Turn, rename="camel"):
    """A `$patch` line, which updates or removes earlier messages."""

    updates: list[Turn] | None = None
    remove_ids: list[str] | None = None


class Line(Turn, rename="camel"):
    """Any line of a journal. The older form's one document is a header with `messages`."""

    session_id: str | None = None
    project_hash: str | None = None
    start_time: str | None = None
    kind: str | None = None
    summary: str | None = None
    messages: list[Raw] | None = None  # decoded one by one, so that a bad one costs only itself
    metadata: "Line | None" = field(default=None, name="$set")
    rewind_to: str | None = field(default=None, name="$rewindTo")
    patch: Patch | None = field(default=None, name="$patch")


class Projects(Struct):
    """The `projects.json` file, which maps each project's folder to its short name."""

    projects: dict[str, str] = {}
