"""`sessionette status`: describes the archive."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from sessionette.cli import common, headings

_MOST_LISTED = 10
_MOST_ALIKE_STORES = 2


@headings.command("status")
@click.option(
    "--all", "lists_all", is_flag=True, help="Also list the places where nothing was found."
)
@common.db_option
@common.json_option
def command(lists_all: bool, db: Path | None, as_json: bool) -> None:
    """Show what the archive holds, what feeds it, and what it lacks."""
    from sessionette.formatting import safe
    from sessionette.upkeep.status import status

    report = status(common.archive_path(db), common.load_config())
    if as_json:
        common.print_json(report)
    else:
        click.echo(safe("\n".join(_lines(report, lists_all))))


def _lines(report: dict[str, Any], lists_all: bool) -> Iterator[str]:
    from sessionette.formatting import local_time, megabytes

    if report["exists"]:
        counts = report["counts"]
        sources = ", ".join(f"{count:,} {source}" for source, count in report["sources"].items())
        note = megabytes(report["size_bytes"]) + ("" if report["writable"] else ", read-only")
        yield f"Archive      {report['archive']} ({note})"
        yield f"Sessions     {counts['sessions']:,} with subagents" + (sources and f" ({sources})")
        yield f"Messages     {counts['messages']:,}"
        yield f"Tool calls   {counts['tool_calls']:,}"
        yield f"Originals    {_originals(report['originals'])}"
        yield f"Vectors      {_vectors(report['vectors'])}"
        yield f"Last ingest  {local_time(report['last_ingest']) or 'never'}"
    else:
        yield f"Archive      {report['archive']} (none yet; run `sessionette ingest`)"
    yield f"Settings     {report['config']}"
    for origin, patterns in report.get("exclusions", {}).items():
        yield f"Excluded     {', '.join(patterns)} (by {origin})"
    if report.get("overdue"):
        yield f"\nWarning: {report['overdue']}"
    yield "\nStores" if report["stores"] else "\nNothing on this machine feeds this archive."
    yield from _stores(report["stores"], lists_all)
    if report["exists"]:
        yield from _shortfalls(report)


def _stores(stores: list[dict[str, Any]], lists_all: bool) -> Iterator[str]:
    """Yield a line for each store that exists or was added, and then name the absent agents."""
    from sessionette.formatting import megabytes, plural, wrapped
    from sessionette_ingest.readers import all_readers

    listed = [s for s in stores if lists_all or s["found"] or s["unreadable"] or not s["agent"]]
    width = max([18, *(len(store["agent"] or "") for store in listed)])
    for store in listed if lists_all else _summed_up(listed):
        size = f"{plural(store['files'], 'file')}, {megabytes(store['size_bytes'])}"
        state = store["unreadable"].get(store["path"]) or (size if store["found"] else "not found")
        yield f"  {store['agent'] or 'Added':{width}} {store['path']}: {state}"
    agents = {store["agent"] for store in stores}
    if len(listed) < len(stores):
        # Some agents have no place to name until they are installed.
        agents |= {r.label for r in all_readers() if r.has_stores and r.has_sessions}
    if absent := agents - {store["agent"] for store in listed}:
        yield wrapped(f"Not found: {', '.join(sorted(absent, key=str.lower))}.", "  ")
        yield "  `sessionette status --all` lists every place."


def _summed_up(stores: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Yield the stores, with one in place of many that differ only in a workspace or session."""
    for (agent, _), group in groupby(stores, lambda s: (s["agent"], os.path.basename(s["path"]))):
        alike = list(group)
        if agent and len(alike) > _MOST_ALIKE_STORES and all(store["found"] for store in alike):
            with suppress(ValueError):  # they are on several drives
                shared = os.path.commonpath([store["path"] for store in alike])
                sums = {name: sum(s[name] for s in alike) for name in ("files", "size_bytes")}
                alike = [alike[0] | sums | {"path": f"{shared} ({len(alike):,} folders)"}]
        yield from alike


def _originals(kept: dict[str, Any]) -> str:
    from sessionette.formatting import megabytes, plural

    if kept["problem"]:
        return str(kept["problem"])
    state = "none yet" if kept["enabled"] else "none"
    if kept["files"]:
        sizes = f"{megabytes(kept['size_bytes'])}, {megabytes(kept['expanded_bytes'])} expanded"
        state = f"{plural(kept['files'], 'file')} in {kept['path']} ({sizes})"
    if kept["files"] and kept["not_kept"]:
        state += f"; none of {plural(len(kept['not_kept']), 'other file')}, which --json lists"
    return state + "; `keep_originals` is off" * (not kept["enabled"])


def _vectors(vectors: dict[str, Any] | None) -> str:
    from sessionette.formatting import megabytes, plural

    if not vectors or vectors["problem"]:
        return vectors["problem"] if vectors else "none; `sessionette embed` adds search by meaning"
    pending = vectors["sessions_pending"]
    return (
        f"{plural(vectors['passages'], 'passage')} by {vectors['model']} "
        f"({megabytes(vectors['size_bytes'])})"
    ) + (f"; {plural(pending, 'session')} not embedded yet" if pending else "")


def _shortfalls(report: dict[str, Any]) -> Iterator[str]:
    unreadable = [
        f"{path}: {cause}"
        for store in report["stores"]
        for path, cause in store["unreadable"].items()
    ]
    sections = {
        "Could not be read": unreadable,
        "Missing: not ingested yet": report["missing"],
        "Stale: changed since they were read": report["stale"],
        "Gone from disk, kept in the archive": report["gone"],
        "Not read in full": [f"{file['path']}: {file['problem']}" for file in report["problems"]],
        "Unknown record types, skipped": [
            f"{row['source']} {row['type']}: {row['count']:,}" for row in report["unknown_types"]
        ],
        "Unpriced models, left out of costs until they have [prices] in the configuration": [
            f"{row['model']}: {row['requests']:,} requests" for row in report["unpriced_models"]
        ],
    }
    for heading, items in sections.items():
        if items:
            yield f"\n{heading} ({len(items):,})"
            yield from (f"  {item}" for item in items[:_MOST_LISTED])
        if len(items) > _MOST_LISTED:
            yield "  … --json lists them all"
    if report["erasure_pending"]:
        yield "\nForgotten text may still be in the file. Run `sessionette maintain --vacuum`."
    if report["stores"] and not (report["missing"] or report["stale"] or unreadable):
        yield "\nUp to date."
