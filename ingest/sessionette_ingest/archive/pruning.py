"""Keeps the fuller text when a transcript is rewritten with less, as pruning tools do."""

import re
from collections.abc import Mapping
from typing import Any

from sessionette_ingest.records import Completeness

Content = Mapping[str, Any]  # a row's `content` columns, by name

# A stand-in or a redacted row gives way to the real one, however short that is.
PROTECTED_GRADES = (Completeness.UNFINISHED, Completeness.PREVIEW, Completeness.WHOLE)

_OPENING_BYTES = 8
_INPUT_COLUMNS = ("command", "program", "file_path", "files", "input", "input_text")
_DETAILS = ("patch", "workdir")  # which older readers and pruned transcripts lack
# What is left in place of the text, such as `[Old tool result content cleared]`.
_PLACEHOLDER = re.compile(
    rb"(?i)\s*[\[<(][^\n]{0,100}?\b(?:cleared|compacted|elided|omitted|pruned|redacted|removed"
    rb"|stripped|trimmed|truncated)\b[^\n]{0,100}[\]>)]\s*"
)


def fuller(
    stored: Content, grade: int, offered: Content, is_correction: bool, lacks_output: bool
) -> Content:
    """Return `offered`, with the stored text wherever it has lost some.

    A shorter text is no loss if it corrects an older reader's, or replaces a mere preview. But a
    read that `lacks_output` may itself offer a preview, so it corrects no output.
    """
    if stored.get("kind") == "note":  # a document, which its author may shorten
        return offered

    def has_lost(column: str, may_shrink: bool) -> bool:
        old, new = size(stored.get(column)), size(offered.get(column))
        return new < old and not (new and may_shrink)

    if has_lost("text", is_correction or _is_reworded_prompt(stored, offered)):
        return stored
    may_shrink = (is_correction and not lacks_output) or grade == Completeness.PREVIEW
    if grade > Completeness.UNFINISHED and has_lost("output", may_shrink):
        return stored
    if has_lost("input_text", is_correction):
        return {**offered, **{column: stored[column] for column in _INPUT_COLUMNS}}
    return offered


def with_details(best: Content, stored: Content, offered: Content) -> Content:
    """Return `best`, with each detail of a call that it lacks and either version has."""
    found = {
        column: value
        for column in _DETAILS
        if not best.get(column) and (value := stored.get(column) or offered.get(column))
    }
    return {**best, **found} if found else best


def size_of(content: Content) -> int:
    """Count the bytes of a message's text or a call's output."""
    return size(content.get("text") or content.get("output"))


def size(text: bytes | None) -> int:
    """Count the bytes of a text. A placeholder has none."""
    return 0 if not text or _PLACEHOLDER.fullmatch(text) else len(text)


def _is_reworded_prompt(stored: Content, offered: Content) -> bool:
    """Tell whether a person has put other words in place of theirs, which no pruning tool does."""
    old, new = stored.get("text") or b"", offered.get("text") or b""
    has_other_words = old[:_OPENING_BYTES] != new[:_OPENING_BYTES] and new not in old
    return stored.get("kind") == "prompt" and has_other_words and 2 * len(new) > len(old)
