"""Reads one transcript file: whose it is, the runs in it, and its facts about sessions."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.claude import (
    ClaudeReader,
    bookkeeping,
    costs,
    layout,
    shapes,
    tools,
    usage,
)
from sessionette_ingest.readers.claude.ancestors import Ancestors
from sessionette_ingest.readers.claude.conversation import Conversation
from sessionette_ingest.readers.claude.inheritance import Inheritance
from sessionette_ingest.readers.claude.shapes import Line
from sessionette_ingest.readers.claude.tree import Tree
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import (
    Annotation,
    Message,
    Record,
    Session,
    TitleRank,
    ToolCall,
)

_UUID = re.compile(inference.UUID)
_CHAIN_TYPES = ("assistant", "user", "system", "attachment")


def read_transcript(path: Path, log: ReadLog) -> Iterator[Record]:
    """Return the sessions and annotations in a transcript."""
    file = TranscriptFile(path, log)
    jsonl.read(path, Line, file.take, log)
    return file.records()


class TranscriptFile:
    """One transcript being read: its main conversation, subagent runs and annotations."""

    shape: ClassVar = Line

    def __init__(self, path: Path, log: ReadLog) -> None:
        self._path = path
        self._log = log
        self._stem = path.name.split(".")[0]
        self._agent_id = self._stem[len("agent-") :] if self._stem.startswith("agent-") else None
        self._above_subagents = layout.session_folder_above(path)
        name = self._above_subagents.name if self._above_subagents else self._stem
        self._id = name if _UUID.fullmatch(name) else ""
        self._main: Conversation | None = None
        self._inheritance: Inheritance | None = None
        self._runs: dict[str, Conversation] = {}  # by agent id
        self._run_of_record: dict[str | None, Conversation] = {}
        self._tree = Tree()
        self._ancestors = Ancestors(path.parent, log)
        self._facts: dict[tuple[str, str, str], Annotation] = {}
        self._summaries: dict[str, str] = {}
        self._worktree_branch: str | None = None
        self._cost_states: list[costs.CostState] = []
        self._latest = ""  # the highest timestamp so far
        self._place = Place(None, 0)

    def take(self, line: Line, place: Place) -> None:
        self._id = self._id or line.session_id or ""
        self._place = place
        if line.type == "progress":
            if b'"usage"' in bytes(line.data):
                self._conversation(line).take_progress(line)
        elif line.type in _CHAIN_TYPES:
            self._chain_record(line, place)
        elif line.type in ("queue-operation", "pr-link"):
            self._conversation(line).take(line, place)
        elif line.type not in bookkeeping.IGNORED_TYPES:
            self._state(line)

    def records(self) -> Iterator[Record]:
        for leaf, summary in self._summaries.items():
            # Most describe the session of another file.
            subject = self._session_id if leaf in self._tree else leaf
            self._note(subject, "summary", summary, self._session_id)
            self._note(subject, "title", summary, self._session_id, TitleRank.SUMMARY)
        sessions = [self._finish_main(self._main)] if self._main else []
        sessions += map(self._finish, self._runs.values())
        if self._cost_states:
            requests = [request for session in sessions for request in session.usage]
            costs.share_out(self._cost_states, requests, cache(self._cost_at_fork))
        yield from sessions
        yield from self._facts.values()

    def altered_by_finishing(self) -> Iterator[Any]:
        yield self._facts
        for conversation in filter(None, [self._main, *self._runs.values()]):
            yield from conversation.altered_by_finishing()
            yield from conversation.requests.values()

    @property
    def _session_id(self) -> str:
        return self._id or self._stem

    def _note(
        self,
        subject: str,
        name: str,
        value: str,
        origin: str = "",
        rank: int = 0,
        quoted: str | None = None,
    ) -> None:
        self._facts[subject, name, origin] = Annotation(subject, name, value, origin, rank, quoted)

    def _state(self, line: Line) -> None:
        """Take a record of the session's state, such as its title.

        These are written again and again, and the last one holds.
        """
        own = line.session_id in (None, self._id) and not self._agent_id
        if line.type == "summary":
            if line.summary and line.leaf_uuid and not line.summary.startswith("API Error"):
                self._summaries[line.leaf_uuid] = line.summary
        elif line.type == "custom-title":
            if own and line.custom_title:
                self._note(self._session_id, "title", line.custom_title, "user", TitleRank.NAMED)
        elif line.type == "ai-title":
            if own and line.ai_title:
                self._note(self._session_id, "title", line.ai_title, "ai", TitleRank.GENERATED)
        elif line.type == "cost-state":
            self._cost_states.append(costs.cost_state(line, self._latest))
        elif line.type == "relocated":
            session = self._conversation(line).session
            session.cwd = line.relocated_cwd or session.cwd
        elif line.type == "worktree-state":
            self._worktree_branch = (line.worktree_session or shapes.Worktree()).worktree_branch
        elif line.type == "continued-in":
            if line.continued_in_session_id:
                self._note(line.continued_in_session_id, "resumes", self._session_id)
        elif line.type == "last-prompt":
            if line.explicit and line.leaf_uuid:
                self._tree.choose_tip(line.leaf_uuid)
        else:
            self._log.unknown_types[str(line.type)] += 1

    def _chain_record(self, line: Line, place: Place) -> None:
        conversation = self._conversation(line)
        conversation.take(line, place, self._ancestors.former_uuids(line.forked_from))
        self._latest = max(self._latest, conversation.timestamp or "")
        if line.subtype == "away_summary" and isinstance(line.content, str):
            recap = next(reversed(conversation.entries), None)
            self._note(conversation.session.id, "summary", line.content, "recap", 1, recap)
        if line.uuid and conversation is self._main:
            is_prompt = conversation.turns.last_prompt == line.uuid
            self._tree.add(line.uuid, line, place.position, is_prompt)

    def _conversation(self, line: Line) -> Conversation:
        """Return the line's conversation, updated with the line's folder, branch and parent."""
        if self._agent_id or line.is_sidechain:
            conversation = self._run(line)
        else:
            conversation = self._main = self._main or Conversation(Session(id=self._session_id))
            if not self._inheritance:
                self._inheritance = Inheritance(conversation, self._id == self._stem)
            self._inheritance.take(line, self._place)
        session = conversation.session
        session.cwd = session.cwd or line.cwd
        if line.git_branch is not None or self._worktree_branch:
            conversation.branch = usage.branch_name(self._worktree_branch or line.git_branch)
        return conversation

    def _run(self, line: Line) -> Conversation:
        """Return the subagent run that the line belongs to, starting it if it is new."""
        agent_id = self._agent_id or line.agent_id
        # In version 1 the runs are interleaved in the parent's file, with no id of their own.
        run = self._runs.get(agent_id) if agent_id else self._run_of_record.get(line.parent_uuid)
        if run is None:
            name = agent_id or (line.uuid or "sidechain")[:8]
            session = Session(
                id=f"{self._session_id}_{name}",
                parent_id=self._session_id,
                relation="subagent",
                agent_type="compact" if name.startswith("acompact-") else None,
            )
            run = self._runs.setdefault(name, Conversation(session))
        if not agent_id and line.uuid:
            self._run_of_record[line.uuid] = run
        return run

    def _describe_agent(self, session_id: str, call: ToolCall) -> None:
        facts = {
            "parent_call": call.call_id,
            "agent_type": argument(call.input, "subagent_type"),
            "title": argument(call.input, "description"),
        }
        for name, value in facts.items():
            if value:
                self._note(session_id, name, value, "call", quoted=call.key)

    def _finish_main(self, main: Conversation) -> Session:
        session = self._finish(main)
        session.usage += usage.side_requests(self._folder, self._log)
        if self._inheritance and (planned_in := self._inheritance.planning_session()):
            self._note(session.id, "resumes", planned_in, "plan")
        self._tree.mark_undone(session.entries)
        session.aliases = self._tree.turn_ends()
        named = jsonl.sidecar(self._folder / "custom-title.json", shapes.CustomTitle, self._log)
        if named and named.title:
            self._note(session.id, "title", named.title, "sidecar", TitleRank.NAMED - 1)
        self._link_inline_runs(main)
        return session

    def _cost_at_fork(self) -> costs.CostState | None:
        if not (self._main and self._main.session.parent_id):
            return None
        copied = {key for key, request in self._main.requests.items() if request.inherited}
        return self._ancestors.cost_at_fork(self._main.session.parent_id, copied)

    def _link_inline_runs(self, main: Conversation) -> None:
        """Link each subagent run in this file to the call whose `prompt` it opens with."""
        calls = [call for call in main.calls.values() if call.category == "agent"]
        for run in self._runs.values():
            first = next(iter(run.entries.values()), None)
            brief = first.text if isinstance(first, Message) else None
            for call in calls:
                if (argument(call.input, "prompt") or "").strip() == brief:
                    self._describe_agent(run.session.id, call)
                    calls.remove(call)
                    break

    def _finish(self, conversation: Conversation) -> Session:
        session = conversation.finish_at(self._place.position)
        session.resume = ClaudeReader.resume_arguments(self._session_id)
        folder = self._folder
        for call in conversation.calls.values():
            tools.restore_spilled_output(call, folder, self._log)
        for agent_id, call in conversation.agent_calls.items():
            self._describe_agent(f"{self._session_id}_{agent_id}", call)
        if session.agent_type == "compact":  # its brief is Claude Code's own boilerplate
            self._note(session.id, "title", "Compaction", "helper")
        if self._agent_id:
            self._read_agent_meta(session)
            if session.cwd:
                session.cwd = layout.launch_folder(self._log.home_of(self._path), session.cwd)
        return session

    def _read_agent_meta(self, session: Session) -> None:
        path = self._path.with_name(f"{self._stem}.meta.json")
        if meta := jsonl.sidecar(path, shapes.AgentMeta, self._log):
            session.agent_type = meta.agent_type or session.agent_type
            if meta.parent_agent_id:
                session.parent_id = f"{self._session_id}_{meta.parent_agent_id}"
            for name, value in (("title", meta.description), ("parent_call", meta.tool_use_id)):
                if value:
                    self._note(session.id, name, value, "sidecar", rank=1)

    @property
    def _folder(self) -> Path:
        """The session's own folder, by the layout on disk and never by what the file says."""
        if self._above_subagents:
            return self._above_subagents
        flat_agent = self._agent_id and _UUID.fullmatch(self._id)
        return self._path.with_name(self._id if flat_agent else self._stem or self._path.name)
