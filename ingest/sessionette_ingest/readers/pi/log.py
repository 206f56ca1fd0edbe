"""Reads one session log: its header, and what each entry means."""

from collections.abc import Callable, Iterator
from pathlib import Path

from sessionette_ingest import paths, times
from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.pi import PiReader, shapes, subagents
from sessionette_ingest.readers.pi.conversation import Conversation, text_of
from sessionette_ingest.readers.pi.shapes import Body, Entry
from sessionette_ingest.readers.pi.tree import Tree
from sessionette_ingest.records import Annotation, Record, Session, TitleRank


def read_log(path: Path, log: ReadLog) -> Iterator[Record]:
    """Return the session in a log, and its title."""
    session_log = SessionLog(path, log)
    jsonl.read(path, Entry, session_log.take, log)
    return session_log.records()


def _id_in_name(path: str) -> str:
    name = "".join(paths.segments(path)[-1:]).removesuffix(".jsonl")
    started, _, own_id = name.partition("_")
    return inference.unique_id(own_id, started) if own_id else name


class SessionLog:
    """One log being read. It passes each entry to its handler."""

    conversation_type = Conversation
    ignored_types = shapes.IGNORED_TYPES
    newest_format: int | None = shapes.NEWEST_FORMAT

    def __init__(self, path: Path, log: ReadLog) -> None:
        self._log = log
        self._header = Entry()
        self._tree = Tree()
        self._made_by: dict[str, int] = {}  # the index in the tree behind each of our entries
        self._lasting_ids: bool | None = None
        self._title: str | None = None
        conversation = self._conversation = self.conversation_type(
            Session(id=_id_in_name(path.name))
        )
        if lineage := subagents.lineage(path.parts):
            session = conversation.session
            session.parent_id = subagents.parent_id(path, lineage, log)
            session.relation, session.aliases = "subagent", [lineage.alias]
            session.resume = PiReader.resume_arguments(lineage.root)
        self._handlers: dict[str, Callable[[Body], None]] = {
            "message/user": conversation.user,
            "message/assistant": conversation.assistant,
            "message/toolResult": conversation.result,
            "message/bashExecution": conversation.shell_escape,
            "message/system": conversation.system_prompt,
            "message/custom": conversation.injected,
            "message/hookMessage": conversation.injected,  # `custom` before format 3
            "message/compactionSummary": conversation.summary,
            "message/branchSummary": conversation.summary,
            "custom_message": conversation.injected,
            "compaction": conversation.summary,
            "branch_summary": conversation.summary,
        }

    def take(self, entry: Entry, place: Place) -> None:
        if entry.type == "session":
            if not self._header.id:
                self._take_header(entry)
            return
        conversation, body = self._conversation, entry.message or entry
        kind = f"message/{body.role}" if entry.type == "message" else str(entry.type)
        # An old fork gave its copies new entry times, but left each message's own.
        created = times.timestamp(body.timestamp) or times.timestamp(entry.timestamp)
        started = times.timestamp(self._header.timestamp)
        conversation.place, conversation.key = place, self._key(entry, body, created)
        conversation.timestamp = times.timestamp(entry.timestamp) or created
        is_fork = self._header.parent_session or self._header.branched_from
        conversation.inherited = bool(is_fork and created and started and created < started)
        conversation.made = []
        if handler := self._handlers.get(kind):
            handler(body)
        elif kind == "model_change":
            conversation.model = entry.model_id
        elif kind == "session_info":
            self._title = self._title if conversation.inherited else entry.name
        elif kind != "usage" and kind not in self.ignored_types:
            self._log.unknown_types[kind] += 1
            if not entry.id:
                return
        if body.usage:
            conversation.count(body.usage, body.model)
        index = self._tree.add(entry)
        for key in conversation.made:
            self._made_by.setdefault(key, index)

    def records(self) -> Iterator[Record]:
        session, branch = self._conversation.finish(), self._tree.current_branch()
        for entry in session.entries:
            entry.undone = self._made_by[entry.key] not in branch
        self._conversation.set_aside_unplaced(self._conversation.place.position)
        yield session
        yield from self._conversation.facts
        if self._title:
            yield Annotation(session.id, "title", self._title, "name", TitleRank.RENAMED)

    def _key(self, entry: Entry, body: Body, created: str | None) -> str:
        """Return a key for the entry that survives a fork or a migration.

        A fork copies ids, but eight hex digits are not unique without the time. Format 1 has no
        ids, and is given random ones when it is migrated, so its entries go by their content. Such
        a history stays recognisable: its header holds the settings, and it opens with a prompt,
        where a later one opens with entries for the settings.
        """
        if self._lasting_ids is None:
            self._lasting_ids = body.role != "user" and not self._header.thinking_level
        if self._lasting_ids and entry.id and created:
            return f"{created}:{entry.id}"
        blocks = body.content if isinstance(body.content, list) else []
        names = (body.tool_call_id, *(block.id for block in blocks))
        content = inference.digest(text_of(body), body.summary, body.command, *names)
        moment = created or f"{self._conversation.session.id}:{self._conversation.place.position}"
        return f"{moment}:{content}"

    def _take_header(self, header: Entry) -> None:
        self._header, session = header, self._conversation.session
        self._conversation.model = header.model_id
        session.cwd = header.cwd
        if header.id:
            session.id = inference.unique_id(header.id, times.timestamp(header.timestamp))
            session.resume = session.resume or PiReader.resume_arguments(header.id)
        parent_file = header.parent_session or header.branched_from
        if parent_file and not session.relation:
            session.parent_id, session.relation = _id_in_name(parent_file), "fork"
        if self.newest_format and (header.version or 0) > self.newest_format:
            self._log.problems.append(
                f"format {header.version} is newer than this release knows; "
                f"it was read as format {self.newest_format}"
            )
