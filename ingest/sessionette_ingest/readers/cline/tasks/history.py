"""Reads the history that a task sends to the model, with its calls in either style.

A call is a `tool_use` block, or XML in the reply's text. The result of the second kind is text in
the next message, under a heading such as `[read_file for 'a.py'] Result:`.
"""

import re
from dataclasses import dataclass, field

from sessionette_ingest import times
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.blocks import Block, blocks_of, result_text
from sessionette_ingest.readers.building import argument, block_text, with_images
from sessionette_ingest.readers.cline.tasks import markup, tools
from sessionette_ingest.readers.cline.tasks.shapes import Sent
from sessionette_ingest.records import Session, ToolCall

_TYPED = re.compile(r"<(task|user_message|feedback|answer)>\n?(.*?)\n?</\1>", re.DOTALL)
_MODEL = re.compile(r"<model>([^<\n]+)</model>")


@dataclass
class Answer:
    """What one request was answered with, and what places it among the rows that were shown."""

    index: int
    ts: float | None
    model: str | None
    calls: list[ToolCall] = field(default_factory=list)


class History(tools.TaskConversation):
    """A task as the model saw it. It is the whole task only if the other file is missing."""

    def __init__(self, session: Session, log: ReadLog) -> None:
        super().__init__(session, log)
        self.answers: list[Answer] = []
        self._index = -1

    def take(self, message: Sent) -> None:
        self._index += 1
        name = f"{message.ts:.0f}:{message.role}" if message.ts else self._index
        key = f"{self.session.id}:sent:{name}"
        key += f":{self._index}" if key == self.key else ""
        self.begin(key, times.timestamp(message.ts))
        self.model = argument(message.model_info, "modelId") or self.model
        if message.is_summary or message.is_truncation_marker:
            self.say(0, "summary" if message.is_summary else "context", block_text(message.content))
        elif message.role == "assistant":
            self.answers.append(Answer(self._index, message.ts, self.model))
            self.assistant(message.content)
        elif message.role == "user":
            self._user(blocks_of(message.content))

    def reply(self, part: object, text: str) -> None:
        for number, (tag, content) in enumerate(markup.pieces(text, tools.NAMES)):
            if isinstance(content, dict):
                self._use(f"{part}.{number}", tag, content)
            else:
                self.say(f"{part}.{number}", "thinking" if tag else "reply", content.strip())

    def use_tool(self, number: int, block: Block) -> None:
        tool = argument(block, "name") or "unknown"
        self._use(number, tool, block.get("input"), argument(block, "id"))

    def _use(self, part: object, tool: str, arguments: object, call_id: str | None = None) -> None:
        if tool in tools.TALK:
            text = argument(arguments, "result", "response", "question", "context") or ""
            self.say(part, tools.TALK[tool], text)
        else:
            self.answers[-1].calls.append(self.call(part, tool, arguments, call_id))

    def _user(self, blocks: list[Block]) -> None:
        waiting = self.answers[-1].calls if self.answers else []
        texts = []
        for block in blocks:
            if block.get("type") == "tool_result":
                text = result_text(block.get("content"))
                if call := self.calls.get(argument(block, "tool_use_id") or ""):
                    self._finish(call, markup.without_heading(text), bool(block.get("is_error")))
                else:
                    texts.append(text)
            elif block.get("type") == "text":
                texts.append(argument(block, "text") or "")
        rest = []
        for tool, text in markup.sections("\n".join(texts)):
            if call := next((c for c in waiting if c.tool == tool and c.output is None), None):
                self._finish(call, text, is_flagged=False)
            else:
                rest.append(text)
        self._typed_and_injected(rest, sum(block.get("type") == "image" for block in blocks))

    def _finish(self, call: ToolCall, output: str, is_flagged: bool) -> None:
        tools.finish(call, output, is_flagged)
        self.feedback(call, tools.feedback_in(output))

    def _typed_and_injected(self, texts: list[str], images: int) -> None:
        whole = "\n".join(texts)
        if model := _MODEL.search(whole.partition("<environment_details>")[2]):
            self.model = model[1]
        if typed := _TYPED.search(whole):
            self.prompt("typed", with_images(typed[2], images))
        self.say("attached", "context", _TYPED.sub("", whole, count=1).strip())
