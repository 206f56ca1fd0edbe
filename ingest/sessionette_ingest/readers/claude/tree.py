"""What the `parentUuid` tree of a session says: which turns were rewound, and where turns end."""

from bisect import bisect_right
from collections.abc import Sequence

from sessionette_ingest.readers.claude.shapes import Body, Line
from sessionette_ingest.records import Message, ToolCall


class Tree:
    """The records of a main conversation, linked by their parents."""

    def __init__(self) -> None:
        self._positions: dict[str, int] = {}
        self._caveats: set[str] = set()  # one can be the parent of prompts that were all kept
        self._prompt_after: dict[str, str] = {}
        self._rewinds: list[tuple[int, int]] = []
        self._root_prompts: dict[str | None, str] = {}  # by session id; a file can hold several
        self._is_linked = False  # in an export without parents, every prompt looks like a root
        self._chosen_tip: str | None = None
        self._latest: dict[str | None, str] = {}  # by record type, in the current turn
        self._turn_ends: list[str] = []

    def __contains__(self, uuid: str) -> bool:
        return uuid in self._positions

    def add(self, uuid: str, line: Line, position: int, is_prompt: bool) -> None:
        """Take the next record. `is_prompt` says that it holds something typed."""
        self._positions.setdefault(uuid, position)
        if line.is_meta:
            self._caveats.add(uuid)
        if is_prompt or line.subtype == "compact_boundary":
            self._turn_ends += self._latest.values()
            self._latest.clear()
        if is_prompt:
            self._begin_turn(uuid, line)
        if _starts_afresh(line):
            self._root_prompts.clear()
        self._is_linked = self._is_linked or bool(line.parent_uuid)
        self._latest[line.type] = uuid

    def _begin_turn(self, uuid: str, line: Line) -> None:
        """Record a rewind if an earlier prompt has the same parent as this one.

        Parallel calls fork the tree all the time, so only a second prompt means a rewind.
        """
        self._chosen_tip = None
        earlier, parent = uuid, line.parent_uuid
        if not parent:
            if self._is_linked and not _starts_afresh(line):
                earlier = self._root_prompts.get(line.session_id, uuid)
            self._root_prompts[line.session_id] = uuid
        elif parent not in self._caveats:
            earlier = self._prompt_after.get(parent, uuid)
            self._prompt_after[parent] = uuid
        if earlier != uuid:
            self._rewinds.append((self._positions[earlier], self._positions[uuid]))

    def choose_tip(self, uuid: str) -> None:
        """Note that the person rewound to this record, and has typed nothing since."""
        self._chosen_tip = uuid

    def mark_undone(self, entries: Sequence[Message | ToolCall]) -> None:
        """Mark the entries of rewound turns as undone. They must be in order of position."""
        rewinds = list(self._rewinds)
        if entries and (dropped := self._prompt_after.get(self._chosen_tip or "")):
            rewinds.append((self._positions[dropped], entries[-1].position + 1))
        for start, end in rewinds:
            first = bisect_right(entries, start - 1, key=lambda entry: entry.position)
            last = bisect_right(entries, end - 1, key=lambda entry: entry.position)
            for entry in entries[first:last]:
                entry.undone = True

    def turn_ends(self) -> list[str]:
        """Return the uuids that another file's `summary` can name as the leaf of this session."""
        return [*self._turn_ends, *self._latest.values()]


def _starts_afresh(line: Line) -> bool:
    """Tell whether the record is a compaction or `/clear`: a new root that undoes nothing."""
    if line.subtype == "compact_boundary" or line.is_compact_summary:
        return True
    content = line.message.content if isinstance(line.message, Body) else line.content
    return isinstance(content, str) and "<command-name>/clear<" in content
