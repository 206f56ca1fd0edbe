"""What the folders around a file of Kimi CLI's say about its session."""

import re
from collections.abc import Iterator
from hashlib import md5
from pathlib import Path

from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.kimi import CLI_PROJECT, KimiReader, code_store, context
from sessionette_ingest.readers.kimi.conversation import Conversation, subagent_id
from sessionette_ingest.readers.kimi.shapes import CliIndex, CliState, ContextMessage
from sessionette_ingest.records import Annotation, Session, TitleRank


class Layout:
    """The place of a session's file, or of a subagent's in `subagents/<agent>/` below that."""

    def __init__(self, path: Path, log: ReadLog) -> None:
        self._log = log
        # The first releases kept a session in one file, `<session>.jsonl`.
        self.folder = path.with_suffix("") if inference.is_uuid(path.stem) else path.parent
        self.agent = self.folder.name if self.folder.parent.name == "subagents" else None
        root = self.folder.parent.parent if self.agent else self.folder
        project = re.fullmatch(CLI_PROJECT, root.parent.name)
        self.cwd = self._cwd(root, project[1]) if project else None
        self.root_id, self._resume = root.name, KimiReader.resume_arguments(root.name)
        if inference.is_uuid(root.name):
            if any(code_store().glob(f"*/ses_{root.name}")):
                self._resume = KimiReader.resume_arguments(f"ses_{root.name}")
        elif project:  # a name that the person chose can recur in another project
            self.root_id += f"_{project[1][:8]}"
        else:
            self.root_id, self._resume = inference.digest(log.head[-1:]), []
        name = "meta.json" if self.agent else "state.json"
        self._state = jsonl.sidecar(self.folder / name, CliState, log) or CliState()

    def conversation(self, agent: str | None, agent_type: str | None = None) -> Conversation:
        """Begin the conversation of a subagent, or of the main agent."""
        session = Session(id=self.root_id, cwd=self.cwd, resume=self._resume)
        if agent:
            session.id = subagent_id(self.root_id, agent)
            session.parent_id, session.relation = self.root_id, "subagent"
            session.agent_type = agent_type or self._state.subagent_type
        return Conversation(session, self.root_id)

    def title(self) -> Iterator[Annotation]:
        if title := self._state.custom_title:
            # Until it has generated one, it keeps the start of the first prompt here.
            rank = TitleRank.GENERATED if self._state.title_generated else TitleRank.SUMMARY
            yield Annotation(self.root_id, "title", title, "cli", rank)

    def has_own_log(self, agent: str) -> bool:
        """Tell whether a subagent has a log besides the events in its parent's."""
        own = self.folder / "subagents" / agent / "wire.jsonl"
        return agent.isalnum() and own.is_file()

    def summaries(self) -> list[str]:
        """List the compactions' summaries, oldest first. Each opens a copy of the context."""
        numbered = sorted(self.folder.glob("context_[0-9]*.jsonl"), key=_number)
        found: dict[str | None, None] = {}
        for file in map(self._log.consult, [*numbered, self.folder / "context.jsonl"]):
            if file.is_file():
                jsonl.read(
                    file,
                    ContextMessage,
                    lambda message, _: found.setdefault(context.summary_in(message)),
                    ReadLog(),
                )
        return list(filter(None, found))

    def _cwd(self, root: Path, digest: str) -> str | None:
        """Find the folder in `kimi.json`. That changes often, so it is watched only until then."""
        file = self._log.home_of(root).parent.parent.parent / "kimi.json"
        index = jsonl.sidecar(file, CliIndex, ReadLog()) or CliIndex()
        for folder in index.work_dirs:
            if _md5(folder.path) == digest:
                return folder.path
        if self._log.home_of(root) == root:
            self._log.consult(file, is_shared=True)
        return None


def _md5(text: str) -> str:
    return md5(text.encode(errors="replace"), usedforsecurity=False).hexdigest()


def _number(path: Path) -> tuple[int, str]:
    return len(path.name), path.name
