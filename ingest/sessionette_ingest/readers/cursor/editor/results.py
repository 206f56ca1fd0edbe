"""Turns a tool's structured result into text."""

import json
from collections.abc import Iterator
from typing import Any

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.building import argument, block_text
from sessionette_ingest.readers.picking import at, objects, pick

_TEXTS = ("output", "contents", "resultForModel", "markdown", "content", "result")


def text_of(result: Any) -> str:
    """Return the text that a result stands for, or else its JSON."""
    if isinstance(result, str):
        return result
    if text := argument(result, *_TEXTS):
        is_wrapped = text is result.get("result")  # as an MCP server's answer is
        return (is_wrapped and block_text(jsonl.loads_or_text(text))) or text
    lines = [*_matches(result), *_code(result)]
    found = list(searched_folders(result).values())
    if found and all(each in ({"content": {}}, {"files": {}}) for each in found):
        return "No matches found"
    return "\n".join(lines) or (json.dumps(result, ensure_ascii=False) if result else "")


def searched_folders(result: Any) -> dict[str, Any]:
    """Return what a search found in each of the workspace's folders."""
    found = at(result, "success", "workspaceResults")
    return found if isinstance(found, dict) else {}


def _matches(result: Any) -> Iterator[str]:
    for found in searched_folders(result).values():
        yield from map(str, pick(list, found, "files", "files") or ())
        for file in objects(found, "content", "matches"):
            for match in objects(file, "matches"):
                mark = "-" if match.get("isContextLine") else ":"
                parts = file.get("file"), match.get("lineNumber"), match.get("content", "")
                yield mark.join(map(str, parts))


def _code(result: Any) -> Iterator[str]:
    for found in objects(result, "codeResults"):
        for name in ("relativeWorkspacePath", "contents"):
            if text := argument(found.get("codeBlock"), name):
                yield text
