"""Turns the steps of another program's trajectory into entries and requests."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from sessionette_ingest import times
from sessionette_ingest.readers.atif import tools, usage
from sessionette_ingest.readers.atif.shapes import Reference, Result, Step, Trajectory
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import E, SessionBuilder, argument, block_text, with_images
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import (
    Annotation,
    Completeness,
    Kind,
    Message,
    Record,
    Role,
    Session,
    ToolCall,
)

# How the agents that Harbor converts begin what they add in the person's name.
_INJECTED = re.compile(
    r"\s*(?:<(?:environment_context|user_instructions|turn_aborted|local-command-\w+"
    r"|task-notification|session_context)>|<system-reminder>(?:(?!</system-reminder>).)*"
    r"</system-reminder>\s*\Z|# AGENTS\.md instructions|\[Request interrupted)",
    re.S,
)
_STANDS_FOR_NO_WORDS = "(tool use)"


class Conversation(SessionBuilder):
    """One trajectory, built up a step at a time."""

    def __init__(self, session: Session, trajectory: Trajectory, log: ReadLog) -> None:
        super().__init__(session)
        self.references: list[tuple[Reference, str | None]] = []  # each with the id of its call
        self._trajectory, self._log = trajectory, log
        self._step, self._key = Step(""), ""
        self._awaits_summary = False
        about = (trajectory.extra or {}) | (trajectory.agent.extra or {})
        self._branch = _named(about, "git_branch", "git_branches") or _named(
            about.get("git"), "branch"
        )
        session.cwd = _named(about, "cwd", "cwds")
        session.agent_type = trajectory.agent.name if session.relation == "subagent" else None

    def records(self, steps: Mapping[int, Step]) -> Iterator[Record]:
        """Yield the session made of these numbered steps, and what is said about it."""
        name, agent = self.session.id, self._trajectory.agent
        for number, step in steps.items():
            self._step, self._key = step, f"{name}:{number}"
            self._take(step)
        token_note = usage.add_requests(self.session, self._trajectory, steps, self._log)
        for request in self.session.usage:
            request.branch = self._branch
        yield self.finish()
        yield Annotation(
            name, "note:agent", " ".join(filter(None, [agent.name, block_text(agent.version)]))
        )
        yield Annotation(name, "note:notes", self._trajectory.notes or "")
        yield Annotation(name, "token_note", token_note)

    def _take(self, step: Step) -> None:
        self.session.cwd = self.session.cwd or argument(step.extra, "cwd")
        text = _text(step.message)
        if step.is_copied_context:
            self._say("context", "system", _whole_text(step))
            return
        match step.source:
            case "user":
                self._user(text)
            case "agent":
                self._say("thinking", "assistant", step.reasoning_content or "")
                self._say("reply", "assistant", "" if text == _STANDS_FOR_NO_WORDS else text)
            case "system":
                self._say("context", "system", text)
            case other:
                self._log.unknown_types[other] += 1
                self._say("context", "system", text)
        change = argument((step.extra or {}).get("context_management"), "type")
        self._awaits_summary = change == "compaction" and not any(r.content for r in step.results)
        self._results(self._calls(step), "summary" if change == "compaction" else "context")

    def _user(self, text: str) -> None:
        if self._awaits_summary or _INJECTED.match(text):
            self._say("summary" if self._awaits_summary else "context", "user", text)
        elif self.session.relation == "subagent" or (self._step.extra or {}).get("is_sidechain"):
            self._say("task", "user", text, "message")
        elif prompt := self._say("prompt", "user", text, "message"):
            # A subagent's file does not say that it is one. Its parent's reading of it must win.
            prompt.grade = Completeness.PREVIEW

    def _calls(self, step: Step) -> list[ToolCall]:
        calls = []
        for number, stated in enumerate(step.tool_calls or ()):
            call = ToolCall(
                key=f"{self._key}:call:{number}",
                call_id=stated.tool_call_id,
                tool=stated.function_name,
                input=stated.arguments,
            )
            tools.describe(call, self.session.cwd)
            calls.append(self._add(call))
        return calls

    def _results(self, calls: list[ToolCall], unclaimed_kind: Kind) -> None:
        """Give each result to the call that it names, or else to the one that it must be of."""
        results = self._step.results
        named = {result.source_call_id for result in results}
        unnamed = [result for result in results if not result.source_call_id]
        open_calls = [call for call in calls if not call.call_id or call.call_id not in named]
        if len(unnamed) < len(open_calls):  # commands that share one terminal's output
            open_calls = [call for call in open_calls if call.command] or open_calls
            open_calls = open_calls[-len(unnamed) :]
        in_turn = iter(open_calls)
        for number, result in enumerate(results):
            name = result.source_call_id
            call = self.calls.get(name) if name else next(in_turn, None)
            if call:
                self._finish(call, result, is_alone=len(calls) == 1)
            else:
                self._say(unclaimed_kind, "system", _text(result.content), f"result:{number}")
            for reference in result.subagent_trajectory_ref or ():
                self.references.append((reference, call.call_id if call else None))

    def _finish(self, call: ToolCall, result: Result, is_alone: bool) -> None:
        extras = [c.extra for c in self._step.tool_calls or () if c.tool_call_id == call.call_id]
        output = "\n".join(filter(None, [call.output, _text(result.content)]))
        tools.finish(call, output, [result.extra, *extras, self._step.extra if is_alone else None])

    def _say(self, kind: Kind, role: Role, text: str, name: str = "") -> Message | None:
        if not text.strip():
            return None
        model = self._step.model_name or self._trajectory.agent.model_name
        message = Message(key=f"{self._key}:{name or kind}", kind=kind, role=role, text=text)
        message.model = model if role == "assistant" else None
        return self._add(message)

    def _add(self, entry: E) -> E:
        entry.timestamp, entry.branch = times.timestamp(self._step.timestamp), self._branch
        return self.add(entry, Place(None, 0))


def _text(content: Any) -> str:
    """Return the text of a string or of parts, with a line for each sound and image."""
    if isinstance(content, dict):
        return block_text(content) or json.dumps(content, ensure_ascii=False)
    types = [argument(part, "type") for part in content] if isinstance(content, list) else []
    text = block_text([content, *["[audio]"] * types.count("audio")])
    return with_images(text, types.count("image"))


def _whole_text(step: Step) -> str:
    """Return all that a step holds as one text, for a copy whose calls must not count again."""
    calls = (
        f"{call.function_name} {json.dumps(call.arguments, ensure_ascii=False)}"
        for call in step.tool_calls or ()
    )
    results = (_text(result.content) for result in step.results)
    return block_text([step.reasoning_content, _text(step.message), *calls, *results])


def _named(extra: Any, *names: str) -> str | None:
    """Return the first of the named values. Of a list, that is its first text."""
    values = (extra.get(name) for name in names) if isinstance(extra, dict) else ()
    firsts = (value[0] if isinstance(value, list) else value for value in values if value)
    return next((first for first in firsts if isinstance(first, str)), None)
