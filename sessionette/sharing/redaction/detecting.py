"""The first pass: runs every detector over text, or over all of an archive's."""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from sessionette.sharing.redaction import commands, identities, named, requests, vendors
from sessionette.sharing.redaction.findings import CUSTOM, SEPARATOR, Finding, Rules
from sessionette_ingest.errors import UsageError

_CHUNK_BYTES = 1 << 20
# A tool's input is read twice: as JSON it has the names, and decoded it has the exact values.
_TEXTS = {
    "messages": "text",
    "tool_calls": "input input_text command output",
    "sessions": "id cwd agent_type",
    "_annotations": "value origin",
    "_session_branches": "branch",
    "_session_tools": "tool",
    "_session_models": "model",
}


@dataclass(frozen=True)
class Policy:
    """What counts, besides credentials."""

    identities: bool = True
    patterns: Sequence[str] = ()
    allowed: Sequence[str] = ()


class Detector:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._patterns = list(map(_compiled, policy.patterns))
        personal = identities.RULES if policy.identities else []
        self._rules = Rules(
            [*vendors.RULES, *named.RULES, *requests.RULES, *commands.RULES, *personal]
        )

    def in_archive(self, connection: sqlite3.Connection) -> Iterator[Finding]:
        if self._policy.identities:
            yield from filter(self._counts, identities.of_archive(connection))
        for table, names in _TEXTS.items():
            columns = ", ".join(f"cast({name} as blob)" for name in names.split())
            rows = connection.execute(f"select {columns} from {table}")
            yield from self.in_texts(text for row in rows for text in row if text)

    def in_texts(self, texts: Iterable[bytes]) -> Iterator[Finding]:
        for chunk in _chunks(texts):
            data = SEPARATOR.encode().join(chunk)
            found = [*self._rules.find(data), *vendors.by_kingfisher(data), *self._custom(chunk)]
            yield from filter(self._counts, dict.fromkeys(found))

    def _custom(self, chunk: list[bytes]) -> Iterator[Finding]:
        """A pattern's first group, if it has one, is the part to remove."""
        for text in (text.decode(errors="replace") for text in chunk) if self._patterns else ():
            for match in (match for pattern in self._patterns for match in pattern.finditer(text)):
                start, end = match.span(1 if match.lastindex and match[1] else 0)
                in_word = text[max(start - 1, 0) : start].isalnum() or text[end : end + 1].isalnum()
                yield Finding(CUSTOM, text[start:end], in_words=in_word)

    def _counts(self, finding: Finding) -> bool:
        value = finding.value.lower()
        allowed = map(str.lower, self._policy.allowed)
        return bool(value.strip()) and not any(value == a or fnmatchcase(value, a) for a in allowed)


def check_patterns(patterns: Iterable[str]) -> None:
    """A redaction reads the whole archive, so a mistake is better met before one."""
    for pattern in patterns:
        _compiled(pattern)


def _compiled(pattern: str) -> re.Pattern[str]:
    try:
        return re.compile(pattern, re.MULTILINE)
    except re.error as error:
        raise UsageError(f"`{pattern}` is not a regular expression: {error}.") from error


def _chunks(texts: Iterable[bytes]) -> Iterator[list[bytes]]:
    chunk: list[bytes] = []
    size = 0
    for text in texts:
        chunk.append(text)
        size += len(text)
        if size >= _CHUNK_BYTES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
