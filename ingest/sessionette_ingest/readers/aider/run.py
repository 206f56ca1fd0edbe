"""Turns one run's blocks into a session's entries and requests."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from sessionette_ingest.readers.aider.actions import Actions
from sessionette_ingest.readers.aider.blocks import Block
from sessionette_ingest.records import Kind, Message, Role, Session, ToolCall, Usage

_THINKING = re.compile(r"(?s)<(thinking-content-\w+|think)>(.*?)(?:</\1>|\Z)")
_MODEL = re.compile(r"(?:Main model|Models?): (\S+)(?: with (\S+) edit format)?")
_EDITOR = re.compile(r"Editor model: (\S+)")
_USAGE = re.compile(r"Tokens: \S+ sent|\d+ prompt tokens")
_COUNT = re.compile(
    r"(\d[\d,]{0,11}(?:\.\d)?)(k?) (sent|received|cache hit|cache write|prompt|completion)"
)
_COST = re.compile(r"\$(\d{1,6}\.\d+) (?:message|request|cost)")
_UNDONE = re.compile(r"Removed: ([0-9a-f]{7,40}) ")
_ERROR = re.compile(r"litellm\.\w+:|The LLM did not conform|Unable to commit|Unexpected error")
# After "all" or "skip all", Aider answers its own questions as if they had been typed.
_OWN_ANSWER = re.compile(r".* \(Y\)es/\(N\)o\S*.* \[\w+\]: \w+$|<blank>$")
_COMPOSED = ("# Fix any errors below", "# Question: ")  # by `/lint` and `/help`
_MODE_COMMAND = re.compile(r"/(?:ask|code|architect|context|help)\s+")


class RunReader:
    """Reads the blocks of a run. `typed_at` gives the time of each prompt in turn, if known."""

    def __init__(
        self, session: Session, started: str | None, typed_at: Callable[[str], str | None]
    ) -> None:
        self._session = session
        self._time = started
        self._typed_at = typed_at
        self._main_model: str | None = None
        self._editor_model: str | None = None
        self._is_editors_turn = False
        self._last_reply = ""
        self._echo: str | None = None
        self._actions = Actions("", [], session.cwd)
        self._edits: list[ToolCall] = []  # since the last commit
        self._committed: dict[str, list[ToolCall]] = {}

    @property
    def _model(self) -> str | None:
        return self._editor_model if self._is_editors_turn else self._main_model

    def read(self, blocks: Sequence[Block]) -> None:
        for number, block in enumerate(blocks):
            key = f"{self._session.id}:{number}"
            if block.voice == "notice":
                self._notice(key, block)
            elif block.voice == "reply":
                self._reply(key, block, blocks[number + 1 :])
            elif not _OWN_ANSWER.match(block.text):
                self._prompt(key, block)

    def _prompt(self, key: str, block: Block) -> None:
        text = block.text
        if text == self._echo:  # `/ask text` logs its text again
            self._echo = None
            return
        self._actions = Actions("", [], self._session.cwd)
        # An architect's reply is handed to its editor as if it had been typed.
        self._is_editors_turn, self._last_reply = text.split() == self._last_reply.split(), ""
        if self._is_editors_turn:
            return
        if text.startswith(_COMPOSED):
            self._say(key, block, "context", "system", text)
            return
        command = _MODE_COMMAND.match(text)
        self._echo = text[command.end() :] if command else None
        self._time = self._typed_at(text) or self._time
        self._say(key, block, "prompt", "user", text)

    def _reply(self, key: str, block: Block, later: Sequence[Block]) -> None:
        self._echo, self._edits = None, []
        text = block.text
        if thought := _THINKING.match(text):
            self._say(f"{key}:thinking", block, "thinking", "assistant", thought[2].strip())
            text = text[thought.end() :].strip()
        self._say(key, block, "reply", "assistant", text)
        self._last_reply = text
        aftermath = takewhile(lambda b: b.voice == "notice" or _OWN_ANSWER.match(b.text), later)
        self._actions = Actions(text, [each.text for each in aftermath], self._session.cwd)

    def _notice(self, key: str, block: Block) -> None:
        text = block.text
        if _USAGE.match(text):
            self._count(key, text)
        elif calls := self._actions.calls(text):
            for number, call in enumerate(calls):
                call.key = f"{key}:{number}"
                self._call(call, block)
        elif _ERROR.match(text):
            self._say(key, block, "error", "system", text)
        elif text:
            self._learn(text)
            last = self._session.entries[-1] if self._session.entries else None
            if isinstance(last, Message) and last.kind == "context":
                last.text += f"\n{text}"
            else:
                self._say(key, block, "context", "system", text)

    def _learn(self, notice: str) -> None:
        if model := _MODEL.match(notice):
            self._main_model, self._editor_model = model[1], None
        elif editor := _EDITOR.match(notice):
            self._editor_model = editor[1]
        elif undone := _UNDONE.match(notice):
            for call in self._committed.get(undone[1], ()):
                call.undone = True

    def _call(self, call: ToolCall, block: Block) -> None:
        self._add(call, block)
        if call.category == "edit":
            self._edits.append(call)
        elif call.tool == "commit" and call.output:
            self._committed[call.output.split()[1]], self._edits = [*self._edits, call], []

    def _count(self, key: str, report: str) -> None:
        counts = {
            name: round(float(digits.replace(",", "")) * (1000 if thousands else 1))
            for digits, thousands, name in _COUNT.findall(report)
        }
        sent = counts.get("sent", counts.get("prompt", 0))
        read, written = counts.get("cache hit", 0), counts.get("cache write", 0)
        cost = _COST.search(report)
        request = Usage(
            key=key,
            timestamp=self._time,
            model=self._model,
            input_tokens=max(sent - read - written, 0),
            output_tokens=counts.get("received", counts.get("completion", 0)),
            cache_read_tokens=read,
            cache_write_tokens=written,
            agent_cost_usd=float(cost[1]) if cost else None,
        )
        self._session.usage.append(request)

    def _say(self, key: str, block: Block, kind: Kind, role: Role, text: str) -> None:
        if text:
            model = self._model if role == "assistant" else None
            self._add(Message(key=key, kind=kind, role=role, text=text, model=model), block)

    def _add(self, entry: Message | ToolCall, block: Block) -> None:
        entry.timestamp, entry.line = self._time, block.line
        entry.position = len(self._session.entries) + 1
        self._session.entries.append(entry)
