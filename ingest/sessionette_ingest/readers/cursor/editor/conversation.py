"""Turns a chat's bubbles into entries."""

from collections import Counter
from typing import Any

from sessionette_ingest import times
from sessionette_ingest.readers import editors, inference, jsonl, picking
from sessionette_ingest.readers.building import SessionBuilder, argument, feedback_on, with_images
from sessionette_ingest.readers.cursor import prompts
from sessionette_ingest.readers.cursor.editor import tools
from sessionette_ingest.readers.cursor.editor.diffs import FileText
from sessionette_ingest.readers.cursor.editor.order import Placed
from sessionette_ingest.readers.cursor.editor.shapes import (
    AGENT,
    PERSON,
    Bubble,
    Composer,
    Model,
    ToolUse,
)
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.picking import at, objects
from sessionette_ingest.records import Kind, Message, Role, Session, ToolCall, Usage

# A bubble may gain entries, and the chat's transcript may have others to put between them.
_POSITIONS_FOR_EACH = 4
_SELECTIONS = ("selections", "terminalSelections")


class Conversation(SessionBuilder):
    """One chat, built up a bubble at a time."""

    def __init__(
        self, session: Session, composer: Composer, file_text: FileText, unknown: Counter[str]
    ) -> None:
        super().__init__(session)
        self._composer = composer
        self._file_text = file_text
        self._unknown_types = unknown
        self._timestamp = times.timestamp(composer.created_at)
        self._model = _name(composer.model_config)
        self._place = Place(None, 0)
        self._key, self._undone = "", False

    def take(self, placed: Placed, timestamp: str | None) -> None:
        bubble, self._undone = placed.bubble, placed.undone
        # A copy of a chat keeps its bubbles' UUIDs, and so shares their rows.
        is_unique = inference.is_uuid(placed.id.partition("/")[0])  # a turn's may share one
        self._key = placed.id if is_unique else f"{self.session.id}:{placed.id}"
        self._place = Place(None, self._place.position + _POSITIONS_FOR_EACH)
        self._timestamp = timestamp or self._timestamp
        if bubble.model_info and bubble.model_info.model_name:
            self._model = _name(bubble.model_info)
        if bubble.type == PERSON:
            self._person(bubble)
        elif bubble.type == AGENT:
            self._agent(bubble)
        else:
            self._unknown_types[f"bubble/{bubble.type}"] += 1
        if error := bubble.error_details:
            self._say("error", "system", argument(error, "message", "error") or str(error))
        self._count(bubble)
        self._add_summary(bubble.conversation_summary)

    def finish(self) -> Session:
        self._undone = False
        self._add_summary(at(self._composer.latest_conversation_summary, "summary"))
        return super().finish()

    def _person(self, bubble: Bubble) -> None:
        text = (bubble.text or "").strip()
        kind: Kind = "task" if self.session.relation == "subagent" else "prompt"
        if bubble.is_simulated_msg or prompts.is_follow_up(text):
            kind = "context"
        images = len(bubble.images or objects(bubble.context, "selectedImages"))
        self._say(kind, "user", with_images(text, images), name="text")
        self._say("context", "user", _attachments(bubble.context), name="attached")

    def _agent(self, bubble: Bubble) -> None:
        blocks = [bubble.thinking] if bubble.thinking else bubble.all_thinking_blocks or []
        thoughts = (b if isinstance(b, str) else argument(b, "text", "thinking") for b in blocks)
        self._say("thinking", "assistant", "\n\n".join(filter(None, thoughts)))
        use = bubble.tool_use
        if use and (use.name or use.tool):
            self._say("reply", "assistant", bubble.text or "", name="text")
            self._call(use, bubble)
        else:
            self._say("reply", "assistant", _with_code(bubble), name="text")

    def _call(self, use: ToolUse, bubble: Bubble) -> None:
        call = ToolCall(key=f"{self._key}:call", tool=use.name or f"tool_{use.tool}")
        call.call_id, call.timestamp, call.undone = use.tool_call_id, self._timestamp, self._undone
        began, ended = picking.time(bubble.started_at_ms), picking.time(bubble.completed_at_ms)
        call.duration_ms = times.milliseconds_between(began, ended)
        tools.describe(self.add(call, self._place), use, self.session.cwd, self._file_text)
        if words := tools.feedback(use):
            self.add(feedback_on(call, words), self._place)

    def _add_summary(self, value: Any) -> None:
        value = jsonl.loads_or_text(value) if isinstance(value, str) else value
        if text := value if isinstance(value, str) else argument(value, "summary"):
            self._key = f"{self.session.id}:{inference.digest(text)}"
            self._say("summary", "system", text)

    def _count(self, bubble: Bubble) -> None:
        tokens = bubble.token_count
        if tokens and (tokens.input_tokens or tokens.output_tokens):
            request = Usage(key=f"{self._key}:usage", timestamp=self._timestamp, model=self._model)
            request.input_tokens = tokens.input_tokens or 0
            request.output_tokens = tokens.output_tokens or 0
            self.session.usage.append(request)

    def _say(self, kind: Kind, role: Role, text: str, name: str | None = None) -> None:
        if text := text.strip():
            message = Message(key=f"{self._key}:{name or kind}", kind=kind, role=role, text=text)
            message.timestamp, message.undone = self._timestamp, self._undone
            message.model = self._model if role == "assistant" else None
            self.add(message, self._place)


def _name(model: Model | None) -> str | None:
    """Return a model's name. `default` means that Cursor chose one, and did not say which."""
    return model.model_name if model and model.model_name != "default" else None


def _attachments(context: Any) -> str:
    """Return the names of the files that came with a prompt, and the text that was selected."""
    files = (editors.path_of_uri(file.get("uri")) for file in objects(context, "fileSelections"))
    selected = (argument(s, "text") for name in _SELECTIONS for s in objects(context, name))
    return "\n".join([*(f"Attached: {file}" for file in files if file), *filter(None, selected)])


def _with_code(bubble: Bubble) -> str:
    """Return a reply, with the blocks of code that the editor took out of its text."""
    text = bubble.text or ""
    for block in bubble.code_blocks or ():
        if (code := argument(block, "content")) and code.strip() not in text:
            text += f"\n\n```{argument(block, 'languageId') or ''}\n{code}\n```"
    return text
