"""Whole messages, as the model saw them: Kimi CLI's `context.jsonl`, and its migrated copy.

They have no times or tokens, and go back only to the last compaction. So they are stand-ins, which
give way to the same entries from Kimi CLI's log, whichever is read first.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from sessionette_ingest.readers import inference
from sessionette_ingest.readers.jsonl import loads_or_text
from sessionette_ingest.readers.kimi.conversation import Conversation, text_of
from sessionette_ingest.readers.kimi.shapes import ContextMessage, Part
from sessionette_ingest.records import Annotation, Completeness, Entry, Message, ToolCall

_COMPACTED = re.compile(r"<system>Previous context has been compacted\.[^<]*</system>\s*")
_INJECTED = re.compile(r"\s*<(?:system|system-reminder|notification)[ >]")
_CHECKPOINT = re.compile(r"<system>CHECKPOINT \d+</system>")
_ERROR = re.compile(r"<system>ERROR: (.*?)</system>", re.DOTALL)


def take(conversation: Conversation, message: ContextMessage, failed: bool = False) -> None:
    """Add the entries of a whole message."""
    text = text_of(message.content)
    if summary := summary_in(message):
        conversation.say("summary", summary)
    elif message.role == "assistant":
        content = message.content
        for part in content if isinstance(content, list) else [Part(text=content)]:
            conversation.part(part)
        for call in message.tool_calls or ():
            function = call.function or call
            conversation.call(call.id, function.name, loads_or_text(function.arguments or "{}"))
    elif message.role == "tool":
        error = _ERROR.match(text)
        output = error[1] + text[error.end() :] if error else text
        conversation.result(message.tool_call_id, output, failed or bool(error))
    elif message.role == "user" and not _INJECTED.match(text):
        conversation.prompt(text)
    elif not _CHECKPOINT.fullmatch(text):
        conversation.say("context", text)


def summary_in(message: ContextMessage) -> str | None:
    """Return the summary, if the message is the one that a compaction left."""
    text = text_of(message.content)
    opening = _COMPACTED.match(text) if message.role != "tool" else None
    return text[opening.end() :] if opening else None


def stand_in_keys(session_id: str, entries: Iterable[Entry]) -> Iterator[str]:
    """Yield the key that each entry has as a stand-in, which follows from its words alone."""
    numbers: Counter[str] = Counter()
    for entry in entries:
        if isinstance(entry, ToolCall):
            name = inference.digest(entry.tool, entry.call_id)
        elif isinstance(entry, Message):
            name = inference.digest(entry.role, "".join(entry.text.split()))
        numbers[name] += 1
        yield f"{session_id}:context:{name}:{numbers[name]}"


def make_stand_ins(session_id: str, entries: list[Message | ToolCall]) -> None:
    """Give the entries the keys and the grade of stand-ins."""
    for entry, key in zip(entries, stand_in_keys(session_id, entries), strict=True):
        entry.key, entry.grade = key, Completeness.STAND_IN


def token_note(session_id: str) -> Annotation:
    """Say why the stand-ins come with no tokens."""
    note = "The turns in Kimi CLI have no tokens, because its log of them was not found."
    return Annotation(session_id, "token_note", note, "context")
