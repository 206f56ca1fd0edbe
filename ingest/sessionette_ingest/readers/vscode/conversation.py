"""Turns a chat's requests into entries, usage and subagents."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct

from sessionette_ingest.readers import inference, picking
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import SessionBuilder, argument
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.picking import at, objects, text
from sessionette_ingest.readers.vscode import parts, turns, usage
from sessionette_ingest.readers.vscode.journal import Saved
from sessionette_ingest.readers.vscode.parts import Invocation, Said
from sessionette_ingest.readers.vscode.response import Response
from sessionette_ingest.records import (
    Annotation,
    Completeness,
    Message,
    Record,
    Session,
    TitleRank,
    ToolCall,
)


class _Turn(Struct):
    """What the entries of one request share."""

    line: int | None
    began: str | None
    model: str | None
    undone: bool
    inherited: bool


class Conversation:
    """A chat under construction."""

    def __init__(
        self, session: Session, results: Mapping[str, Any], branch: str | None, log: ReadLog
    ) -> None:
        self._main = SessionBuilder(session)
        self._results = results
        self._branch = branch
        self._log = log
        self._subagents: list[Record] = []
        self._keys: set[str] = set()
        self._unrun = 0  # the calls that the last request left, when it reached its limit

    def take(self, saved: Saved, created: str | None, is_export: bool) -> None:
        """Add a request and its response."""
        request, session = saved.request, self._main.session
        metadata = at(request, "result", "metadata")
        began = picking.time(request, "timestamp")
        is_older = bool(began and created and began < created)
        is_copy = is_export or is_older or turns.is_forked(request)
        is_undone = saved.is_removed or bool(
            request.get("shouldBeRemovedOnSend") or request.get("isHidden")
        )
        turn = _Turn(saved.line, began or created, usage.model_of(request), is_undone, is_copy)
        early_key, key = self._keys_of(request)
        steps = parts.steps(request.get("response"), self._log)
        shown = response = Response(steps, session.cwd)
        shown.apply_changes()
        if rounds := turns.rounds_of(metadata):
            response = Response(steps, session.cwd)
            response.take_rounds(
                rounds, self._results, self._unrun if request.get("confirmation") else 0
            )
            response.apply_changes()
        has_stopped = rounds and metadata.get("maxToolCallsExceeded")
        self._unrun = len(objects(rounds[-1], "toolCalls")) if has_stopped else 0

        entries = [
            *turns.asked(request, key),
            *turns.answered(response.items, key if rounds else f"{key}:shown", turn.model),
        ]
        entries += turns.endings(request, key)
        turns.date(entries, turn.began, turns.end_of(request))
        self._add(self._main, entries, turn)
        for tokens in usage.of_request(request, key):
            tokens.timestamp, tokens.branch, tokens.inherited = turn.began, self._branch, is_copy
            session.usage.append(tokens)
        for invocation, call in response.calls.items():
            if invocation.children or invocation.details.get("kind") == "subagent":
                self._delegate(invocation, call, response, turn)
        if key != early_key or rounds:  # an earlier read may have seen it running
            early = [*turns.asked(request, early_key), *usage.of_request(request, early_key)]
            names = [item.key for item in early] if key != early_key else []
            session.superseded += names + turns.keys_of(shown.items, f"{early_key}:shown")

    def records(self) -> Iterator[Record]:
        """Yield the chat, and then its subagents."""
        yield self._main.finish()
        yield from self._subagents

    def _keys_of(self, request: dict[str, Any]) -> tuple[str, str]:
        """Return a request's key while it runs, and its key for good.

        A fork renames every request that it copies, but not Copilot's id for the response.
        """
        early = text(request, "requestId")
        if not inference.is_uuid(early.removeprefix("request_")):  # numbered anew at each start
            early = f"{self._main.session.id}:{len(self._keys)}"
        key = text(request, "result", "metadata", "responseId")
        if not inference.is_uuid(key.removeprefix("request_")) or key in self._keys:
            key = early
        self._keys.add(key)
        return early, key

    def _add(self, builder: SessionBuilder, entries: list[Message | ToolCall], turn: _Turn) -> None:
        for entry in entries:
            entry.branch, entry.undone, entry.inherited = self._branch, turn.undone, turn.inherited
            place = Place(turn.line, 0)
            if isinstance(entry, Message):
                builder.add(entry, place)
            else:
                grade = entry.grade if entry.output is not None else Completeness.UNFINISHED
                builder.add(entry, place).grade = grade

    def _delegate(
        self, invocation: Invocation, call: ToolCall, response: Response, turn: _Turn
    ) -> None:
        """Add the subagent that a call began. Only its task, calls and report are recorded."""
        details, main = invocation.details, self._main.session
        task = text(details, "prompt") or argument(call.input, "prompt", "query") or ""
        is_unique = inference.is_uuid(invocation.id) or len(invocation.id) > 20
        key = invocation.id if is_unique else inference.digest(main.id, turn.began, invocation.id)
        callers = (c for c in response.calls if invocation in c.children)
        session = Session(
            id=_subagent_id(main, invocation, turn),
            cwd=main.cwd,
            parent_id=next((_subagent_id(main, caller, turn) for caller in callers), main.id),
            relation="subagent",
            agent_type=text(details, "agentName") or argument(call.input, "agentName"),
        )
        report = text(details, "result") or (call.output if call.status == "ok" else "") or ""
        calls = [response.calls[child] for child in invocation.children]
        entries = turns.answered(
            [Said("task", task), *calls, Said("reply", report)], f"{key}:subagent", None
        )
        turns.date(entries, call.timestamp or turn.began, None)
        builder = SessionBuilder(session)
        self._add(builder, entries, turn)
        title = text(details, "description") or argument(call.input, "description") or ""
        self._subagents += (
            builder.finish(),
            Annotation(session.id, "parent_call", call.call_id or ""),
            Annotation(session.id, "title", title, rank=TitleRank.NAMED),
            Annotation(session.id, "token_note", "VS Code records no tokens for a subagent."),
        )


def _subagent_id(main: Session, invocation: Invocation, turn: _Turn) -> str:
    return f"{main.id}_{inference.digest(turn.began, invocation.id)}"
