"""The first pass: runs every detector over text, or over all of an archive's."""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import chain

from sessionette.sharing.redaction import (
    commands,
    fragments,
    identities,
    named,
    nearby,
    outputs,
    people,
    personal_numbers,
    programs,
    prose,
    requests,
    settings,
    tables,
    vendors,
)
from sessionette.sharing.redaction.findings import (
    CUSTOM,
    IDENTITIES,
    SEPARATOR,
    Call,
    CallRule,
    Finding,
    Rules,
)
from sessionette.sharing.redaction.spreading import Spreading
from sessionette_ingest.errors import UsageError

_CHUNK_BYTES = 1 << 20
_CALL_RULES: list[CallRule] = [outputs.in_call, people.in_call]
_OF_SECRETS = (
    vendors,
    named,
    requests,
    commands,
    programs,
    settings,
    prose,
    tables,
    outputs,
    fragments,
    nearby,
    personal_numbers,
)
# A tool's input is read twice: as JSON it has the names, and decoded it has the exact values.
_TEXTS = {
    "messages": "text",
    "tool_calls": "input input_text command output files workdir call_id",
    "tool_calls, json_each(patch) as hunks": "hunks.key hunks.value",
    "sessions": "id cwd",
    "_stated": "parent_id agent_type",
    "_annotations": "name value origin",
    "(select distinct branch, model from messages)": "branch model",
    "(select distinct branch, tool from tool_calls)": "branch tool",
    "(select distinct branch, model, tier from usage)": "branch model tier",
    "(select distinct branch from _copies)": "branch",
}


@dataclass(frozen=True)
class Policy:
    """What to remove besides credentials, and which values to leave alone."""

    identities: bool = True
    patterns: Sequence[str] = ()
    allowed: Sequence[str] = ()


class Detector:
    """Finds the values that a policy wants removed."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._spreading = Spreading()
        self._patterns = list(map(_compiled, policy.patterns))
        modules = (*_OF_SECRETS, identities, people) if policy.identities else _OF_SECRETS
        self._rules = Rules(rule for module in modules for rule in module.RULES)

    def in_archive(self, connection: sqlite3.Connection) -> list[Finding]:
        """Return the findings in all of an archive's text."""
        found = chain(
            identities.of_archive(connection),
            self._scan(_texts(connection)),
            (found for call in _calls(connection) for rule in _CALL_RULES for found in rule(call)),
        )
        return self._weighed(found, _texts(connection))

    def in_texts(self, texts: Iterable[bytes]) -> list[Finding]:
        """Return the findings in these texts."""
        texts = list(texts)
        return self._weighed(self._scan(texts), texts)

    def _weighed(self, found: Iterable[Finding], texts: Iterable[bytes]) -> list[Finding]:
        chunks = map(SEPARATOR.encode().join, _chunks(texts))
        return self._spreading.weigh(filter(self._should_remove, found), chunks)

    def _scan(self, texts: Iterable[bytes]) -> Iterator[Finding]:
        """Yield what the detectors find. They read large chunks, for speed."""
        for chunk in _chunks(texts):
            data = SEPARATOR.encode().join(chunk)
            found = [*self._rules.find(data), *vendors.by_kingfisher(data)]
            found += fragments.tails(data, found)
            found += fragments.encoded(data, self._rules.find)
            found += nearby.unnamed(data)
            found += personal_numbers.unlabelled(data)
            yield from dict.fromkeys([*found, *self._custom(chunk)])

    def _custom(self, chunk: list[bytes]) -> Iterator[Finding]:
        """Yield the matches of the user's patterns: the first group, or else the whole match."""
        for text in (text.decode(errors="replace") for text in chunk) if self._patterns else ():
            for match in (match for pattern in self._patterns for match in pattern.finditer(text)):
                start, end = match.span(1 if match.lastindex and match[1] else 0)
                in_word = text[max(start - 1, 0) : start].isalnum() or text[end : end + 1].isalnum()
                yield Finding(CUSTOM, text[start:end], in_words=in_word)

    def _should_remove(self, finding: Finding) -> bool:
        """Tell whether a finding is to be removed: it is neither blank nor allowed."""
        if finding.kind in IDENTITIES and not self._policy.identities:
            return False
        value = finding.value.lower()
        allowed = map(str.lower, self._policy.allowed)
        return bool(value.strip()) and not any(value == a or fnmatchcase(value, a) for a in allowed)


def check_patterns(patterns: Iterable[str]) -> None:
    """Raise `UsageError` for an invalid pattern, before the slow scan of a whole archive."""
    for pattern in patterns:
        _compiled(pattern)


def _compiled(pattern: str) -> re.Pattern[str]:
    try:
        return re.compile(pattern, re.MULTILINE)
    except re.error as error:
        raise UsageError(f"`{pattern}` is not a regular expression: {error}.") from error


def _texts(connection: sqlite3.Connection) -> Iterator[bytes]:
    for table, names in _TEXTS.items():
        columns = ", ".join(f"cast({name} as blob)" for name in names.split())
        for row in connection.execute(f"select {columns} from {table}"):
            yield from filter(None, row)


def _calls(connection: sqlite3.Connection) -> Iterator[Call]:
    rows = connection.execute("select tool, input, command, output from tool_calls")
    for tool, arguments, command, output in rows:
        yield Call(tool, json.loads(arguments or "null"), command or "", output or "")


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
