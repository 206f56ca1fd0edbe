"""Thread names. Renaming a thread never touches its rollout."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from sessionette_ingest.readers import databases, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.records import Annotation, TitleRank


class _Naming(Struct):
    id: str
    thread_name: str | None = None


def is_index(path: Path) -> bool:
    return "thread_name" in next(jsonl.head(path, ReadLog()), {})


def from_index(path: Path, log: ReadLog) -> Iterable[Annotation]:
    names: dict[str, str | None] = {}
    jsonl.read(path, _Naming, lambda naming, _: names.update({naming.id: naming.thread_name}), log)
    return [
        Annotation(thread, "title", name, "index", TitleRank.NAMED)
        for thread, name in names.items()
        if name
    ]


def from_database(path: Path, log: ReadLog) -> Iterable[Annotation]:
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
