"""Finds the folder that a session ran in. The session itself holds only a hash of it."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.gemini.shapes import Projects
from sessionette_ingest.records import Message, Session


def folder(path: Path, project_hash: str | None, session: Session, log: ReadLog) -> str | None:
    """Return the session's folder, from a marker file, the list of projects or its own text."""

    def fits(candidate: str) -> bool:
        return sha256(candidate.encode(errors="replace")).hexdigest() == project_hash

    if project := store_folder(path):
        # This is not checked against the hash: on Windows only one of the two is lower-cased.
        if root := _marker(project / ".project_root", log):
            return root
        registry = jsonl.sidecar(
            project.parent.parent / "projects.json", Projects, log, is_shared=True
        )
        for root, slug in registry.projects.items() if registry else ():
            if slug == project.name or fits(root):
                return root
    return inference.folder_named_in(_texts(session), fits)


def store_folder(path: Path) -> Path | None:
    """Return the project's folder in the store, if the session's file is in one."""
    return next((parent.parent for parent in path.parents[:2] if parent.name == "chats"), None)


def _marker(path: Path, log: ReadLog) -> str | None:
    try:
        return log.consult(path).read_text("utf-8-sig", errors="replace").strip()
    except OSError:
        return None


def _texts(session: Session) -> Iterator[str]:
    for entry in session.entries:
        texts: Iterable[str | None]
        if isinstance(entry, Message):
            texts = [entry.text]
        else:
            texts = [argument(entry.input, "file_path", "absolute_path", "command"), entry.output]
        yield from (text[:2000] for text in texts if text)
