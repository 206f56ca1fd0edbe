"""What the shell offers on Tab, beyond the commands, options and choices that Click knows.

The archive is opened as it is: it is never topped up, upgraded or created.
"""

import re
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sessionette_ingest.errors import SessionetteError

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Offers = list["CompletionItem[str]"]

# Bash puts a suggestion on the command line unquoted, so only what needs no quotes is offered.
_PLAIN_WORD = re.compile(r"[\w.][\w./+@%-]*")
_MOST_SESSIONS = 50
_LONGEST_DESCRIPTION = 70
_SESSIONS = f"""
    select id, coalesce(title, 'Untitled') from sessions
    where ({{}}) and relation is not 'subagent'
    order by ended_at desc limit {_MOST_SESSIONS}
"""
_EDITED_FILES = """
    select distinct name, null from edits
    where name >= :start and name < :start || char(1114111) order by name
"""


def sessions(ctx: click.Context, _: click.Parameter, start: str) -> Offers:
    """Offer the newest sessions' ids, each with its title."""
    from sessionette.db.clauses import Parameters
    from sessionette.db.conditions import id_begins
    from sessionette_ingest.readers import without_id_prefix

    bind = Parameters()
    rows = _rows(ctx, _SESSIONS.format(id_begins(bind, start)), bind)
    # Results show an id without its agent's prefix, so people type it either way.
    spelled = ((n if start and n.startswith(start) else without_id_prefix(n), t) for n, t in rows)
    return _offer(spelled, start)


def edited_files(ctx: click.Context, _: click.Parameter, start: str) -> Offers:
    """Offer the names of the files that agents changed."""
    return _offer(_rows(ctx, _EDITED_FILES, {"start": start}), start)


def paths(_: click.Context, __: click.Parameter, start: str) -> Offers:
    """Have the shell offer the files on this machine."""
    from click.shell_completion import CompletionItem

    return [CompletionItem(start, type="file")]


def sources(_: click.Context, __: click.Parameter, start: str) -> Offers:
    """Offer every agent that can be read, whether or not the archive has it."""
    from sessionette_ingest.readers import BUILT_IN

    return _offer(dict.fromkeys(sorted(reader.source for reader in BUILT_IN)).items(), start)


def queries(_: click.Context, __: click.Parameter, start: str) -> Offers:
    """Offer the canned queries, each with its title."""
    from sessionette import config
    from sessionette.db import canned

    with suppress(SessionetteError):
        known = canned.load(config.load().query_folders)
        return _offer(((query.name, query.title) for query in known.values()), start)
    return []


def values_of(key: str) -> Callable[[click.Context, click.Parameter, str], Offers]:
    """Return the function that offers a filter's values."""

    def values(ctx: click.Context, _: click.Parameter, start: str) -> Offers:
        from sessionette.db.filters import NAMES

        if names := NAMES.get(key):
            query = f"select distinct {names.column}, null from {names.listed_in} order by 1"
            return _offer(_rows(ctx, query, {}), start)
        from sessionette.search.language import CHOICES

        return _offer(dict.fromkeys(CHOICES.get(key, ())).items(), start)

    return {"session": sessions, "file": edited_files, "project": paths}.get(key, values)


def _rows(ctx: click.Context, query: str, parameters: Mapping[str, Any]) -> list[Any]:
    """Return a query's rows, or none if the archive cannot be read. Tab is no place for errors."""
    from sessionette import locations
    from sessionette_ingest.archive.connection import connect_to_read

    named = ctx.params.get("db")
    archive = named.expanduser() if isinstance(named, Path) else locations.default_archive()
    with (
        suppress(sqlite3.Error, SessionetteError, OSError, UnicodeError),
        closing(connect_to_read(archive)) as connection,
    ):
        return connection.execute(query, parameters).fetchall()
    return []


def _offer(rows: Iterable[tuple[str | None, str | None]], start: str) -> Offers:
    """Return those of the values, each with its description, that begin with `start`."""
    from click.shell_completion import CompletionItem

    from sessionette.formatting import one_line

    return [
        CompletionItem(value, help=description and one_line(description, _LONGEST_DESCRIPTION))
        for value, description in rows
        if value and value.startswith(start) and _PLAIN_WORD.fullmatch(value)
    ]
