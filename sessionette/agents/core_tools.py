"""The MCP tools that answer in short plain text. A method's docstring is what the agent reads."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

import click

from sessionette import config
from sessionette.db import sql
from sessionette.formatting import shortened
from sessionette.output import blame_text
from sessionette.provenance.places import Place
from sessionette.sync import ingesting

_LONGEST_ANSWER = 6000
_LONGEST_MESSAGE = 500


class CoreTools:
    """The tools for one archive. The server offers each under its own name."""

    def __init__(self, archive: Path, sync: bool) -> None:
        self._archive = archive
        self._sync = sync

    def blame(self, path: str) -> str:
        """Why code is as it is. Give /abs/file for each part's prompt, or /abs/file:10-20 for the
        reasoning, diff and commit too.
        """
        place = Place.parse(path)
        with self._reading() as (connection, notes):
            place.link(connection, notes.append, may_write=self._sync)
            found = place.blame(connection)
            # The file's own text is left out: the agent may not be allowed to read it.
            if place.lines:
                return _text(notes, blame_text.details(connection, found, _LONGEST_MESSAGE, False))
            return _text(notes, blame_text.by_prompt(found))

    @contextmanager
    def _reading(self) -> Iterator[tuple[Connection, list[str]]]:
        """Top up the archive if syncing, and yield a connection and any warnings."""
        settings = config.load()
        notes = settings.warnings + ingesting.top_up(self._archive, settings) if self._sync else []
        with closing(sql.connect(self._archive)) as connection:
            yield connection, notes


def _text(notes: list[str], lines: Iterable[str]) -> str:
    whole = click.unstyle("\n".join([*notes, *lines]))
    cut = "\n[Cut here. Ask for less.]" * (len(whole) > _LONGEST_ANSWER)
    return shortened(whole, _LONGEST_ANSWER) + cut
