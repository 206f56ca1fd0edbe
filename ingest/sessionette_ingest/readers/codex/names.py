"""Reads thread names from Codex's index and database. A rename never touches the rollout."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from sessionette_ingest.readers import databases, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.records import Annotation, TitleRank


class _Naming(Struct):
    """One line of `session_index.jsonl`."""

    id: str
    thread_name: str | None = None


def is_index(path: Path) -> bool:
    """Tell whether the file is an index of thread names."""
    return "thread_name" in next(jsonl.head(path, ReadLog()), {})


def from_index(path: Path, log: ReadLog) -> Iterable[Annotation]:
    """Return each thread's latest name in the index, as a title."""
    names: dict[str, str | None] = {}
    jsonl.read(path, _Naming, lambda naming, _: names.update({naming.id: naming.thread_name}), log)
    return [
        Annotation(thread, "title", name, "index", TitleRank.NAMED)
        for thread, name in names.items()
        if name
    ]


def from_database(path: Path, log: ReadLog) -> Iterable[Annotation]:
    """Return the titles of the named threads in a state database."""
    with databases.read_only(path, log) as connection:
        threads = [dict(row) for row in connection.execute("select * from threads")]
    titles = []
    for thread in threads:
        if name := thread.get("name"):
            titles.append(Annotation(thread["id"], "title", name, "state", TitleRank.RENAMED))
        # Older versions rename by overwriting `title`, which starts out as the first prompt.
        elif (title := thread.get("title")) and title != thread.get("first_user_message", title):
            titles.append(Annotation(thread["id"], "title", title, "state", TitleRank.GENERATED))
    return titles
