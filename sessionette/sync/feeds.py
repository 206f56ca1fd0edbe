"""Decides which files on this machine feed an archive."""

import json
import os
import sqlite3
from collections.abc import Collection, Iterable
from itertools import chain
from pathlib import Path

from sessionette import locations
from sessionette.config import Config
from sessionette_ingest import discovery
from sessionette_ingest.archive import facts, files


def standard(config: Config) -> list[str]:
    """List the agents' own stores, present or not, and any that the configuration adds."""
    in_projects = discovery.stores_in(discovery.projects_in(config.project_folders))
    return [*discovery.standard_stores(), *config.stores, *in_projects]


def is_default(archive: Path) -> bool:
    """Tell whether this is the archive that commands use without `--db`."""
    return os.path.realpath(archive) == os.path.realpath(locations.default_archive())


def followed(connection: sqlite3.Connection, archive: Path, config: Config) -> list[str]:
    """List the paths that feed the archive.

    An archive from another machine follows nothing here, so nothing of ours pours into it.
    """
    feeds = files.feeds(connection, locations.machine_id(create=False))
    paths = [path for path in feeds if path != files.STANDARD_STORES]
    if files.STANDARD_STORES in feeds or is_default(archive):
        workspaces = connection.execute("select path from workspaces where path is not null")
        paths += [*standard(config), *discovery.stores_in(path for (path,) in workspaces)]
    return list(dict.fromkeys(paths))


def follow(connection: sqlite3.Connection, paths: Iterable[str]) -> None:
    """Have the archive follow these paths from now on, or the standard stores if none is given."""
    files.follow(connection, locations.machine_id(create=True), [*paths] or [files.STANDARD_STORES])


def survey(
    connection: sqlite3.Connection, roots: Iterable[str], config: Config, force: bool = False
) -> discovery.Survey:
    """Find the files under `roots` that need reading. With `force`, that is all of them."""
    stamps = files.stamps(connection)
    if force:
        for stamp in stamps.values():
            stamp.state = ""
    found = discovery.survey(roots, stamps, exclusions(connection, config))
    return found if force else _with_parts(connection, found)


def survey_named(
    connection: sqlite3.Connection, roots: Iterable[str], named: Collection[str], config: Config
) -> discovery.Survey:
    """Find what needs reading under `roots` because of a change to the named paths."""
    affected = set(named)
    for path in named:
        if not files.is_transcript(connection, path):
            affected.update(files.accompanied_by(connection, path))
    places = discovery.places_to_look(roots, affected)
    stamps = files.stamps_under(connection, places)
    found = discovery.survey(places, stamps, exclusions(connection, config))
    found.is_partial = True
    return _with_parts(connection, found)


def _with_parts(connection: sqlite3.Connection, found: discovery.Survey) -> discovery.Survey:
    parts = files.parts(connection) if found.changed else {}
    found.changed = [
        discovery.with_parts(file, parts.get(files.storable(file.path))) for file in found.changed
    ]
    return found


def exclusions(connection: sqlite3.Connection, config: Config) -> discovery.Exclusions:
    """Return the configuration's exclusions, with those that the archive remembers.

    An agent may start `sessionette mcp` without the variables that lead to the configuration.
    """
    remembered = _with_latest(remembered_exclusions(connection), config).values()
    return discovery.Exclusions(sorted({*config.exclude, *chain.from_iterable(remembered)}))


def remembered_exclusions(connection: sqlite3.Connection) -> dict[str, list[str]]:
    """Return the patterns that each configuration file had when it last fed the archive."""
    return dict(json.loads(facts.get(connection, "exclusions") or "{}"))


def remember_exclusions(connection: sqlite3.Connection, config: Config) -> None:
    """Store the configuration's exclusions, in place of those that its file had before."""
    if has_new_exclusions(connection, config):
        latest = _with_latest(remembered_exclusions(connection), config)
        facts.put(connection, "exclusions", json.dumps(latest))


def has_new_exclusions(connection: sqlite3.Connection, config: Config) -> bool:
    """Tell whether the configuration's exclusions differ from those that the archive remembers."""
    remembered = remembered_exclusions(connection)
    return _with_latest(remembered, config) != remembered


def _with_latest(remembered: dict[str, list[str]], config: Config) -> dict[str, list[str]]:
    latest = remembered | {config.origin: config.exclude} if config.origin else remembered
    return {origin: patterns for origin, patterns in latest.items() if patterns}
