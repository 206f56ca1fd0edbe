"""Which files on this machine feed an archive."""

import os
import sqlite3
from collections.abc import Iterable
from pathlib import Path

from sessionette import locations
from sessionette.config import Config
from sessionette_ingest import discovery
from sessionette_ingest.archive import files


def standard(config: Config) -> list[str]:
    """The agents' own stores, present or not, and any that the configuration adds."""
    return [*discovery.standard_stores(), *config.stores]


def is_default(archive: Path) -> bool:
    return os.path.realpath(archive) == os.path.realpath(locations.default_archive())


def followed(connection: sqlite3.Connection, archive: Path, config: Config) -> list[str]:
    """An archive from another machine follows nothing here, so nothing of ours pours into it."""
    feeds = files.feeds(connection, locations.machine_id(create=False))
    paths = [path for path in feeds if path != files.STANDARD_STORES]
    if files.STANDARD_STORES in feeds or is_default(archive):
        workspaces = connection.execute("select path from workspaces where path is not null")
        paths += [*standard(config), *discovery.stores_in(path for (path,) in workspaces)]
    return list(dict.fromkeys(paths))


def follow(connection: sqlite3.Connection, paths: Iterable[str]) -> None:
    """With no paths, follow the standard stores."""
    files.follow(connection, locations.machine_id(create=True), [*paths] or [files.STANDARD_STORES])


def survey(
    connection: sqlite3.Connection, roots: Iterable[str], config: Config, force: bool = False
) -> discovery.Survey:
    stamps = files.stamps(connection)
    if force:
        for stamp in stamps.values():
            stamp.state = ""
    return discovery.survey(roots, stamps, discovery.Exclusions(config.exclude))
