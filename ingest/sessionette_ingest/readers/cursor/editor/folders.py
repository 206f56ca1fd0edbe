"""Finds the folder that a chat ran in, which only the later versions keep in its header."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import databases, editors, stored_json
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.cursor.editor import DATABASE, results, tools
from sessionette_ingest.readers.cursor.editor.shapes import Bubble, Composer
from sessionette_ingest.readers.picking import at, objects, pick, text

_LISTS_OF_CHATS = """
    select cast(value as blob) from ItemTable
    where key = 'composer.composerData' or key glob 'workbench.panel.composerChatViewPane*'
"""
_TAB = "workbench.panel.aichat.view."  # and then the id of the chat in it


class Folders:
    """The projects of one editor. Their own databases are opened only if a chat needs them."""

    def __init__(self, database: Path, log: ReadLog) -> None:
        self._workspaces = database.parent.parent / "workspaceStorage"
        self._log = log

    def of(self, chat: str, composer: Composer, bubbles: Iterable[Bubble]) -> str | None:
        """Return a chat's folder, by its header, by a workspace's list or by its own words."""
        return (
            editors.path_of_uri(at(composer.workspace_identifier, "uri"))
            or self._by_chat.get(chat)
            or next(filter(None, _named_in(bubbles)), None)
        )

    @cached_property
    def _by_chat(self) -> dict[str, str]:
        # These change all the time, so they are not watched.
        unwatched = ReadLog()
        found: dict[str, str] = {}
        for database in sorted(self._workspaces.glob(f"*/{DATABASE}")):
            folder = editors.folder_of_workspace(database.parent, unwatched)
            if folder and not self._log.hides(database):
                found |= dict.fromkeys(_chats_in(database, unwatched), folder)
        return found


def _chats_in(database: Path, log: ReadLog) -> Iterator[str]:
    with suppress(OSError, UnreadableError), databases.read_only(database, log) as connection:
        for (value,) in connection.execute(_LISTS_OF_CHATS):
            listing = stored_json.decode(database, value, dict[str, Any], log) or {}
            yield from (text(chat, "composerId") for chat in objects(listing, "allComposers"))
            # Cursor 3 lists only the chats that have a tab.
            yield from map(text, pick(list, listing, "selectedComposerIds") or ())
            yield from (name.removeprefix(_TAB) for name in listing if name.startswith(_TAB))


def _named_in(bubbles: Iterable[Bubble]) -> Iterator[str | None]:
    for bubble in bubbles:
        yield from map(editors.path_of_uri, bubble.workspace_uris or ())
        if bubble.tool_use and "workspaceResults" in str(bubble.tool_use.result):
            yield from results.searched_folders(tools.decoded(bubble.tool_use.result))
