"""Reads one session's entries, from a file or from rows, as Pi's with OpenClaw's additions."""

import json
from collections.abc import Iterator
from pathlib import Path

import msgspec

from sessionette_ingest.readers import inference
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.openclaw import OpenClawReader
from sessionette_ingest.readers.openclaw.conversation import OpenClawConversation
from sessionette_ingest.readers.pi.conversation import text_of
from sessionette_ingest.readers.pi.log import SessionLog
from sessionette_ingest.readers.pi.shapes import IGNORED_TYPES, Entry
from sessionette_ingest.records import Record


class Listing(msgspec.Struct, kw_only=True):
    """What OpenClaw's list of sessions says of one."""

    key: str | None = None  # its name for a chat, which outlasts the chat's sessions
    is_current: bool = False
    parent_id: str | None = None  # of the session that spawned it


class OpenClawLog(SessionLog):
    """One session being read."""

    conversation_type = OpenClawConversation
    ignored_types = IGNORED_TYPES | {"reset"}
    newest_format = None  # it numbers formats in its own way

    def __init__(self, name: str, listing: Listing, log: ReadLog) -> None:
        super().__init__(Path(name), log)
        self._listing = listing
        self._latest_id: str | None = None
        self._originals: dict[str, str] = {}  # the id of the first entry with each message
        self._copies: dict[str | None, str] = {}  # the id of the original, by that of its copy
        if listing.key and listing.parent_id:
            session = self._conversation.session
            session.parent_id, session.relation = listing.parent_id, "subagent"
            session.aliases = [listing.key]

    def take(self, entry: Entry, place: Place) -> None:
        if entry.type == "leaf":  # it makes an earlier entry the last of the current branch
            self._go_back(entry.id, self._copies.get(entry.target_id, entry.target_id))
        elif original := self._original_of(entry):
            self._go_back(entry.id, original)
        else:
            if entry.type != "session":
                # What the gateway appends may name no parent, and begins no new branch.
                parent = self._copies.get(entry.parent_id, entry.parent_id)
                is_aside = entry.append_mode == "side"
                entry.parent_id = self._latest_id if is_aside else parent or self._latest_id
                self._latest_id = entry.id or self._latest_id
            super().take(entry, place)

    def take_row(self, text: str | bytes, number: int) -> None:
        """Take an entry that a database holds as JSON. A bad one costs only itself."""
        try:
            self.take(msgspec.convert(json.loads(text), Entry), Place(None, number))
        except (ValueError, RecursionError) as error:
            self._log.bad_line(None, f"{self._conversation.session.id}, row {number}: {error}")

    def records(self) -> Iterator[Record]:
        key = self._listing.key if self._listing.is_current else None
        self._conversation.session.resume = OpenClawReader.resume_arguments(key) if key else []
        return super().records()

    def _go_back(self, own_id: str | None, target: str | None) -> None:
        self._tree.add(Entry(id=own_id, parent_id=target))
        self._latest_id = own_id

    def _original_of(self, entry: Entry) -> str | None:
        """Return the id of an earlier entry with the same message, if there is one.

        To shorten an old result, it appends a copy of that and all later messages as a new branch.
        """
        body = entry.message
        if not (body and body.timestamp and entry.id):
            return None
        blocks = body.content if isinstance(body.content, list) else []
        words = body.tool_call_id or (text_of(body), [(b.id, b.thinking) for b in blocks])
        name = inference.digest(body.role, body.timestamp, words)
        original = self._originals.setdefault(name, entry.id)
        return self._copies.setdefault(entry.id, original) if original != entry.id else None
