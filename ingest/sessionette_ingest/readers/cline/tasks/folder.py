"""Reads a task from whichever of its files there are."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from sessionette_ingest import paths, times
from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument, block_text
from sessionette_ingest.readers.cline.tasks import HISTORY_NAME, SHOWN_NAMES, TaskReader
from sessionette_ingest.readers.cline.tasks.history import History
from sessionette_ingest.readers.cline.tasks.shapes import Item, Metadata, Row, Sent
from sessionette_ingest.readers.cline.tasks.shown import Shown
from sessionette_ingest.readers.cline.tasks.tokens import counts_of
from sessionette_ingest.readers.data_exports import conversations
from sessionette_ingest.readers.data_exports.conversations import convert
from sessionette_ingest.records import SUMMED, Annotation, Record, Session

T = TypeVar("T")

_TASK_ID = re.compile(rf"\d{{13}}|{inference.UUID}")
_FOLDER = re.compile(r"# Current Work(?:ing|space) Directory \((.+?)\) Files")
_ONLY_TOTALS = "Only the task's total of tokens is left."


def read_task(path: Path, reader: TaskReader, log: ReadLog) -> Iterator[Record]:
    """Yield the task that the file belongs to."""
    rows, sent = _rows_and_history(path, log)
    task_id = _task_id(log.home_of(path), rows, sent)
    item = jsonl.sidecar(path.with_name("history_item.json"), Item, log)
    cwd = _folder_in(rows, sent)
    if item is None and not (cwd and rows):  # the list changes with every request of any task
        item = _listed_item(path, task_id, log)
    item = item or Item()

    def new_session() -> Session:
        return Session(
            id=task_id,
            keys_of="cline",
            cwd=item.workspace or item.cwd_on_task_initialization or cwd,
            parent_id=item.parent_task_id,
            relation="subagent" if item.parent_task_id else None,
            agent_type=item.mode if item.parent_task_id else None,
            resume=reader.resume_from(path, task_id),
        )

    history = History(new_session(), log)
    history.model = item.model_id
    history.timestamp = times.timestamp(int(task_id) if _is_time(task_id) else item.ts)
    for message in sent:
        history.take(message)
    shown = Shown(new_session(), reader.source, log)
    metadata = jsonl.sidecar(path.with_name("task_metadata.json"), Metadata, log) or Metadata()
    shown.model, shown.model_uses = item.model_id, metadata.model_usage
    shown.take_all(rows, history.answers)

    task: Shown | History
    if shown.entries:
        shown.session.superseded += [*history.entries, f"{task_id}:total:request"]
        task, notes = shown, shown.token_notes
    elif history.entries:
        task, notes = history, _count_total(history, item, reader.source)
    else:
        return
    yield task.finish()
    yield from task.ties_to_subagents("message")
    if notes:
        yield Annotation(task_id, "token_note", " ".join(dict.fromkeys(notes)))


def _rows_and_history(path: Path, log: ReadLog) -> tuple[list[Row], list[Sent]]:
    if path.name != HISTORY_NAME:
        is_paired = path.name in SHOWN_NAMES
        sent = _array(log.consult(path.with_name(HISTORY_NAME)), Sent, log) if is_paired else []
        return _array(path, Row, log), sent
    shown = (_array(log.consult(path.with_name(name)), Row, log) for name in SHOWN_NAMES)
    return next(filter(None, shown), []), _array(path, Sent, log)


def _array(path: Path, shape: type[T], log: ReadLog) -> list[T]:
    """Return the items of a JSON array, as far as they can be read."""
    if not path.is_file():
        return []
    numbered = enumerate((item for item, _ in conversations.read(path, bool, object, log)), 1)
    return [
        found for n, item in numbered if (found := convert(item, shape, f"{path.name} {n}", log))
    ]


def _task_id(path: Path, rows: list[Row], sent: list[Sent]) -> str:
    """Return the name of the task's folder, or for a file that has left it, its start."""
    folder = path.parent
    is_in_place = path.name in (*SHOWN_NAMES, HISTORY_NAME)
    if is_in_place and (folder.parent.name == "tasks" or _TASK_ID.fullmatch(folder.name)):
        return folder.name
    return f"{rows[0].ts:.0f}" if rows else inference.digest(*sent[:1])


def _is_time(task_id: str) -> bool:
    return bool(re.fullmatch(r"\d{13}", task_id))


def _folder_in(rows: list[Row], sent: list[Sent]) -> str | None:
    """Return the folder that the extension named to the model."""
    requests = (jsonl.loads_or_text(r.text or "") for r in rows if r.say == "api_req_started")
    texts = chain(
        (block_text(message.content) for message in sent if message.role == "user"),
        (argument(request, "request") or "" for request in requests),
    )
    folder = next((found[1] for found in map(_FOLDER.search, texts) if found), None)
    if folder and paths.is_windows(folder):
        return folder.replace("/", "\\")
    return folder if folder and folder.startswith("/") else None


def _listed_item(path: Path, task_id: str, log: ReadLog) -> Item | None:
    listing = path.parent.parent.parent / "state" / "taskHistory.json"
    items = jsonl.sidecar(listing, list[Any], log, is_shared=True) or []
    ours = (item for item in items if argument(item, "id") == task_id)
    return next((convert(item, Item, listing.name, log) for item in ours), None)


def _count_total(history: History, item: Item, source: str) -> list[str]:
    """Count the list's total for want of the requests, and return a note that says so."""
    if item.tokens_in is None:
        return ["The file with this task's tokens is missing."]
    history.begin(f"{history.session.id}:total", times.timestamp(item.ts))
    history.count(
        tier=SUMMED, agent_cost_usd=item.total_cost, **counts_of(item, source, history.timestamp)
    )
    return [_ONLY_TOTALS]
