"""Finds the whole of an output that Gemini CLI shortened for the model."""

import re
from pathlib import Path

from sessionette_ingest.readers import spills
from sessionette_ingest.readers.base import ReadLog

_SHORTENED = ("Output too large.", "<tool_output_masked>")
_SAVED = re.compile(
    r".*? For full output see: .*[\\/]tool-outputs[\\/](?:(session-[\w-]+)[\\/])?(.+)"
)


def whole(output: str, display: object, project: Path | None, log: ReadLog) -> str:
    """Return the saved file's text, else what the person was shown, else `output` as it is."""
    if not output.startswith(_SHORTENED):
        return output
    if project and (saved := _SAVED.match(output)):
        folder = project / "tool-outputs" / (saved[1] or "")
        if text := spills.read(saved[2], folder, log, within=project):
            return text
    return display if isinstance(display, str) and len(display) > len(output) else output
