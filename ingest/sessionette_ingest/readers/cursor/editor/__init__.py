"""Cursor's editor: the table `cursorDiskKV` in `<User>/globalStorage/state.vscdb`."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import databases, editors
from sessionette_ingest.readers.base import Reader, ReadLog
from sessionette_ingest.readers.cursor import CursorReader
from sessionette_ingest.records import Record

DATABASE = "state.vscdb"


class CursorEditorReader(Reader):
    """The reader of the chats in the editor's own database."""

    source = CursorReader.source
    label = CursorReader.label
    file_names = r"state\.vscdb"
    # Its entries leave room for a transcript's between them, but a transcript's leave none.
    read_first = (DATABASE,)
    has_twin_stores = True
    variables = editors.VARIABLES

    def stores(self) -> Iterable[Path]:
        return [user / "globalStorage" / DATABASE for user in editors.user_folders("Cursor")]

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return path.suffix != ".jsonl" and databases.passes(
            path,
            lambda db: "cursorDiskKV" in databases.tables(db),
            if_unreadable=lambda: self.store_of(path) is not None,
        )

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.cursor.editor.chats import read_chats

        return read_chats(path, log)
