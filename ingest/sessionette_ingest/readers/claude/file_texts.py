"""What Claude Code's transcripts show of the text of files."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from sessionette_ingest import times
from sessionette_ingest.readers import file_texts, jsonl
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.file_texts import Excerpt, FileState

_LINE = re.compile(r" *(\d{1,9})(?:[→\t](.*))?")
_MOST_LINES = _LONGEST_LINE = 2000  # that Read gives without a word
_REMINDERS = re.compile(r"(?s)(?:\s*<system-reminder>.*?</system-reminder>)*\s*")
_CUT = re.compile(r"(?i)truncated|partial view")
_NOT_ONLY_OUTPUT = re.compile(
    r"<persisted-output>|(?:lines|characters) truncated\]|<system-reminder>|Shell cwd was reset"
    r"|\ACommand running in background|\A\(\w+ completed with no output\)"
)
_TELLING = (b'"originalFile"', b'"backupFileName"', b'"edited_text_file"')


def of_read(arguments: Any, output: str) -> Excerpt | None:
    """Return the lines that Read gave. It numbers the nothing after a final line feed too."""
    first, lines, rest = file_texts.numbered(output, _LINE)
    if not lines or max(map(len, lines)) >= _LONGEST_LINE:
        return None
    limit = arguments.get("limit") if isinstance(arguments, dict) else None
    most = limit if isinstance(limit, int) else _MOST_LINES
    is_cut = len(lines) >= most or not _REMINDERS.fullmatch(rest) or _CUT.search(rest)
    text = "\n".join(lines)
    return Excerpt(text, first, not is_cut, has_true_ending=text.endswith("\n"))


def of_command(output: str) -> Excerpt | None:
    """Return what a command printed, which Claude Code trims."""
    text = f"{output}\n"
    return None if _NOT_ONLY_OUTPUT.search(output) else Excerpt(text, has_true_ending=False)


def states(lines: Iterable[bytes], sidecar: Callable[[str], str | None]) -> Iterator[FileState]:
    """Yield the copies of files that edits and `/rewind` keep, and notices of outside changes."""
    seen: set[str] = set()  # each snapshot lists the earlier backups again
    for line in lines:
        if not any(word in line for word in _TELLING):
            continue
        match jsonl.loads_or_text(line.decode(errors="replace")):
            case {
                "toolUseResult": dict(result),
                "message": {"content": [{"tool_use_id": str(id)}]},
            }:
                yield from _of_edit(result, id)
            case {"attachment": {"type": "edited_text_file", "filename": str(path)}, **record}:
                when = times.timestamp(argument(record, "timestamp"))
                yield FileState(doubt="it was changed outside the agent", path=path, timestamp=when)
            case {"snapshot": {"trackedFileBackups": dict(backups)}}:
                for path, backup in backups.items():
                    if (name := argument(backup, "backupFileName")) and name not in seen:
                        seen.add(name)
                        when = times.timestamp(argument(backup, "backupTime"))
                        yield FileState(sidecar(name), path=path, timestamp=when)


def _of_edit(result: dict[str, Any], call_id: str) -> Iterator[FileState]:
    if before := argument(result, "originalFile"):
        yield FileState(before, call_id=call_id)
    if result.get("userModified"):
        yield FileState(doubt="the person modified the edit", call_id=call_id, is_after=True)
    elif written := argument(result, "content"):
        yield FileState(written, call_id=call_id, is_after=True)
