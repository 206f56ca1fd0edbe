"""Joins the two accounts of a response: the model's rounds, and the parts that the editor shows.

Rounds have each call's arguments and result, but are saved only when the request ends. Parts have
refusals, exit codes, edits and subagents' calls, under other names and often other ids.
"""

from collections.abc import Mapping
from typing import Any

from sessionette_ingest.readers import picking
from sessionette_ingest.readers.building import argument, block_text
from sessionette_ingest.readers.picking import at, objects, text
from sessionette_ingest.readers.vscode import tools
from sessionette_ingest.readers.vscode.parts import Change, Invocation, Said, Step, is_delegated
from sessionette_ingest.records import ToolCall

_NEVER_RAN = "ERROR: Your input to the tool was invalid"


class Response:
    """The messages and calls of one response, in order."""

    def __init__(self, steps: list[Step], cwd: str | None) -> None:
        """Take them from the parts alone."""
        self._steps, self._cwd = steps, cwd
        self.calls = {step: step.as_call(cwd) for step in steps if isinstance(step, Invocation)}
        self._own = [s for s in steps if not (isinstance(s, Invocation) and is_delegated(s))]
        self.items = self._shown(self._own)

    def take_rounds(
        self, rounds: list[dict[str, Any]], results: Mapping[str, Any], resumes: int
    ) -> None:
        """Let the rounds replace what they tell better.

        The first `resumes` calls that are shown belong to the rounds of the request before.
        """
        free = [step for step in self._own if isinstance(step, Invocation)][resumes:]
        made = [[self._call(asked, results) for asked in objects(r, "toolCalls")] for r in rounds]
        pairs = _pair([pair for calls in made for pair in calls], free)
        for shown, (call, output) in pairs.items():
            shown.complete(call, output)
            self.calls[shown] = call
        place = {id(self.calls[s]): n for n, s in enumerate(self._own) if isinstance(s, Invocation)}
        # The editor also shows calls of its own, such as those that ask for a confirmation.
        surplus = [shown for shown in free if tools.category_of(shown.tool) != "other"]
        has_thinking = any(map(_thinking, rounds))
        told: tuple[str, ...] = ("reply", "thinking") if has_thinking else ("reply",)
        self.items, start = [], 0
        for round, calls in zip(rounds, made, strict=True):
            ends = [place[id(call)] + 1 for call, _ in calls if id(call) in place]
            is_closing = round is rounds[-1] and not calls
            end = len(self._own) if is_closing else max([start, *ends])
            aside = [s for s in self._own[start:end] if isinstance(s, Said) and s.kind not in told]
            when, model = picking.time(round, "timestamp"), text(round, "modelId") or None
            self.items += (step for step in aside if step.kind == "thinking")
            self.items.append(Said("thinking", _thinking(round), when, model))
            self.items.append(Said("reply", text(round, "response"), when, model))
            for call, output in calls:
                call.timestamp = when
                if id(call) not in place and output is not None:
                    tools.finish(call, output)
                self.items.append(call)
            self.items += (step for step in aside if step.kind != "thinking")
            self.items += self._shown([s for s in self._own[start:end] if s in surplus])
            self.items.append(Said("context", text(round, "hookContext"), when))
            self.items.append(Said("summary", text(round, "summary"), when))
            start = end
        # A round that was cut short is only shown.
        said = "".join("".join(text(round, "response").split()) for round in rounds)
        self.items += self._shown([s for s in self._own[start:] if not _is_told(s, said, free)])

    def apply_changes(self) -> None:
        """Give each change of a file to the call that made it, or else to a call of its own."""
        before: list[ToolCall] = []
        listed = [item for item in self.items if isinstance(item, ToolCall)]
        for step in self._steps:
            if isinstance(step, Invocation) and self.calls[step].category == "edit":
                before.append(self.calls[step])
            elif isinstance(step, Change):
                call = _maker(step, before, listed)
                if call is None:
                    call = tools.new_call(tools.TEXT_EDIT, "", None, self._cwd)
                    self.items.append(call)
                    listed.append(call)
                _record(step, call)

    def _call(
        self, asked: dict[str, Any], results: Mapping[str, Any]
    ) -> tuple[ToolCall, str | None]:
        call_id = text(asked, "id")
        call = tools.new_call(text(asked, "name"), call_id, asked.get("arguments"), self._cwd)
        return call, tools.result_text(results[call_id]) if call_id in results else None

    def _shown(self, steps: list[Step]) -> list[Said | ToolCall]:
        return [
            step if isinstance(step, Said) else self.calls[step]
            for step in steps
            if not isinstance(step, Change)
        ]


