"""Turns the lines of one of Droid's logs into entries."""

import re
from collections.abc import Iterator
from typing import Any

from sessionette_ingest import times, unified
from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.blocks import Block, BlockConversation, result_text
from sessionette_ingest.readers.building import argument, block_text, by_tool, finish_call
from sessionette_ingest.readers.droid.shapes import Body, Line
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Session, Status, ToolCall

_BOOKKEEPING = ("todo_state", "agent_turn_outcome", "session_end")
_REMINDER = re.compile(r"<(system-reminder|system-notification)>.*?</\1>", re.DOTALL)
_ATTACHED_FILE = re.compile(r"Contents of .+ \(lines \d")
_INTERRUPTED = re.compile(r"Request (?:cancelled|interrupted) by user\.?")
_FAILURE = re.compile(r"[^\n]{0,40}\berror\b", re.IGNORECASE)
_FOLDER = re.compile(r"^% pwd\n(.+)|^Current folder: (.+)", re.MULTILINE)
_BRANCH = re.compile(
    r"^% git (?:status --short --branch\n## |rev-parse --abbrev-ref HEAD\n)"
    r"(?!HEAD\b)(\S+?)(?:\.\.\..*)?$",
    re.MULTILINE,
)
_EXIT = re.compile(r"\[Process exited with code (-?\d{1,10})\]")
_FAILED_WITH = re.compile(r"Error: Command failed \(exit code: (-?\d{1,10})\)")
_DECLINED = re.compile(r"(?:Error: )?Tool execution (?:was )?(?:cancelled|denied|rejected) by user")
_MARKS = {"added": "+", "removed": "-", "unchanged": " "}


class Conversation(BlockConversation):
    """One Droid session."""

    categories = by_tool(
        {
            "shell": "Execute",
            "read": "Read",
            "edit": "Create Edit MultiEdit ApplyPatch",
            "search": "Grep Glob LS",
            "web": "WebSearch FetchUrl",
            "agent": "Task",
        }
    )
    file_actions = {"Read": "read", "Create": "write", "Edit": "edit", "MultiEdit": "edit"}
    mcp_names = r".+___|mcp_"

    def __init__(self, session: Session, log: ReadLog) -> None:
        super().__init__(session, log)
        self.header = Line("session_start")

    def take(self, line: Line, place: Place) -> None:
        name = line.id or str(place.position)
        # A fork keeps the ids of the messages that it copies.
        key = name if re.search(inference.UUID, name) else f"{self.session.id}:{name}"
        if line.type == "session_start":
            self._start(line)
        elif line.type == "message" and line.message:
            self.begin(key, times.timestamp(line.timestamp), place.line)
            self._message(line.message)
            self.inherited &= line.id != self.header.forked_at_message_id
        elif line.type == "compaction_state":
            if self.session.relation == "fork" and not self.entries and not self.inherited:
                self.session.relation = "resume"  # compressing begins a new session
            self.begin(key, times.timestamp(line.timestamp), place.line)
            self.say("summary", "summary", line.summary_text or "")
        elif line.type not in _BOOKKEEPING:
            self.log.unknown_types[line.type] += 1

    def split(self, block: Block, is_first: bool) -> tuple[str, str]:
        text = argument(block, "text") or ""
        if _INTERRUPTED.fullmatch(text) or (not is_first and _ATTACHED_FILE.match(text)):
            return "", text
        reminders = "\n".join(found[0] for found in _REMINDER.finditer(text))
        self._note_surroundings(reminders)
        return _REMINDER.sub("", text), reminders

    def result(self, call: ToolCall, block: Block) -> None:
        output = result_text(block.get("content"))
        stated = jsonl.loads_or_text(output) if call.category == "edit" else None
        status: Status = "ok"
        if _DECLINED.match(output):
            status = "denied"
        elif block.get("is_error", output.startswith("Error: ") and call.category != "read") or (
            isinstance(stated, dict) and stated.get("success") is False
        ):
            status = "error"
        codes = _FAILED_WITH.findall(output[:60]) or _EXIT.findall(output) if call.command else []
        finish_call(call, output, status, self.timestamp, int(codes[-1]) if codes else None)
        if isinstance(stated, dict) and len(call.files) == 1 and (diff := _diff(stated)):
            call.patch = dict.fromkeys(call.files, diff)
        if call.tool == "AskUser" and status == "ok":
            self.feedback(call, output)

    def _start(self, header: Line) -> None:
        self.header, session = header, self.session
        session.id, session.cwd = header.id or session.id, header.cwd
        if header.calling_session_id:
            session.parent_id, session.relation = header.calling_session_id, "subagent"
        elif header.parent:
            session.parent_id, session.relation = header.parent, "fork"
            self.inherited = header.forked_at_message_id is not None

    def _message(self, body: Body) -> None:
        if body.visibility in ("llm_only", "user_only") and not _has_calls(body):
            text = block_text(body.content)
            self._note_surroundings(text)
            has_failed = body.visibility == "user_only" and _FAILURE.match(text)
            self.say("notice", "error" if has_failed else "context", text)
        elif body.role == "assistant":
            self.model = body.model_id or self.model
            self.assistant(body.content)
        else:
            self.user(body.content)

    def _note_surroundings(self, injected: str) -> None:
        """Take the folder and branch from the commands that Droid runs as a session starts."""
        if not self.session.cwd and (folder := _FOLDER.search(injected)):
            self.session.cwd = (folder[1] or folder[2]).strip()
        if branch := _BRANCH.search(injected):
            self.branch = branch[1]


def _has_calls(body: Body) -> bool:
    blocks = body.content if isinstance(body.content, list) else ()
    return any(argument(block, "type") in ("tool_use", "tool_result") for block in blocks)


def _diff(result: dict[str, Any]) -> str | None:
    """Return the hunks in an editing tool's result, which has a diff or a list of its lines."""
    lines = result.get("diffLines")
    return "".join(_hunks(lines)) if isinstance(lines, list) else unified.hunks(result.get("diff"))


def _hunks(lines: list[Any]) -> Iterator[str]:
    yield from ["@@\n"] if lines else []
    for line in lines:
        mark = _MARKS.get(argument(line, "type") or "")
        is_gap = mark is None or (mark == " " and "lineNumber" not in line)
        yield "@@\n" if is_gap else f"{mark}{argument(line, 'content') or ''}\n"
