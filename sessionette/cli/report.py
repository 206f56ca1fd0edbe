"""`sessionette report`: prints the work of a period, by project."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sessionette.cli import common, headings, search_options
from sessionette.cli.stats import FILTER_KEYS

if TYPE_CHECKING:
    from sessionette.reports.periods.model import Report
    from sessionette.sharing.redaction.archives import Redaction


@headings.command("report")
@click.argument("words", metavar="[PERIOD]", nargs=-1)
@click.option("--full", is_flag=True, help="List every session, request and commit.")
@search_options.filter_options(FILTER_KEYS)
@common.redact_option
@common.output_option
@common.json_option
@common.no_sync_option
@common.db_option
def command(
    words: tuple[str, ...],
    full: bool,
    redact: bool,
    output: Path | None,
    as_json: bool,
    no_sync: bool,
    db: Path | None,
    **options: Any,
) -> None:
    """Sum up the work of a day or week, as for a stand-up.

    Gives each project's requests, results, commits, pull requests, unfinished work and cost, as
    Markdown. PERIOD is a date such as `yesterday`, `this week` or `2026-03`. By default it is the
    last day with work before today, and today.
    """
    import msgspec

    from sessionette import formatting
    from sessionette.db import sql
    from sessionette.reports import stats
    from sessionette.reports.periods import gathering, outline, period

    if words:
        options |= {end: (*options[end], " ".join(words)) for end in _ends(" ".join(words))}
    with common.reading(db, no_sync) as (connection, settings), sql.snapshot(connection):
        values = stats.values_of(connection, search_options.plan_of(options, settings))
        report = gathering.gather(connection, values, period.choose(connection, values))
        if redact:
            from sessionette import sharing

            report = _redacted(report, sharing.prepare_redaction(connection, settings))
    if as_json:
        common.emit(f"{formatting.to_json(msgspec.to_builtins(report))}\n", output, db)
    else:
        common.emit(outline.as_markdown(report, full), output, db)


def _ends(period: str) -> list[str]:
    """Return the filters that a period sets. One such as `last week` has a start but no end."""
    from sessionette import dates

    window = dates.phrase(period, dates.local_now())
    return [end for end in dates.Window._fields if window is None or getattr(window, end)]


def _redacted(report: "Report", redaction: "Redaction") -> "Report":
    """Redact a report while its texts are whole, since an excerpt could cut a secret in half."""
    import msgspec

    from sessionette.db import sql

    whole = sql.Result(["report"], iter([[msgspec.json.encode(report).decode()]]))
    ((text,),) = redaction.result(whole).rows
    common.tell_redacted(redaction.report)
    return msgspec.json.decode(text, type=type(report))
