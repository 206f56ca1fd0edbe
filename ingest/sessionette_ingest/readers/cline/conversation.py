"""Turns the messages of a Cline session into entries and usage."""

import re

from sessionette_ingest import times
from sessionette_ingest.readers import inference
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.blocks import Block, BlockConversation
from sessionette_ingest.readers.building import argument, block_text, by_tool
from sessionette_ingest.readers.cline import tools
from sessionette_ingest.readers.cline.shapes import Metrics, Turn
from sessionette_ingest.readers.data_exports.conversations import convert
from sessionette_ingest.records import Session, ToolCall

# The ids that Cline mints. A fork's copies keep theirs.
_UNIQUE_ID = re.compile(rf"msg_[\w-]{{8}}(?:_\d+)?|(?:\w+_)?{inference.UUID}")
_NOTICE = re.compile(r"<mode_notice>.*?</mode_notice>", re.DOTALL)
_WRAPPED = re.compile(r"<user_input\b[^>]*>(.*)</user_input>", re.DOTALL)
_COMMAND = re.compile(r'<user_command slash="([^"]*)">(.*)</user_command>', re.DOTALL)
_NOT_TYPED = ("[TASK RESUMPTION]", "[SYSTEM]", "The user approved switching to act mode.")
_NOTICE_KINDS = re.compile(r"\w+_(?:compaction|notice|reminder|emergency)")


class Conversation(BlockConversation):
    """One Cline session, or one of its subagents."""

    categories = by_tool(
        {
            "shell": "run_commands",
            "read": "read_files",
            "edit": "editor apply_patch",
            "search": "search_codebase",
            "web": "fetch_web_content web_search",
            "agent": "spawn_agent team_spawn_teammate team_run_task",
        }
    )
    file_actions = {"editor": "edit", "read_files": "read"}
    mcp_names = r".+__"

    def __init__(self, session: Session, forked_at: str | None, log: ReadLog) -> None:
        super().__init__(session, log)
        self.has_summary = False
        self._forked_at = forked_at

    def take(self, turn: Turn) -> None:
        name, metadata = turn.id or str(self.place.position), turn.metadata or {}
        key = name if _UNIQUE_ID.fullmatch(name) else f"{self.session.id}:{name}"
        self.begin(key, times.timestamp(turn.ts))
        self.inherited = (self.timestamp or "") < (self._forked_at or "")
        self.model = argument(turn.model_info, "id") or self.model
        if turn.is_summary:
            text = argument(metadata, "summary") or block_text(turn.content)
            self.key, self.has_summary = self.session.id, True
            self.say(inference.digest(text), "summary", text)
        elif metadata.get("displayRole") == "error":
            self.say("error", "error", block_text(turn.content))
        elif _is_notice(turn):
            self.say("notice", "context", block_text(turn.content))
        elif turn.role == "assistant":
            self.assistant(turn.content)
        else:
            self.user(turn.content)
        if turn.metrics and (metrics := convert(turn.metrics, Metrics, name, self.log)):
            cached = metrics.cache_read_tokens + metrics.cache_write_tokens
            is_included = metrics.input_tokens >= cached
            self.count(
                input_tokens=metrics.input_tokens - (cached if is_included else 0),
                output_tokens=metrics.output_tokens,
                cache_read_tokens=metrics.cache_read_tokens,
                cache_write_tokens=metrics.cache_write_tokens,
                agent_cost_usd=metrics.cost,
            )

    def split(self, block: Block, is_first: bool) -> tuple[str, str]:
        text = argument(block, "text") or ""
        typed = _WRAPPED.sub(r"\1", _NOTICE.sub("", text)).strip()
        if typed.startswith(_NOT_TYPED):
            return "", text
        return _COMMAND.sub(r"/\1 \2", typed), "\n".join(_NOTICE.findall(text))

    def describe(self, call: ToolCall) -> None:
        super().describe(call)
        tools.describe(call, self.session.cwd)

    def result(self, call: ToolCall, block: Block) -> None:
        tools.finish(call, block, self.timestamp)
        if call.tool == "ask_question" and call.status == "ok":
            self.feedback(call, call.output or "")


def _is_notice(turn: Turn) -> bool:
    """Tell whether Cline itself wrote a message. It marks results as it marks its notices."""
    blocks = turn.content if isinstance(turn.content, list) else ()
    if not turn.metadata or any(argument(block, "type") != "text" for block in blocks):
        return False
    return bool(
        turn.metadata.get("displayRole") in ("system", "status")
        or (turn.role == "user" and turn.metadata.get("userRunSpan") == 0)
        or (turn.role == "user" and _NOTICE_KINDS.fullmatch(argument(turn.metadata, "kind") or ""))
    )
