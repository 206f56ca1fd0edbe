"""The shape of a search result, which is the same in the terminal, on the web and in Python."""

from itertools import pairwise
from typing import Any

import msgspec
from msgspec import Struct

from sessionette.formatting import plural

NO_GOOD_MATCH = "No good match; nearest:"


class Hit(Struct, kw_only=True):
    """A message, call or title that matched. In a subagent, `session_id` is the subagent's."""

    session_id: str
    seq: int | None  # None for a title or summary
    kind: str  # a message's kind, `tool_call` or `title`
    tool: str | None
    agent_type: str | None  # set if, and only if, it is in a subagent
    timestamp: str | None
    path: str | None
    line: int | None
    field: str  # the column that the excerpt is from
    excerpt: str
    highlights: list[tuple[int, int]]  # start and end of each match in the excerpt
    by_meaning: bool = False  # found by its vector, not by its words
    reason: str | None = None  # what it did for the commit, pull request or line that was sought

    @property
    def label(self) -> str:
        """Where it matched, in words."""
        place = self.kind if self.seq is not None else self.field.replace("_", " ")
        if self.tool:
            place = f"{self.tool} {'output' if self.field == 'output' else 'input'}"
        place += ", by meaning" * self.by_meaning
        if self.reason:
            place = f"{self.tool or place} ({self.reason})"
        return f"{self.agent_type} › {place}" if self.agent_type else place

    @property
    def matched_text(self) -> str | None:
        """The longest match, as the transcript spells it."""
        return max((text for text, matched in self.pieces() if matched), key=len, default=None)

    def pieces(self) -> list[tuple[str, bool]]:
        """Split the excerpt into runs of text, each paired with whether it matched."""
        cuts = [0, *(edge for span in self.highlights for edge in span), len(self.excerpt)]
        return [(self.excerpt[a:b], n % 2 == 1) for n, (a, b) in enumerate(pairwise(cuts)) if a < b]


class SessionResult(Struct, kw_only=True):
    """A session that a search found, with its best hits."""

    session_id: str
    title: str | None
    source: str
    host: str | None
    workspace: str | None
    branch: str | None
    model: str | None
    relation: str | None
    cwd: str | None
    started_at: str | None
    ended_at: str | None
    prompt_count: int
    tool_call_count: int
    resume_command: str | None
    path: str | None
    prompts_only: bool  # its transcript is missing, and only what was typed is known
    notes: dict[str, str]  # from side stores, such as a work item's phase
    resume_note: str | None = None  # what stands in the way of resuming it, if anything does
    score: float | None = None
    hit_count: int = 0
    hits: list[Hit] = []


class FacetValue(Struct):
    """A value to filter by, and the number of results that have it."""

    value: str
    count: int


class SearchResults(Struct, kw_only=True):
    """One page of results, with an account of how the search was carried out."""

    query: str
    plan: dict[str, Any]
    total: int
    next: int | None  # the offset of the next page
    searched: dict[str, int]  # sessions that the filters allow, subagents included, by source
    corrections: dict[str, str]
    cut: int  # what `total` leaves out: weak matches or, without words, stray subagents
    capped: bool  # so many rows matched that excerpts were chosen among each session's best few
    sampled: bool  # always false, as every matching row is counted
    fallback: str | None  # why a hybrid search went by words alone
    not_embedded: int  # sessions that a search by meaning could not see
    facets: dict[str, list[FacetValue]]
    results: list[SessionResult]
    offset: int = 0
    only_cut: bool = False  # the results are those that the search would cut
    absent: list[str] = []  # the terms that occur nowhere in the text that was searched
    as_typed: int = 0  # how many sessions hold a pasted text as it was typed; they come first
    partly_embedded: int = 0  # sessions of which it saw only some, such as the outline
    weak: bool = False  # none of the results is a good match: they are only the nearest
    warnings: list[str] = []  # such as that some transcripts are not in the archive yet

    def as_json(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self))

    def notes(self) -> list[str]:
        """Return sentences that tell a person how the search was carried out."""
        notes = [f"Found no “{a}”, so searched for “{b}”." for a, b in self.corrections.items()]
        if reference := self.plan["reference"]:
            notes.append(f"Understood as {reference}. Matches of the text are included.")
        if self.as_typed:
            holders = plural(self.as_typed, "session holds", "sessions hold")
            notes.append(f"{holders} this text as typed; any others match its words.")
        notes += reading_notes(self.plan)
        if self.fallback:
            notes.append(f"Searched by words alone. {self.fallback}")
        if self.not_embedded:
            sessions = plural(self.not_embedded, "session")
            notes.append(
                f"Only words can find the {sessions} that `sessionette embed` has yet to do."
            )
        if self.partly_embedded:
            sessions = plural(self.partly_embedded, "session")
            notes.append(f"Meaning covers {sessions} only in part, until `sessionette embed` ends.")
        if self.cut and self.plan["terms"]:
            notes.append(f"Cut {plural(self.cut, 'weak match', 'weak matches')} from the end.")
        elif self.cut:
            runs = plural(self.cut, "subagent run")
            notes.append(f"Left out {runs} whose parent is missing; is:subagent lists them.")
        if self.only_cut and self.total and self.plan["terms"]:
            notes.append("These are weak matches, which a search normally cuts.")
        if self.offset >= self.total > 0:
            notes.append(f"An offset of {self.offset:,} is past the last result.")
        if self.weak and self.results:  # last, since it introduces them
            notes.append(NO_GOOD_MATCH)
        return notes


def reading_notes(plan: dict[str, Any]) -> list[str]:
    """Return a sentence for each way in which a query was not taken at its word."""
    notes = []
    if meaning := plan["other_reading"]:
        notes.append(f"Read as text. Add as:query to read it as a query ({meaning}).")
    if fault := plan["fault"]:
        notes.append(f"Read as text, since it is no valid query. {fault}")
    if phrase := plan["outside"]:
        notes.append(f"No good match in “{phrase}”, so searched other dates too.")
    return notes
