"""The title in `workspace.yaml`. The file is a flat mapping, so it takes no YAML parser."""

import re
from pathlib import Path

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog

_FIELD = re.compile(r"^(name|summary):(.*(?:\n+[ \t].*)*)", re.MULTILINE)
_BLOCK_MARK = re.compile(r"^[|>][-+\d]*(?: |$)")


def title(path: Path, log: ReadLog) -> str | None:
    """Return the session's name, or else its summary."""
    try:
        text = log.consult(path).read_text("utf-8-sig", errors="replace")
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        log.problems.append(f"{path.name}: {error}")
        return None
    fields = {name: _scalar(" ".join(value.split())) for name, value in _FIELD.findall(text)}
    return fields.get("name") or fields.get("summary")


def _scalar(value: str) -> str | None:
    if value.startswith('"'):
        return str(jsonl.loads_or_text(value))
    if value.startswith("'"):
        return value[1:-1].replace("''", "'")
    return None if value in ("null", "~") else _BLOCK_MARK.sub("", value)
