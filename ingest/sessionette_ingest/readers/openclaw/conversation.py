"""Where OpenClaw's messages and tools differ from Pi's."""

import re

from sessionette_ingest import patches
from sessionette_ingest.readers.building import argument, by_tool, touch_file, with_images
from sessionette_ingest.readers.openclaw import prompts
from sessionette_ingest.readers.pi.conversation import Conversation, image_count, text_of
from sessionette_ingest.readers.pi.shapes import Body
from sessionette_ingest.records import Annotation, Kind, ToolCall

_CATEGORIES = by_tool(
    {
        "shell": "exec",
        "edit": "apply_patch",
        "search": "memory_search",
        "read": "memory_get",
        "web": "browser",
        "agent": "sessions_spawn",
    }
)
# Under these names it logs what it sent to a chat by itself.
_NOT_MODELS = ("delivery-mirror", "gateway-injected")
_EXIT_CODE = re.compile(r"Command exited with code (-?\d{1,10})\b")
_DENIED = re.compile(r"\bexec denied\b", re.IGNORECASE)


class OpenClawConversation(Conversation):
    """One OpenClaw session. Its entries have the keys that Pi's reader would give them."""

    def user(self, body: Body) -> None:
        text, images = text_of(body), image_count(body)
        sent, added = prompts.split(text)
        is_brief = sent.startswith("[Subagent Context]") or (
            self.session.relation == "subagent" and not self.inherited
        )
        is_relayed = argument(body.provenance, "kind") in ("inter_session", "internal_system")
        if (sent or images) and (is_brief or not is_relayed):
            kind: Kind = "task" if is_brief else "prompt"
            name = "prompt" if text.strip() else "images"
            self._add_message(kind, "user", with_images(sent, images), name)
            if added:
                self._fit(self._message("context", "user", added, "wrapping"))
        else:
            self._add_message("context", "user", text, "prompt")

    def assistant(self, body: Body) -> None:
        if body.model in _NOT_MODELS:
            self._add_message("context", "system", text_of(body), "reply")
        else:
            super().assistant(body)

    def describe(self, call: ToolCall) -> None:
        super().describe(call)
        call.category = "mcp" if "__" in call.tool else _CATEGORIES.get(call.tool, call.category)
        if call.tool == "exec":
            call.command = argument(call.input, "command")
        elif call.tool == "apply_patch":
            call.files = patches.files(call.input, self.session.cwd)
        elif call.tool == "memory_get":
            touch_file(call, "read", self.session.cwd, "path")

    def result(self, body: Body) -> None:
        details = body.details if isinstance(body.details, dict) else {}
        # A tool that throws is logged as a success, with the error in its details.
        state = argument(details, "status")
        body.is_error = body.is_error or state in ("error", "failed", "forbidden")
        super().result(body)
        call = self.calls.get(body.tool_call_id or "")
        if call and call.tool == "exec":
            _take_ending(call, details.get("exitCode"), state)
            call.workdir = argument(details, "cwd")
        elif call and call.call_id and (child := argument(details, "childSessionKey")):
            self.facts.append(Annotation(child, "parent_call", call.call_id))


def _take_ending(call: ToolCall, stated: object, state: str | None) -> None:
    """Work out how a command ended. One that fails is not flagged as an error."""
    output = call.output or ""
    if isinstance(stated, int) and abs(stated) < 2**40:
        call.exit_code = stated
    elif call.status == "error" and (codes := _EXIT_CODE.findall(output[-200:])):
        call.exit_code = int(codes[-1])
    elif state:  # such as one that still runs, or waits for approval
        call.exit_code = None
    if call.exit_code:
        call.status = "error"
    elif call.status == "error" and _DENIED.search(output[:200]):
        call.status = "denied"
