"""Takes apart what an `exec` program printed."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.codex import tools

_HEADER = re.compile(
    r"Script (?:completed|failed|terminated|running).*\n?(?:Wall time.*\n)?(?:Output:\n)?"
)
_ERROR = "Script error:\n"
_CUT_NOTICE = re.compile(r"(?:Warning: truncated output.*\n)?Total output lines: \d+\n\n")
# Cutting a long result can leave JSON that is no longer valid.
_CUT_RESULT = re.compile(r'\{"chunk_id":[^{}]{0,100}?"(exit_code|session_id)":(-?\d{1,10})')


class Result(NamedTuple):
    """What a command returned: with its exit code, or its process if it was still running."""

    output: str
    exit_code: int | None = None
    process: int | None = None


class Printout:
    """One output of a program: Codex's header, commands' results, other texts and an error."""

    def __init__(self, output: Any) -> None:
        first, *blocks = map(
            tools.output_text, output if isinstance(output, list) and output else [output]
        )
        header = _HEADER.match(first)
        self.header = header[0] if header else ""
        self.results: list[Result] = []
        self.texts: list[str] = []
        self.error = ""
        self.has_failed = self.header.startswith("Script failed")
        for block in (first[len(self.header) :], *blocks):
            if self.has_failed and _ERROR in block:
                block, _, self.error = block.rpartition(_ERROR)
            self._take(block)
        # Without a header it is a notice of progress, or says why the program never ended.
        self.is_final = bool(header) and not self.header.startswith("Script running")
        if not header and tools.is_failure(first):
            self.has_failed = self.is_final = True
            self.error, self.texts = first, self.texts[1:]

    def _take(self, block: str) -> None:
        notice = _CUT_NOTICE.match(block)
        text = block[notice.end() :] if notice else block
        parts = list(_parts(text))
        if len(parts) == 1 and parts[0] is text and '\n{"' in text and '"chunk_id":' in text:
            parts = [part for line in text.split("\n") for part in _parts(line)]
        self.results += (part for part in parts if isinstance(part, Result))
        rest = "\n".join(part for part in parts if isinstance(part, str))
        if rest.strip() not in ("", "{}"):  # a patch returns an empty object
            self.texts.append(rest)


def _parts(text: str) -> Iterator[Result | str]:
    """Yield the results in a text and the words around them, or else the text itself."""
    value = jsonl.loads_or_text(text) if text.startswith(("{", "[")) else None
    if isinstance(value, dict) and isinstance(value.get("content"), list):  # from an MCP tool
        yield tools.output_text(value["content"]) or text
    elif any(isinstance(part, Result) for part in _leaves(value)):
        yield from _leaves(value)
    elif cut := _CUT_RESULT.match(text):
        number = int(cut[2])
        yield Result(text, number) if cut[1] == "exit_code" else Result(text, process=number)
    else:
        yield text


def _leaves(value: Any) -> Iterator[Result | str]:
    waiting = [value]
    while waiting:
        match waiting.pop():
            case {"output": str(output), "exit_code": int(code)} if abs(code) < 2**40:
                yield Result(output, code)
            case {"output": str(output), "session_id": int(process)}:
                yield Result(output, process=process)
            case dict(members):
                waiting += reversed(members.values())
            case list(members):
                waiting += reversed(members)
            case str(words):
                yield words
