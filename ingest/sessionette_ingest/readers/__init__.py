"""The readers, one for each store: ours, and then those of other packages.

Every search imports this to look for changed files, and mostly finds none. So a reader imports
its parsing code only when it reads.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sessionette_ingest import paths
from sessionette_ingest.readers import plugins
from sessionette_ingest.readers.aider import AiderReader
from sessionette_ingest.readers.amp import AmpReader
from sessionette_ingest.readers.antigravity import AntigravityReader
from sessionette_ingest.readers.atif import AtifReader
from sessionette_ingest.readers.base import Reader
from sessionette_ingest.readers.chatgpt import ChatGptReader
from sessionette_ingest.readers.claude import ClaudeReader
from sessionette_ingest.readers.claude_ai import ClaudeAiReader
from sessionette_ingest.readers.cline import ClineReader
from sessionette_ingest.readers.cline.tasks import ClineTaskReader, KiloTaskReader, RooReader
from sessionette_ingest.readers.codex import CodexReader
from sessionette_ingest.readers.copilot import CopilotReader
from sessionette_ingest.readers.crush import CrushReader
from sessionette_ingest.readers.cursor import CursorReader
from sessionette_ingest.readers.cursor.editor import CursorEditorReader
from sessionette_ingest.readers.droid import DroidReader
from sessionette_ingest.readers.dsh import DshReader
from sessionette_ingest.readers.gemini import GeminiReader
from sessionette_ingest.readers.goose import GooseLogReader, GooseReader
from sessionette_ingest.readers.hermes import HermesReader
from sessionette_ingest.readers.kimi import KimiReader
from sessionette_ingest.readers.kiro import KiroDatabaseReader, KiroReader
from sessionette_ingest.readers.oma import OmaReader
from sessionette_ingest.readers.openclaw import OpenClawReader
from sessionette_ingest.readers.opencode import OpenCodeReader
from sessionette_ingest.readers.opencode.kilo import KiloReader
from sessionette_ingest.readers.pai import PaiReader
from sessionette_ingest.readers.pi import PiReader
from sessionette_ingest.readers.qwen import QwenReader
from sessionette_ingest.readers.terminal_registry import RegistryReader
from sessionette_ingest.readers.vscode import VsCodeEventReader, VsCodeReader
from sessionette_ingest.readers.zed import ZedReader

BUILT_IN: Sequence[Reader] = (
    ClaudeReader(),
    CodexReader(),
    DshReader(),
    GeminiReader(),
    QwenReader(),
    PiReader(),
    OpenClawReader(),
    CursorReader(),
    CursorEditorReader(),
    OpenCodeReader(),
    KiloReader(),
    ZedReader(),
    GooseReader(),
    GooseLogReader(),
    CopilotReader(),
    HermesReader(),
    CrushReader(),
    AiderReader(),
    KimiReader(),
    VsCodeReader(),
    VsCodeEventReader(),
    AntigravityReader(),
    KiroReader(),
    KiroDatabaseReader(),
    ClineReader(),
    ClineTaskReader(),
    RooReader(),
    KiloTaskReader(),
    DroidReader(),
    AmpReader(),
    ClaudeAiReader(),
    ChatGptReader(),
    AtifReader(),
    OmaReader(),
    PaiReader(),
    RegistryReader(),
)

_on_trial: list[Reader] = []


def all_readers() -> Sequence[Reader]:
    """List every reader, in the order in which they are asked to recognise a file."""
    return [*BUILT_IN, *_on_trial, *plugins.load(tuple(BUILT_IN)).readers]


def reader_of(source: str | None, path: str | None = None) -> Reader | None:
    """Return a source's reader: of several, the first for files named like `path`.

    A merged archive may have sources that none here reads.
    """
    readers = [reader for reader in all_readers() if reader.source == source]
    name = paths.name(path or "")
    fitting = (reader for reader in readers if re.fullmatch(reader.file_names, name, re.DOTALL))
    return next(fitting, readers[0]) if readers else None


def sources() -> list[str]:
    """List the names of the sources. One may have a reader for each form of its store."""
    return list(dict.fromkeys(reader.source for reader in all_readers()))


def plugin_warnings() -> list[str]:
    """Say which readers of other packages could not be used, and why."""
    return list(plugins.load(tuple(BUILT_IN)).warnings)


def id_prefixes() -> list[str]:
    """List what the agents put before their session ids, and people leave out."""
    return [reader.id_prefix for reader in all_readers() if reader.id_prefix]


def without_id_prefix(session_id: str) -> str:
    """Return a session's id as people type it."""
    prefix = next(filter(session_id.startswith, id_prefixes()), "")
    return session_id.removeprefix(prefix)


@contextmanager
def including(reader: Reader) -> Iterator[None]:
    """Use a reader meanwhile, in this process, unless one for its source is installed."""
    _on_trial.extend(() if reader_of(reader.source) else [reader])
    try:
        yield
    finally:
        _on_trial.clear()
