"""What an archive holds, what feeds it, and what it lacks."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from sessionette import dates, locations
from sessionette.config import Config
from sessionette.db import sql
from sessionette.semantic import vector_upkeep as vectors
from sessionette.sync import feeds
from sessionette_ingest import discovery, originals
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import facts, files, housekeeping, pricing
from sessionette_ingest.errors import SessionetteError
from sessionette_ingest.originals import management
from sessionette_ingest.originals.index import open_index

_OVERDUE_DAYS = 7
_COUNTED = ("sessions", "messages", "tool_calls", "usage", "workspaces", "source_files")
_UNKNOWN_TYPES = """
    select source, unknown.key as type, sum(unknown.value) as count
    from source_files, json_each(unknown_types) as unknown
    group by 1, 2 order by count desc
"""
_UNPRICED = """
    select coalesce(model, 'unknown') as model, count(*) as requests
    from usage where cost_usd is null group by 1 order by 2 desc
"""


def status(archive: Path, config: Config) -> dict[str, Any]:
    """Gather what `sessionette status` shows, without changing anything."""
    report: dict[str, Any] = {
        "archive": str(archive.absolute()),
        "config": str(locations.config_file()),
        "warnings": config.warnings,
        "exists": bool(archives.format_version(archive)),
    }
    if not report["exists"]:
        excluded = discovery.Exclusions(config.exclude)
        return report | {"stores": list(stores(feeds.standard(config), excluded))}
    with closing(sql.connect(archive)) as connection:
        roots = feeds.followed(connection, archive, config)
        changed = [
            file.path for file in feeds.survey(connection, roots, config).changed if file.size
        ]
        read_before = files.stamps(connection)
        return report | {
            "size_bytes": archive.stat().st_size,
            "writable": archives.is_writable(archive),
            "last_ingest": facts.get(connection, "last_ingest"),
            "overdue": overdue_warning(connection, archive),
            "stores": list(stores(roots, feeds.exclusions(connection, config))),
            "exclusions": feeds.remembered_exclusions(connection),
            "originals": _originals(connection, archive, config),
            "counts": {
                table: connection.execute(f"select count(*) from {table}").fetchone()[0]
                for table in _COUNTED
            },
            "sources": dict(connection.execute("select source, count(*) from sessions group by 1")),
            "missing": [path for path in changed if files.storable(path) not in read_before],
            "stale": [path for path in changed if files.storable(path) in read_before],
            "gone": _gone(connection, roots),
            "problems": problems(connection),
            "unknown_types": sql.select(connection, _UNKNOWN_TYPES),
            "prices": msgspec.to_builtins(pricing.configured(connection)),
            "unpriced_models": sql.select(connection, _UNPRICED),
            "vectors": vectors.status(archive),
            "erasure_pending": bool(facts.get(connection, housekeeping.ERASURE_PENDING)),
        }


def overdue_warning(connection: sqlite3.Connection, archive: Path) -> str | None:
    """Return a warning if this machine feeds the archive, but has not done so for a week."""
    is_fed = feeds.is_default(archive) or files.feeds(
        connection, locations.machine_id(create=False)
    )
    last_ingest = facts.get(connection, "last_ingest")
    days = (dates.local_now() - datetime.fromisoformat(last_ingest)).days if last_ingest else 0
    if not is_fed or days < _OVERDUE_DAYS:
        return None
    return (
        f"Nothing has been ingested for {days} days, and some agents delete their transcripts "
        "after 30. Run `sessionette ingest`, and `sessionette service install` to keep it current."
    )


def _originals(connection: sqlite3.Connection, archive: Path, config: Config) -> dict[str, Any]:
    folder = originals.folder_of(archive)
    report = {"path": str(folder), "enabled": config.keep_originals, "problem": None}
    try:
        with open_index(folder) as index:
            kept = {files.storable(version.path) for version in index.versions()}
        paths = connection.execute(
            "select distinct path from sessions where path not null and not prompts_only"
        )
        return (
            report
            | management.totals(folder)
            | {"not_kept": [p for (p,) in paths if p not in kept]}
        )
    except SessionetteError as error:
        return report | {"problem": str(error)}


def problems(connection: sqlite3.Connection) -> list[sql.Row]:
    """List the files that could not be read in full."""
    return sql.select(
        connection,
        "select path, status, bad_lines, problem from source_files "
        "where status in ('partial', 'failed') order by path",
    )


def stores(roots: list[str], excluded: discovery.Exclusions) -> Iterator[dict[str, Any]]:
    """Describe each place that is read: whose store it is, and how much it holds."""
    agents = discovery.agents_by_store()
    for root in roots:
        survey = discovery.survey([root], {}, excluded)
        yield {
            "path": root,
            "agent": agents.get(root) or discovery.agent_in_project(root),
            "found": not discovery.is_absent(root),
            "files": len(survey.changed),
            "size_bytes": sum(file.size for file in survey.changed),
            "unreadable": dict(survey.unlisted),
        }


def _gone(connection: sqlite3.Connection, roots: list[str]) -> list[str]:
    """List the files that were read and no longer exist, even if no ingest has noticed yet."""
    here = tuple(os.path.join(root, "") for root in roots)
    return [
        path
        for path, recorded in connection.execute("select path, status from source_files order by 1")
        if recorded == "gone" or ((path + os.sep).startswith(here) and discovery.is_absent(path))
    ]
