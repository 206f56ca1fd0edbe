"""Finds the whole of an output that Qwen Code saved under `tmp/<hash of the project>/`."""

import re
from pathlib import Path

from sessionette_ingest.readers import spills
from sessionette_ingest.readers.base import ReadLog

_SHORTENED = ("Tool output was too large", "<persisted-output>")
_SAVED = re.compile(r".*\n.* saved to: .*[\\/]([0-9a-f]{64})[\\/](?:(tool-results)[\\/])?(.+)")


def whole(output: str, chat: Path, log: ReadLog) -> str:
    """Return the saved file's text, or else `output` as it is."""
    if not (output.startswith(_SHORTENED) and (saved := _SAVED.match(output))):
        return output
    store = next((parent for parent in chat.parents[2:4] if parent.name == "projects"), None)
    if store is None:
        return output
    top = store.with_name("tmp")
    return spills.read(saved[3], top / saved[1] / (saved[2] or ""), log, within=top) or output
