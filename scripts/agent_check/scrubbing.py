"""Takes the vendors' prose, and all that names this machine, out of an agent's files."""

import getpass
import hashlib
import json
import platform
import re
import socket
from pathlib import Path
from typing import Any

from agent_check.expectation import Expectation

NEUTRAL_HOME = "/home/someone"
_NEUTRAL_PROJECT = "/projects/shop"

# Tool lists and system prompts are made of many short strings, so they are known by their keys.
_PROSE_KEYS = {"tools", "toolsAdded", "system", "systemPrompt", "sections", "addedLines"}
# Readers know an agent's notices by their words, so a short one stays and a long one's start.
_LONGEST_NOTICE_WORDS = 20
_OPENING = re.compile(r"\s*(?:\S+\s+){8}")
_CLOSING_TAG = re.compile(r"\n?</[\w -]+>\s*$")


class Scrubber:
    def __init__(self, expected: Expectation, home: Path, project: Path, scratch: Path) -> None:
        self._renames = {
            str(home): NEUTRAL_HOME,
            **dict(zip(_spellings(str(project)), _spellings(_NEUTRAL_PROJECT), strict=True)),
            str(scratch): "/scratch",
            platform.release(): "1.0.0",
        }
        # JSON inside a tool's result is not always whole enough to parse.
        self._quoted_host = re.compile(rf'(?<="){re.escape(socket.gethostname())}(?=\\*")')
        self._names = {getpass.getuser(): "someone"}
        self._own_phrases = [self.neutral(phrase) for phrase in _phrases_of(expected)]
        self._own_lines = {
            line for command in expected.commands for line in command.output.splitlines()
        }

    def neutral(self, text: str) -> str:
        """Replaces this machine's paths and name."""
        for real, neutral in self._renames.items():
            text = text.replace(real, neutral)
        return self._quoted_host.sub("some-host", text)

    def document(self, text: str) -> str:
        """Scrubs JSON or JSON Lines, and only renames in anything else."""
        text = self.neutral(text)
        for parts in ([text], text.split("\n")):
            try:
                return "\n".join(self._json(part) if part else "" for part in parts)
            except ValueError:
                continue
        return text

    def cell(self, column: str, value: Any) -> Any:
        """Scrubs a value of a database."""
        if not isinstance(value, str):
            return value
        if column == "content":
            return self._text(self.neutral(value))
        return "" if column == "system_prompt" else self.document(value)

    def _json(self, text: str) -> str:
        record = json.loads(text)
        scrubbed = self._value(record)
        if scrubbed == record:
            return text
        return json.dumps(scrubbed, separators=(",", ":"), ensure_ascii=False)

    def _value(self, value: Any, key: str = "") -> Any:
        match value:
            case str() | list() | dict() if key in _PROSE_KEYS:
                return type(value)()
            case str() if key == "description" and _OPENING.match(value):
                return ""
            case dict():
                return {name: self._value(item, name) for name, item in value.items()}
            case list():
                return [self._value(item) for item in value]
            case str():
                return self._names.get(value) or self._text(value)
            case _:
                return value

    def _text(self, text: str) -> str:
        if text.startswith(("{", "[")):
            try:
                return self._json(text)
            except ValueError:
                pass
        if not self._is_own(text):
            return _shortened(text)
        return "\n".join(
            line if self._is_own(line) or NEUTRAL_HOME in line else _shortened(line)
            for line in text.split("\n")
        )

    def _is_own(self, text: str) -> bool:
        """Says whether the text holds something that the scenario typed, said or printed."""
        if any(phrase in text for phrase in self._own_phrases):
            return True
        return not self._own_lines.isdisjoint(text.split("\n"))


def _shortened(text: str) -> str:
    opening = _OPENING.match(text)
    if not opening or len(text.split()) <= _LONGEST_NOTICE_WORDS:
        return text
    closing = _CLOSING_TAG.search(text)
    return f"{opening[0]}[removed]{closing[0] if closing else ''}"


def _spellings(project: str) -> list[str]:
    """Lists the ways in which agents name a project's folder in their stores."""
    return [
        project.lstrip("/"),
        project.replace("/", "-"),
        re.sub(r"[^A-Za-z0-9]", "-", project),
        hashlib.md5(project.encode(), usedforsecurity=False).hexdigest(),
        hashlib.sha256(project.encode()).hexdigest(),
    ]


def _phrases_of(expected: Expectation) -> list[str]:
    phrases = [*expected.edited_files, *expected.summaries, *expected.provider_errors]
    for conversation in expected.conversations:
        phrases += conversation.prompts + conversation.replies
    for subagent in expected.subagents:
        phrases += filter(None, [subagent.brief, subagent.reply])
    for command in expected.commands:
        phrases += [command.line, command.output.partition("\n")[0]]
    # A system prompt may well name a slash command.
    return [phrase for phrase in phrases if not re.fullmatch(r"/\w+", phrase)]
