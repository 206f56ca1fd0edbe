"""A session's whole chain as one document."""

import errno
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path
from typing import Any, Literal

from sessionette import dates
from sessionette.export import documents
from sessionette.export.fidelity import Fidelity
from sessionette.formatting import estimated_tokens
from sessionette.transcript.chains import Chain
from sessionette_ingest import paths

Format = Literal["markdown", "html", "atif", "jsonl"]
MOST_SESSIONS = 30

_FILE_NAMES = {
    "markdown": "chain_{}.md",
    "html": "chain_{}.html",
    "atif": "trajectory_{}.json",
    "jsonl": "conversations_{}.jsonl",
}
# How an agent should use an export, by the least number of tokens at which the advice applies.
_RECOMMENDATIONS = {
    100_000: "export_is_too_large_use_filters",
    20_000: "delegate_to_subagent",
    0: "read_file",
}


@dataclass
class Receipt:
    """What `export` says of the file that it wrote."""

    session_id: str | None = None  # the one that was asked for
    session_count: int = 0
    sessions_left_out: int = 0
    size_bytes: int = 0
    estimated_tokens: int = 0

    def measured(self, texts: Iterable[str]) -> Iterator[str]:
        """Yield the parts of an export, and add up their sizes."""
        for text in texts:
            self.size_bytes += len(text.encode(errors="replace"))
            self.estimated_tokens += estimated_tokens(text)
            yield text

    def as_json(self, path: Path) -> dict[str, Any]:
        """Return the path, the size, and how an agent should read the file."""
        tokens = self.estimated_tokens
        recommendation = next(way for least, way in _RECOMMENDATIONS.items() if tokens >= least)
        return {
            "path": str(path.absolute()),
            **asdict(self),
            "file_size_kb": round(self.size_bytes / 1024, 1),
            "context_safe": recommendation == "read_file",
            "recommendation": recommendation,
        }


def render(chain: Chain, format: Format, fidelity: Fidelity, head: str | None = None) -> str:
    """Render a chain as Markdown or HTML. `head` is the commit that is checked out now."""
    write = documents.page if format == "html" else documents.markdown_text
    return write(chain, fidelity, head)


def repository_head(cwd: str | None) -> str | None:
    """Return the commit checked out in a folder, if it is in a repository on this machine."""
    if not cwd or not paths.is_local(cwd):
        return None
    try:
        command = ["git", "-C", cwd, "rev-parse", "--verify", "HEAD"]
        git = subprocess.run(command, capture_output=True, text=True, timeout=5, check=True)
    except (OSError, subprocess.SubprocessError):
        return None
    return git.stdout.strip()


def new_path(folder: Path, format: Format) -> Path:
    """Create an empty file for an export, named after the time, and return its path.

    Creating it reserves the name, so that two exports in one second both survive. An agent's
    sandbox often makes the home folder read-only, so a private temporary folder is the fallback.
    """
    try:
        return _reserve(folder, format)
    except OSError as error:
        if error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS):
            raise
        return _reserve(Path(tempfile.mkdtemp(prefix="sessionette-")), format)


def _reserve(folder: Path, format: Format) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for path in _names(folder, _FILE_NAMES[format]):
        try:
            path.touch(mode=0o600, exist_ok=False)
        except FileExistsError:
            continue
        break
    return path


def _names(folder: Path, pattern: str) -> Iterator[Path]:
    moment = f"{dates.local_now():%Y%m%d_%H%M%S}"
    yield folder / pattern.format(moment)
    yield from (folder / pattern.format(f"{moment}_{number}") for number in count(2))
