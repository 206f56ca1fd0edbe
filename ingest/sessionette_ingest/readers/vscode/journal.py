"""Rebuilds a chat from its file: one document, or a log of the changes to one."""

from pathlib import Path
from typing import Any, NamedTuple

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.readers.picking import objects, pick, text
from sessionette_ingest.readers.vscode import is_journal

_WHOLE, _SET, _APPEND, _DELETE = range(4)
_MOST_REQUESTS = 10_000


class Saved(NamedTuple):
    """A request, with the line that added it."""

    request: dict[str, Any]
    line: int | None = None
    is_removed: bool = False


def load(path: Path, log: ReadLog) -> tuple[dict[str, Any], list[Saved]]:
    """Return a chat as it now is, and every request that the file has held, in order."""
    if is_journal(log.head):
        journal = _Journal(log)
        jsonl.read(path, dict[str, Any], journal.take, log)
        chat, saved = {"sessionId": path.stem} | journal.chat, journal.saved()
    else:
        chat = jsonl.document(path, dict[str, Any])
        saved = list(map(Saved, objects(chat, "requests")))
    for request in pick(list, chat, "requests") or ():
        if not isinstance(request, dict):
            log.bad_line(None, "a request is not an object")
    return chat, saved


class _Journal:
    """A log being replayed. It remembers the requests that later changes remove."""

    def __init__(self, log: ReadLog) -> None:
        self.chat: dict[str, Any] = {}
        self._log = log
        self._seen: dict[str | int, Saved] = {}

    def take(self, change: dict[str, Any], place: Place) -> None:
        kind = change.get("kind")
        if kind == _WHOLE and isinstance(change.get("v"), dict):
            self.chat = change["v"]
        elif kind in (_SET, _APPEND, _DELETE):
            try:
                self._apply(change)
            except (LookupError, TypeError, ValueError, AttributeError):
                self._log.bad_line(place.line, "a change to something that the chat lacks")
        else:
            self._log.unknown_types[f"kind {kind}"] += 1
        if kind == _WHOLE or change.get("k") == ["requests"] or _sets_a_request(change):
            for request in objects(self.chat, "requests"):
                first = self._seen.get(_name(request))
                self._seen[_name(request)] = Saved(request, first.line if first else place.line)

    def saved(self) -> list[Saved]:
        present = set(map(_name, objects(self.chat, "requests")))
        return [
            saved._replace(is_removed=name not in present) for name, saved in self._seen.items()
        ]

    def _apply(self, change: dict[str, Any]) -> None:
        *way, last = change["k"]
        holder: Any = self.chat
        if len(way) > 1 and way[0] == "requests" and way[1] < _MOST_REQUESTS:
            # If the line that added a request was damaged, the later ones keep their numbers.
            requests = self.chat.setdefault("requests", [])
            for _ in range(len(requests), way[1] + 1):
                stand_in: dict[str, Any] = {}
                requests.append(stand_in)
                self._seen[_name(stand_in)] = Saved(stand_in)
        for step in way:
            holder = holder[step]
        if change["kind"] == _APPEND:
            items = (holder.get(last) if isinstance(holder, dict) else holder[last]) or []
            holder[last] = items[: change.get("i")] + (change.get("v") or [])
        elif isinstance(holder, list) and last == len(holder):
            holder.append(change.get("v"))
        else:
            holder[last] = change.get("v")


def _sets_a_request(change: dict[str, Any]) -> bool:
    return (pick(list, change, "k") or [])[:-1] == ["requests"]


def _name(request: dict[str, Any]) -> str | int:
    return text(request, "requestId") or id(request)