def _thinking(round: dict[str, Any]) -> str:
    return block_text(at(round, "thinking", "text"))


def _is_told(step: Step, said: str, free: list[Invocation]) -> bool:
    """Tell whether a step after the last round's calls is in the rounds all the same."""
    if isinstance(step, Invocation):
        return step not in free
    return isinstance(step, Said) and "".join(step.text.split()) in said


def _pair(
    calls: list[tuple[ToolCall, str | None]], free: list[Invocation]
) -> dict[Invocation, tuple[ToolCall, str | None]]:
    """Find the part of each call, and take it out of `free`: by id, by tool, or else in order."""
    pairs = {}
    waiting = [
        (call, output) for call, output in calls if not (output or "").startswith(_NEVER_RAN)
    ]
    for fits in (_has_its_id, _asks_the_same, _has_its_tool, _may_be_renamed):
        unpaired = []
        for call, output in waiting:
            if shown := next((part for part in free if fits(part, call)), None):
                free.remove(shown)
                pairs[shown] = call, output
            else:
                unpaired.append((call, output))
        waiting = unpaired
    return pairs


def _has_its_id(shown: Invocation, call: ToolCall) -> bool:
    ids = {name.partition("__vscode-")[0] for name in (shown.id, call.call_id or "")}
    return bool(shown.id) and len(ids) == 1 and shown.tool == call.tool


def _asks_the_same(shown: Invocation, call: ToolCall) -> bool:
    asked = shown.command or text(shown.details, "prompt")
    return shown.tool == call.tool and asked == argument(call.input, "command", "prompt")


def _has_its_tool(shown: Invocation, call: ToolCall) -> bool:
    return shown.tool == call.tool


def _may_be_renamed(shown: Invocation, call: ToolCall) -> bool:
    categories = {tools.category_of(shown.tool), call.category}
    return len(categories) == 1 or categories == {"other", "mcp"}


def _maker(change: Change, before: list[ToolCall], listed: list[ToolCall]) -> ToolCall | None:
    """Return the call that made a change, given the editing calls that are shown `before` it."""
    ran = [call for call in reversed(before) if call.status not in ("denied", "error")]
    if ran and not ran[0].files:
        return ran[0]
    for call in (*ran, *(call for call in listed if call.category == "edit")):
        if any(_is_same_file(change.path, path) for path in call.files):
            return call
    return ran[0] if ran else None


def _is_same_file(first: str, second: str) -> bool:
    return first.replace("\\", "/").casefold() == second.replace("\\", "/").casefold()


def _record(change: Change, call: ToolCall) -> None:
    """Give a call the change's file and text, unless its own arguments tell them."""
    if change.is_done and call.output is None:
        tools.finish(call, "")
    known = call.input if isinstance(call.input, dict) else {}
    if (call.input and not known) or known.keys() - {"filePath", "description", "edits", "content"}:
        return
    if not any(_is_same_file(change.path, path) for path in call.files):
        call.files = call.files | {change.path: tools.action_of(call) or "edit"}
    if _is_same_file(change.path, next(iter(call.files))) and "content" not in known:
        known = known | {"filePath": change.path}
        if call.tool == "create_file" and len(change.edits) == 1:
            call.input = known | {"content": change.edits[0]["newText"]}
        else:
            call.input = known | {"edits": [*objects(known, "edits"), *change.edits]}
