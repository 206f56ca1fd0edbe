"""Where Claude Code puts a session's files."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

_AGENT_PREFIX = "agent-"
_OWN_WORKTREE = re.compile(r"[\\/]\.claude[\\/]worktrees[\\/][^\\/]+$")
_LONGEST_PROJECT_NAME = 200
_BASE_36 = "0123456789abcdefghijklmnopqrstuvwxyz"


def project_name(cwd: str) -> str:
    """Return the name of the folder in `projects` for the sessions that are started in `cwd`."""
    # Claude Code is written in JavaScript, where an emoji counts as two characters.
    encoded = unicodedata.normalize("NFC", cwd).encode("utf-16-le", "surrogatepass")
    units = [int.from_bytes(encoded[at : at + 2], "little") for at in range(0, len(encoded), 2)]
    name = re.sub(r"[^A-Za-z0-9]", "-", "".join(map(chr, units)))
    if len(name) <= _LONGEST_PROJECT_NAME:
        return name
    return f"{name[:_LONGEST_PROJECT_NAME]}-{_short_hash(units)}"


def session_folder_above(path: Path) -> Path | None:
    """Return the folder of the session whose `subagents` folder holds this transcript."""
    folders = path.parents if path.name.startswith(_AGENT_PREFIX) else ()
    return next((folder.parent for folder in folders if folder.name == "subagents"), None)


def launch_folder(transcript: Path, cwd: str) -> str:
    """Return the folder, `cwd` or one above it, that a subagent's project is named after.

    A subagent starts wherever the shell happens to be, unless it has a worktree of its own. That,
    or a `cwd` that nothing confirms, is returned as it is.
    """
    if _OWN_WORKTREE.search(cwd):
        return cwd
    project = (session_folder_above(transcript) or transcript).parent.name.lower()
    folders = (cwd[: end.start()] for end in re.finditer(r"(?<=.)[\\/]", cwd))
    return next((folder for folder in folders if project_name(folder).lower() == project), cwd)


def path_in_project(path: Path, session_id: str) -> Path:
    """Return where in its project's folder a transcript belongs. An export is renamed to its id."""
    if session_folder := session_folder_above(path):
        return path.relative_to(session_folder.parent)
    is_export = path.suffix == ".jsonl" and not path.name.startswith((_AGENT_PREFIX, session_id))
    return Path(f"{session_id}.jsonl" if is_export else path.name)


def sidecars(path: Path) -> Iterator[Path]:
    """Yield a session's spilled output and images, and the snapshots that `/rewind` puts back."""
    session_id = path.name.partition(".")[0]
    if not session_id or session_id.startswith(_AGENT_PREFIX):
        return
    folder = path.with_name(session_id)
    for name in ("tool-results", "workflows"):
        yield from (folder / name).rglob("*")
    yield from folder.glob("subagents/workflows/*/journal.jsonl")
    if path.parent.parent.name == "projects":
        yield from (path.parents[2] / "file-history" / session_id).glob("*")


def _short_hash(units: list[int]) -> str:
    value = 0
    for unit in units:
        value = (value * 31 + unit) % 2**32
    value, digits = min(value, 2**32 - value), ""
    while value:
        value, digit = divmod(value, 36)
        digits = _BASE_36[digit] + digits
    return digits or "0"
