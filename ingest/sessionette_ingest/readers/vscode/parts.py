"""A response as the editor shows it: a list of parts. Even an unfinished one has it."""

import re
from dataclasses import dataclass, field
from typing import Any

from sessionette_ingest import paths
from sessionette_ingest.readers import editors
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import block_text
from sessionette_ingest.readers.picking import amount, at, integer, objects, pick, text
from sessionette_ingest.readers.vscode import tools
from sessionette_ingest.records import Completeness, Kind, Status, ToolCall

# Known, and of no use to the archive. Anything else is counted as an unknown type.
_IGNORED = frozenset(
    """autoModeResolution clearToPreviousToolInvocation codeblockUri command disabledClaudeHooks
    extensions mcpAuthenticationRequired mcpServersStarting move multiDiffData planReview
    prepareToolInvocation progressMessage progressTask progressTaskSerialized pullRequest
    questionCarousel treeData undoStop voiceProgress workspaceEdit""".split()
)
_NOTICES = (
    "confirmation",
    "elicitation",
    "elicitationSerialized",
    "hook",
    "info",
    "systemNotification",
    "warning",
)
_DENIED, _SKIPPED = 0, 5
# The editor writes an empty block of code where it shows an edit.
_EMPTY_BLOCK = re.compile(r"(?m)^(`{3,})[\w+#-]*\s*^\1[ \t]*$\n?")


@dataclass
class Said:
    """A message of a response."""

    kind: Kind
    text: str
    timestamp: str | None = None
    model: str | None = None


@dataclass(eq=False)
class Invocation:
    """A tool call as the editor shows it, often without its arguments."""

    part: dict[str, Any]
    children: list["Invocation"] = field(default_factory=list)  # a subagent's calls

    @property
    def id(self) -> str:
        return text(self.part, "toolCallId")

    @property
    def tool(self) -> str:
        return tools.name_of(text(self.part, "toolId"))

    @property
    def details(self) -> dict[str, Any]:
        return pick(dict, self.part, "toolSpecificData") or {}

    @property
    def command(self) -> str:
        return text(self.details, "commandLine", "original") or text(self.details, "command")

    def as_call(self, cwd: str | None) -> ToolCall:
        """Return the call, as far as the part describes it."""
        call = tools.new_call(self.tool, self.id, self._arguments(), cwd)
        call.command = call.command or self.command or None
        self.complete(call, None)
        return call

    def complete(self, call: ToolCall, output: str | None) -> None:
        """Give a call what the part knows of it, and its `output` if the model's is known."""
        state = self.details.get("terminalCommandState")
        call.exit_code = integer(state, "exitCode")
        call.duration_ms = int(time) if (time := amount(state, "duration")) else None
        if self.command:
            call.category = "shell"
            call.command = text(self.details, "commandLine", "userEdited") or call.command
            call.workdir = editors.path_of_uri(self.details.get("cwd"))
        elif at(self.part, "source", "type") == "mcp":
            call.category = "mcp"
        status, shown = self._status(), self._output()
        has_ended = shown or call.exit_code is not None or self.part.get("pastTenseMessage")
        if output is not None or status != "ok" or has_ended:
            tools.finish(call, output or shown, status)
        if output is None and call.output is not None:
            call.grade = Completeness.PREVIEW

    def _status(self) -> Status:
        confirmed = self.part.get("isConfirmed")
        if confirmed is False or integer(confirmed, "type") in (_DENIED, _SKIPPED):
            return "denied"
        return "error" if at(self.part, "resultDetails", "isError") else "ok"

    def _arguments(self) -> Any:
        details = self.details
        given = (
            at(self.part, "resultDetails", "input")
            or details.get("rawInput")
            or details.get("input")
        )
        if given:
            return given
        if self.command:
            return {"command": self.command}
        message = self.part.get("invocationMessage")
        uris = (pick(dict, message, "uris") or {}).values()
        found = {
            "filePath": next(filter(None, map(editors.path_of_uri, uris)), None),
            "description": text(details, "description") or _markdown(message),
            "prompt": text(details, "prompt"),
        }
        return {name: value for name, value in found.items() if value} or None

    def _output(self) -> str:
        outputs = objects(self.part, "resultDetails", "output")
        return (
            text(self.details, "terminalCommandOutput", "text")
            or text(self.details, "result")
            or text(self.details, "output")
            or text(self.part, "resultDetails", "output")
            or "\n".join(
                text(item, "value") or text(item, "text") for item in outputs if _is_text(item)
            )
        )


