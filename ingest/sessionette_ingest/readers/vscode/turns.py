"""The messages of one request, with their keys and times."""

from collections import Counter
from typing import Any

from sessionette_ingest.readers import inference, picking
from sessionette_ingest.readers.building import block_text, with_images
from sessionette_ingest.readers.picking import at, count, objects, pick, text
from sessionette_ingest.readers.vscode import usage
from sessionette_ingest.readers.vscode.parts import Said
from sessionette_ingest.records import (
    Message,
    Role,
    ToolCall,
)

_ROLES: dict[str, Role] = {"task": "user", "reply": "assistant", "thinking": "assistant"}
_NOT_TYPED = (
    *("confirmation", "isSystemInitiated"),
    *("hiddenFromTranscript", "requestHiddenFromTranscript"),
)


def rounds_of(metadata: Any) -> list[dict[str, Any]]:
    """Return the model's rounds, without the summaries that are also listed apart."""
    summaries = {text(summary, "text") for summary in usage.summaries(metadata)}
    rounds = objects(metadata, "toolCallRounds")
    if not any(round.get("response") or round.get("toolCalls") for round in rounds):
        return []
    return [
        round | {"summary": None} if text(round, "summary") in summaries else round
        for round in rounds
    ]


def is_forked(request: dict[str, Any]) -> bool:
    """Tell whether a fork copied the request, which leaves its id without the usual prefix."""
    return bool(inference.is_uuid(text(request, "requestId")))


def asked(request: dict[str, Any], key: str) -> list[Message | ToolCall]:
    """Return what was typed, and what the extension sent along with it."""
    typed = text(request, "message", "text") or text(request, "message")
    variables = objects(request, "variableData", "variables")
    images = sum(v.get("kind") == "image" or bool(v.get("isImage")) for v in variables)
    is_typed = not any(map(request.get, _NOT_TYPED))
    metadata = at(request, "result", "metadata")
    sent = block_text(at(metadata, "renderedUserMessage"))
    for tag in ("userRequest", "user_query", "userPrompt"):
        before, opening, rest = sent.rpartition(f"<{tag}>\n")
        if opening and f"</{tag}>" in rest:
            sent = before + rest.rpartition(f"</{tag}>")[2]
    messages = (
        Message(
            key=f"{key}:prompt",
            kind="prompt" if is_typed else "context",
            role="user",
            text=with_images(typed, images),
        ),
        Message(
            key=f"{key}:workspace",
            kind="context",
            role="user",
            text=block_text(at(metadata, "renderedGlobalContext")),
        ),
        Message(
            key=f"{key}:injected",
            kind="context",
            role="user",
            text=sent.rstrip().removesuffix(typed),
        ),
    )
    return [message for message in messages if message.text.strip()]


def endings(request: dict[str, Any], key: str) -> list[Message]:
    """Return a request's compactions, and the error that ended it."""
    summaries = usage.summaries(at(request, "result", "metadata"))
    messages = [
        Message(
            key=f"{key}:compaction:{number}",
            kind="summary",
            role="system",
            text=text(summary, "text"),
        )
        for number, summary in enumerate(summaries)
    ]
    error = text(request, "result", "errorDetails", "message") or text(
        request, "responseErrorDetails", "message"
    )
    if error != "Canceled":
        messages.append(Message(key=f"{key}:error", kind="error", role="system", text=error))
    return [message for message in messages if message.text.strip()]


def keys_of(items: list[Said | ToolCall], key: str) -> list[str]:
    """Return a key for each item, from its number among those of its kind."""
    names, numbers = [], Counter[str]()
    for item in items:
        kind = item.kind if isinstance(item, Said) else "call"
        numbers[kind] += 1
        names.append(f"{key}:{kind}:{numbers[kind]}")
    return names


def answered(items: list[Said | ToolCall], key: str, model: str | None) -> list[Message | ToolCall]:
    """Return the calls and the messages that are not empty, with their keys."""
    entries: list[Message | ToolCall] = []
    for item, name in zip(items, keys_of(items, key), strict=True):
        if isinstance(item, ToolCall):
            item.key = name
            entries.append(item)
        elif item.text.strip():
            role = _ROLES.get(item.kind, "system")
            message = Message(
                key=name, kind=item.kind, role=role, text=item.text, timestamp=item.timestamp
            )
            if role == "assistant":
                message.model = usage.named(item.model or "") or model
            entries.append(message)
    return entries


def date(entries: list[Message | ToolCall], began: str | None, ended: str | None) -> None:
    """Give each entry without a time that of the one before, and the last the request's end."""
    now = began
    for entry in entries:
        entry.timestamp = now = max(entry.timestamp or "", now or "") or None
    if len(entries) > 1 and ended and ended > (now or ""):
        entries[-1].timestamp = ended


def end_of(request: dict[str, Any]) -> str | None:
    """Return when a request ended, if that is recorded or follows from how long it took."""
    start, elapsed = (
        pick(int, request, "timestamp"),
        count(request, "result", "timings", "totalElapsed"),
    )
    return picking.time(request, "modelState", "completedAt") or picking.time(
        start and start + elapsed
    )
