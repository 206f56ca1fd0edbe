"""Turns the messages of an Amp thread into entries and usage."""

from typing import Any

from sessionette_ingest import times
from sessionette_ingest.readers import inference
from sessionette_ingest.readers.amp.shapes import Tokens, Turn
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.blocks import Block, BlockConversation, blocks_of, result_text
from sessionette_ingest.readers.building import (
    argument,
    block_text,
    by_tool,
    finish_call,
    take_diff,
)
from sessionette_ingest.readers.data_exports.conversations import convert
from sessionette_ingest.records import Completeness, Session, Status, ToolCall

_ENDINGS: dict[str, Status] = {
    "done": "ok",
    "error": "error",
    "rejected-by-user": "denied",
    "cancelled": "unknown",
}


class Conversation(BlockConversation):
    """One Amp thread."""

    categories = by_tool(
        {
            "shell": "Bash shell_command run_terminal_command",
            "read": "Read read_file",
            "edit": "edit_file create_file delete_file undo_edit format_file apply_patch",
            "search": "Grep glob list_directory",
            "web": "web_search read_web_page",
            "agent": "Task oracle librarian finder codebase_search_agent",
            "mcp": "read_mcp_resource",
        }
    )
    file_actions = {
        **dict.fromkeys(("Read", "read_file"), "read"),
        **dict.fromkeys(("edit_file", "undo_edit", "format_file"), "edit"),
        "create_file": "write",
        "delete_file": "delete",
    }
    mcp_names = r"mcp__"

    def __init__(self, session: Session, created: str | None, log: ReadLog) -> None:
        super().__init__(session, log)
        self._created = self.timestamp = created
        self._prompt, self._since_prompt = session.id, 0

    def take(self, turn: Turn) -> None:
        sent = times.timestamp(turn.meta.sent_at if turn.meta else None)
        self._advance(turn, sent)
        tokens = convert(turn.usage, Tokens, "a request", self.log) if turn.usage else None
        timestamp = sent or times.timestamp(
            turn.created_at or (tokens.timestamp if tokens else None)
        )
        self.begin(f"{self._prompt}:{self._since_prompt}", timestamp)
        if turn.role == "assistant":
            self._answer(turn, tokens)
        elif turn.role == "user":
            self.user(turn.content)
        elif turn.role == "info":
            for number, block in enumerate(blocks_of(turn.content)):
                self.other(number, block)
        else:
            self.log.unknown_types[f"role:{turn.role}"] += 1

    def split(self, block: Block, is_first: bool) -> tuple[str, str]:
        text = argument(block, "text") or ""
        return ("", text) if block.get("hidden") else (text, "")

    def other(self, number: int, block: Block) -> None:
        match block:
            case {"type": "text", "text": str(text)}:
                self.say(number, "context", text)
            case {"type": "summary", "summary": summary}:
                self.say(number, "summary", argument(summary, "summary") or result_text(summary))
            case {"type": "manual_bash_invocation", "args": {"cmd": str(program)} as arguments}:
                words = block_text(arguments.get("args")).split("\n")
                self.prompt(number, " ".join(["$", program, *words]).rstrip())
                self.say(f"{number}:output", "context", _output(block.get("toolRun")))
            case _:
                super().other(number, block)

    def result(self, call: ToolCall, block: Block) -> None:
        run = block.get("run")
        if run is None:
            super().result(call, block)
        elif status := _ENDINGS.get(argument(run, "status") or ""):
            result = run["result"] if isinstance(run.get("result"), dict) else {}
            code = result.get("exitCode")
            status = "error" if result.get("success") is False else status
            exit_code = code if isinstance(code, int) and abs(code) < 2**40 else None
            finish_call(call, _output(run), status, None, exit_code)
            take_diff(call, result.get("diff"))
            if result.get("isDirectory") or status == "unknown":
                call.files = {}

    def _advance(self, turn: Turn, sent: str | None) -> None:
        """Name messages after the prompt before them.

        Amp only numbers them, and an edited prompt takes its forerunner's number. A fork's copies
        keep their prompt's time.
        """
        blocks = blocks_of(turn.content)
        text = block_text([block for block in blocks if block.get("type") == "text"])
        self._since_prompt += 1
        if turn.role == "user" and text:
            self._prompt = inference.digest("amp", sent or self.key, text)
            self._since_prompt = 0
            is_older = bool(sent and self._created and sent < self._created)
            self.inherited = self.session.relation == "fork" and is_older

    def _answer(self, turn: Turn, tokens: Tokens | None) -> None:
        self.model = (tokens.model if tokens else None) or self.model
        known = len(self.entries)
        self.assistant(turn.content)
        if argument(turn.state, "type") == "streaming":
            for entry in list(self.entries.values())[known:]:
                entry.grade = Completeness.UNFINISHED
        elif argument(turn.state, "type") == "error":
            error = turn.state.get("error")
            self.say("error", "error", argument(error, "message") or result_text(error))
        if tokens:
            self._count(tokens)

    def _count(self, tokens: Tokens) -> None:
        uncached, written = tokens.input_tokens or 0, tokens.cache_creation_input_tokens or 0
        # Other providers write no cache, and Amp files all their uncached input under that name.
        if not uncached and self.model and "claude" not in self.model:
            uncached, written = written, 0
        self.count(
            input_tokens=uncached,
            output_tokens=tokens.output_tokens or 0,
            cache_read_tokens=tokens.cache_read_input_tokens or 0,
            cache_write_tokens=written,
        )


def _output(run: Any) -> str:
    """Return the text of a tool's run. Each tool gives its result in a form of its own."""
    match run:
        case {"result": {"isImage": True}}:
            return "[image]"
        case {"result": {"output": str(text)} | {"content": str(text)} | {"diff": str(text)}}:
            return text
        case {"result": result} if result is not None:
            return result_text(result)
        case {"error": error}:
            return argument(error, "message") or result_text(error)
    return argument(run, "reason") or ""