@dataclass
class Change:
    """The text that the editor put into a file. What it replaced is not recorded."""

    path: str
    edits: list[dict[str, Any]]
    is_done: bool


Step = Said | Invocation | Change


def steps(response: Any, log: ReadLog) -> list[Step]:
    """Return what a response shows, with its fragments joined and each call once."""
    found: list[Step] = []
    calls: dict[str, Invocation] = {}
    for part in response if isinstance(response, list) else [response] if response else ():
        kind = text(part, "kind")
        if kind in ("", "markdownContent", "markdownVuln"):
            _say(found, "reply", _markdown(at(part, "content") or part))
        elif kind == "inlineReference":
            _say(found, "reply", _reference(part))
        elif kind == "thinking":
            _say(found, "thinking", block_text(part.get("value")))
        elif kind == "toolInvocationSerialized":
            _invoke(found, calls, Invocation(part))
        elif kind in ("textEditGroup", "notebookEditGroup", "externalEdit"):
            found += _changes(part)
        elif kind in _NOTICES:
            names = ("title", "message", "content", "stopReason", "systemMessage")
            found.append(Said("context", block_text([_markdown(part.get(n)) for n in names])))
        elif kind not in _IGNORED:
            log.unknown_types[kind] += 1
    return _without_empty_blocks(found)


def _say(found: list[Step], kind: Kind, words: str) -> None:
    """Add a fragment to the message that it continues. An edit does not end a message."""
    last = next((step for step in reversed(found) if not isinstance(step, Change)), None)
    if isinstance(last, Said) and last.kind == kind:
        last.text += "\n\n" + words if kind == "thinking" and words else words
    elif words:
        found.append(Said(kind, words))


def _without_empty_blocks(found: list[Step]) -> list[Step]:
    for step in found:
        if isinstance(step, Said) and step.kind == "reply":
            step.text = _EMPTY_BLOCK.sub("", step.text)
    return [step for step in found if not isinstance(step, Said) or step.text.strip()]


def _invoke(found: list[Step], calls: dict[str, Invocation], call: Invocation) -> None:
    """Add a call, or bring it up to date. A subagent's calls also go to the call that began it."""
    if call.tool.endswith("_internal"):  # one tool's use of another
        return
    if call.id and call.id in calls:
        calls[call.id].part = call.part
        return
    if is_delegated(call):
        agents = (c for c in reversed(calls.values()) if "subagent" in c.tool.lower())
        caller = calls.get(text(call.part, "subAgentInvocationId")) or next(agents, None)
        if caller:
            caller.children.append(call)
        else:
            call.part = call.part | {"subAgentInvocationId": None, "fromSubAgent": False}
    calls[call.id] = call
    found.append(call)


def is_delegated(call: Invocation) -> bool:
    """Tell whether a subagent made the call."""
    caller = call.part.get("subAgentInvocationId")
    return bool((caller and caller != call.id) or call.part.get("fromSubAgent"))


def _changes(part: dict[str, Any]) -> list[Change]:
    batches = pick(list, part, "edits") or ()
    edits = [
        {"range": edit.get("range"), "newText": edit["text"]}
        for batch in batches
        for edit in objects(batch if isinstance(batch, list) else [batch])
        if isinstance(edit.get("text"), str)
    ]
    path = editors.path_of_uri(part.get("uri"))
    return [Change(path, edits, part.get("done") is not False)] if path else []


def _markdown(value: Any) -> str:
    return text(value) or text(value, "value")


def _reference(part: dict[str, Any]) -> str:
    """Return the name of the file or symbol that a reply links to."""
    target = part.get("inlineReference")
    path = text(target, "path") or text(target, "uri", "path")
    name = text(part, "name") or text(target, "name") or paths.name(path)
    return name and f"`{name}`"


def _is_text(output: dict[str, Any]) -> bool:
    return bool(output.get("isText")) or output.get("type") == "text"
