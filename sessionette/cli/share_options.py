"""The flags and steps that `share` and `publish` have in common."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from sessionette.cli import common, headings, search_options
from sessionette.cli.common import F

if TYPE_CHECKING:
    from sessionette.db.sql import Row
    from sessionette.sharing import Subset

_REDACTION = "What to remove"
_OPTIONS = (
    search_options.query_argument,
    search_options.filter_options(),
    headings.option(
        "--exclude-thinking",
        is_flag=True,
        heading=_REDACTION,
        help="Leave out the model's thinking.",
    ),
    headings.option(
        "--exclude-tool-results",
        is_flag=True,
        heading=_REDACTION,
        help="Leave out tools' output and injected text.",
    ),
    headings.option(
        "--pattern",
        "patterns",
        multiple=True,
        metavar="REGEX",
        heading=_REDACTION,
        help="Also remove what this matches.",
    ),
    headings.option(
        "--allow",
        "allowed",
        multiple=True,
        metavar="GLOB",
        heading=_REDACTION,
        help="Leave values that match this as they are.",
    ),
    headings.option(
        "--keep-identities",
        is_flag=True,
        heading=_REDACTION,
        help="Leave user and host names and e-mail addresses.",
    ),
    click.option(
        "--dry-run", is_flag=True, help="Show what would be removed, in context; write nothing."
    ),
    click.option("-y", "--yes", is_flag=True, help="Do not ask whether these are the sessions."),
    click.option("--force", is_flag=True, help="Replace an earlier file or site."),
    common.json_option,
    common.no_sync_option,
    common.db_option,
)


class Outcome(NamedTuple):
    """What a command adds to the report."""

    facts: dict[str, Any]
    sentences: list[str]
    changed: bool = True


def options(command: F) -> F:
    """Add the query, filters and flags that `share` and `publish` both take."""
    return search_options.combined(_OPTIONS)(command)


def run(
    target: Path | str,
    chosen: dict[str, Any],
    write: Callable[["Subset"], Outcome | None],
    may_be_none: bool = False,
) -> None:
    """Select the sessions, ask for confirmation, have `write` save them redacted, and report."""
    from sessionette import extras, sharing
    from sessionette.cli.progress import progress_bar
    from sessionette.db import sql

    extras.require("share")
    from sessionette.sharing.redaction.detecting import check_patterns

    with (
        common.reading(chosen["db"], chosen["no_sync"]) as (connection, settings),
        sql.snapshot(connection),
    ):
        check_patterns([*settings.redaction.patterns, *chosen["patterns"]])
        plan = search_options.plan_of(chosen | {"exclude_thinking": False}, settings)
        sessions = sharing.choose(connection, plan, may_be_none)
        if not (chosen["yes"] and chosen["as_json"]):
            _list(sessions)
        if not (chosen["yes"] or chosen["dry_run"]):
            click.confirm(f"Write a redacted copy of these to {target}?", abort=True, err=True)
        with progress_bar("Redacting", len(sessions)) as advance:
            redaction = sharing.prepare_redaction(
                connection,
                settings,
                not chosen["keep_identities"],
                chosen["patterns"],
                chosen["allowed"],
            )
            subset = sharing.Subset(
                connection,
                [row["session_id"] for row in sessions],
                redaction,
                thinking=not chosen["exclude_thinking"],
                tool_results=not chosen["exclude_tool_results"],
                advance=advance,
            )
            path, action = (None, sharing.Subset.rehearse) if chosen["dry_run"] else (target, write)
            outcome = action(subset) or Outcome({}, [])
    _report(subset, sessions, path, outcome, chosen["as_json"])


def _list(sessions: list["Row"]) -> None:
    from sessionette.formatting import local_time, one_line, plural
    from sessionette_ingest.records import ATTACHED

    ids = {row["session_id"] for row in sessions}
    tops = [r for r in sessions if not (r["relation"] in ATTACHED and r["parent_id"] in ids)]
    for row in tops:
        common.tell(
            f"  {row['session_id']}  {local_time(row['started_at'], '%Y-%m-%d'):10}  "
            f"{one_line(row['workspace'] or '', 16):16}  {one_line(row['title'] or 'Untitled', 50)}"
        )
    subagents = len(sessions) - len(tops)
    more = f", with {plural(subagents, 'subagent')}" if subagents else ""
    common.tell(f"{plural(len(tops), 'session')}{more}.")


def _report(
    subset: "Subset",
    sessions: list["Row"],
    path: Path | str | None,
    outcome: Outcome,
    as_json: bool,
) -> None:
    from sessionette.formatting import safe
    from sessionette.output import redaction_text
    from sessionette.sharing.redaction.report import CAVEAT

    report, name = subset.redaction.report, subset.redaction.name
    titles = {row["session_id"]: row["title"] and name(row["title"]) for row in sessions}
    if as_json:
        listed = [{"session_id": session_id, "title": t} for session_id, t in titles.items()]
        common.print_json(
            {
                "path": path.absolute() if isinstance(path, Path) else path,
                "sessions": listed,
                **outcome.facts,
                **report.as_json(preview=not path),
            }
        )
        return
    lines = ["Found nothing to redact."]
    if report.kinds():
        lines = ["Most often replaced", *redaction_text.by_value(report, preview=not path)]
        lines += ["", "By session", *redaction_text.by_session(report, titles)]
        lines += ["", "By kind", *redaction_text.by_kind(report)]
    done = "This was a dry run. Nothing was written."
    if path:
        done = f"Wrote {path}." if outcome.changed else f"{path} is up to date."
    lines += ["", " ".join([done, *outcome.sentences]), *redaction_text.warnings(report), CAVEAT]
    click.echo(safe("\n".join(lines)))
