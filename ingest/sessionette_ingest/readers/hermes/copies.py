"""Drops the messages that Hermes stores a second time.

A compaction writes the first few messages again, then its summary, then the last few. A fork
writes its parent's again. Nothing marks a copy, so it is known by its place and its content.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from sessionette_ingest.readers.hermes.shapes import Row

SUMMARY = ("[CONTEXT COMPACTION", "[CONTEXT SUMMARY]")
TASK_LIST = "[Your active task list"
_SUMMARY_END = re.compile(r"\s*--- END OF CONTEXT SUMMARY[^\n]*---\s*")
_SUMMARY_LAST = re.compile(
    r"(?s)\[PRIOR CONTEXT[^\n]*\n(.*?)\s*\[END OF PRIOR CONTEXT[^\n]*\s*(.*)"
)
_COMPACTION_NOTE = re.compile(r"(?s)\s*\[(?:Note: Some earlier conv|Your active task list).*")
_MOST_HEAD_ROWS = 20


def without_copies(rows: Iterable[Row], earlier: Sequence[Row] = ()) -> list[Row]:
    """Return the rows that are new, given those of the session that these continue, if any."""
    kept: list[Row] = []
    said = [_identity(row) for row in earlier if _is_said(row) and not row.is_undone]
    pending = list(_summaries_apart(rows))
    copies: set[int] = set()
    for number, row in enumerate(pending):
        if row.text.startswith(SUMMARY):
            head = _repeated_head(said, kept)
            del kept[len(kept) - head :], said[len(said) - head :]
            later = [n for n in range(number + 1, len(pending)) if _is_said(pending[n])]
            copies = set(later[: _overlap(said, [_identity(pending[n]) for n in later])])
        if number not in copies:
            kept.append(row)
            if _is_said(row) and not row.is_undone:
                said.append(_identity(row))
    return kept


def inherited(rows: Sequence[Row], parents: Sequence[Row]) -> int:
    """Count the first rows of a fork that repeat its parent's. A summary has no fixed place."""
    summaries = {row.text for row in parents if not _is_said(row)}
    remaining = map(_identity, parents)
    for number, row in enumerate(rows):
        if not (_identity(row) in remaining if _is_said(row) else row.text in summaries):
            return number
    return len(rows)


def _summaries_apart(rows: Iterable[Row]) -> Iterator[Row]:
    """Split off a summary that shares a row with a message, as it does to keep roles in turn."""
    for row in rows:
        text = row.text
        if merged := _SUMMARY_LAST.match(text):
            summary, rest = _SUMMARY_END.sub("", merged[2]), merged[1]
        elif text.startswith(SUMMARY) and row.role != "tool":
            summary, rest, *_ = [*_SUMMARY_END.split(text, maxsplit=1), ""]
        else:
            yield row
            continue
        yield replace(row, content=summary, tool_calls=None, reasoning=None, reasoning_content=None)
        if rest or row.calls:
            yield replace(row, content=rest)


def _is_said(row: Row) -> bool:
    is_turn = row.role in ("user", "assistant", "tool")
    return is_turn and not row.text.startswith((*SUMMARY, TASK_LIST))


def _identity(row: Row) -> str:
    """Return what a copy has in common with its original. Arguments and results may be cut."""
    if row.role == "tool":
        return f"tool {row.tool_call_id}"
    calls = [(call.get("id"), call.get("name")) for call in row.calls]
    return f"{row.role} {calls or _COMPACTION_NOTE.sub('', row.text).strip()}"


def _repeated_head(said: Sequence[str], kept: Sequence[Row]) -> int:
    """Count the last rows kept that only repeat the conversation's first."""
    for count in range(min(len(said) // 2, len(kept), _MOST_HEAD_ROWS), 0, -1):
        if said[:count] == said[-count:] == [_identity(row) for row in kept[-count:]]:
            return count
    return 0


def _overlap(before: Sequence[str], after: Sequence[str]) -> int:
    """Count the most items that both end `before` and begin `after`."""
    counts = range(min(len(before), len(after)), 0, -1)
    return next((n for n in counts if before[-n] == after[0] and before[-n:] == after[:n]), 0)
