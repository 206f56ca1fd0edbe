"""`sessionette export`: writes a chain as a document, or sessions as trajectories or chats."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sessionette.cli import common, headings, search_options, suggestions
from sessionette.db.filters import FILTERS

if TYPE_CHECKING:
    import sqlite3

    from sessionette.config import Config
    from sessionette.export import Format
    from sessionette.export.fidelity import Fidelity

_FORMAT_BY_SUFFIX = {".html": "html", ".json": "atif", ".jsonl": "jsonl"}
_FOR_JSONL = (*FILTERS, "exact", "case_sensitive", "all_words", "include_subagents")


@headings.command("export")
@click.argument("query", metavar="[ID | QUERY]...", nargs=-1, shell_complete=suggestions.sessions)
@headings.rare_option(
    "--session-id", metavar="ID", shell_complete=suggestions.sessions, help="The same as giving ID."
)
@click.option(
    "--format",
    type=click.Choice(["markdown", "html", "atif", "jsonl"]),
    help="By default markdown, or what the name of --output ends in.",
)
@click.option(
    "--fidelity",
    type=click.Choice(["analysis", "context-safe"]),
    default="analysis",
    help="analysis, the default: everything. context-safe: no tools, and thinking cut short.",
)
@click.option("--exclude-thinking", is_flag=True, help="Leave out the model's thinking.")
@headings.rare_option(
    "--include-tool-results/--exclude-tool-results",
    "tool_results",
    default=None,
    help="Keep or leave out tools' output, whatever the fidelity. context-safe cuts it short.",
)
@headings.rare_option(
    "--max-sessions",
    type=click.IntRange(min=1),
    help="At most this many of the chain; 30 by default.",
)
@click.option("--include-subagents", is_flag=True, help="In jsonl, give each subagent a line too.")
@search_options.filter_options()
@search_options.literal_options
@common.redact_option
@common.output_option
@common.json_option
@common.no_sync_option
@common.db_option
def command(output: Path | None, no_sync: bool, db: Path | None, **options: Any) -> None:
    """Write sessions to a file, as Markdown, HTML or JSON.

    \b
    The --format decides which sessions:
    markdown, html  ID and its chain: the sessions that it continues, or that
                    continue it
    atif            ID and its subagents, as an ATIF trajectory
    jsonl           all that QUERY and the filters find, one chat to a line

    Only jsonl takes a QUERY or filters. Without --output, the file goes to the `exports_folder` of
    the settings, by default ~/.claude/exports. Prints JSON: the path, the size in tokens, and
    whether an agent should read it or delegate that. With `-o -`, prints the export itself.
    """
    from sessionette import export
    from sessionette.export.fidelity import Fidelity

    format: Any = options["format"] or _FORMAT_BY_SUFFIX.get(output.suffix if output else "")
    format = format or "markdown"
    _check_options(format, options)
    fidelity = Fidelity(
        options["fidelity"] == "context-safe",
        not options["exclude_thinking"],
        options["tool_results"],
    )
    source_of_output = click.get_current_context().get_parameter_source("output")
    is_dash = output is None and source_of_output is click.core.ParameterSource.COMMANDLINE
    with common.reading(db, no_sync) as (connection, settings):
        job = _Export(connection, settings, fidelity, options)
        texts = job.texts(format, no_sync)
        path = output or (
            None if is_dash else export.new_path(Path(settings.exports_folder), format)
        )
        common.write(job.receipt.measured(texts), path, db)
    if path:
        common.print_json(job.receipt.as_json(path))


def _check_options(format: "Format", options: dict[str, Any]) -> None:
    """Refuse whatever this format would ignore."""
    ids = {*options["query"], options["session_id"]} - {None}
    if len(ids) != 1 and (format != "jsonl" or options["session_id"]):
        raise click.UsageError("Name one session, as ID or --session-id. It is never guessed.")
    if format != "jsonl" and (given := next(filter(options.get, _FOR_JSONL), None)):
        raise click.UsageError(f"--{given.replace('_', '-')} goes only with --format jsonl.")
    is_shortened = options["max_sessions"] or options["fidelity"] != "analysis"
    if format in ("atif", "jsonl") and is_shortened:
        raise click.UsageError("--fidelity and --max-sessions go only with markdown and html.")


class _Export:
    """One run of the command. It finds its sessions at once, so that a failure leaves no file."""

    def __init__(
        self,
        connection: "sqlite3.Connection",
        settings: "Config",
        fidelity: "Fidelity",
        options: dict[str, Any],
    ) -> None:
        from sessionette.export import Receipt

        self.receipt = Receipt()
        self._connection, self._settings = connection, settings
        self._fidelity, self._options = fidelity, options
        self._prefix = options["session_id"] or " ".join(options["query"])

    def texts(self, format: "Format", no_sync: bool) -> Iterable[str]:
        if format in ("markdown", "html"):
            return [self._document(format)]
        from sessionette.export.trajectories import Exporter, atif
        from sessionette.formatting import to_json

        redact = self._options["redact"]
        exporter = Exporter(
            self._connection, self._settings, self._fidelity, redact, common.tell_redacted
        )
        if format == "jsonl":
            ids = self._matching(no_sync)
            return self._lines(exporter.conversations(ids), len(ids))
        trajectory = exporter.trajectory(self._prefix)
        self.receipt.session_id = trajectory["session_id"]
        self.receipt.session_count = atif.session_count(trajectory)
        return [to_json(trajectory), "\n"]

    def _document(self, format: "Format") -> str:
        from sessionette import export
        from sessionette.transcript import chains
        from sessionette.transcript.reading import Transcript

        connection, options = self._connection, self._options
        chain = chains.of(connection, self._prefix, options["max_sessions"] or export.MOST_SESSIONS)
        head = export.repository_head(chain.asked_for.session["cwd"])
        members = [transcript.id for transcript in (chain.asked_for, *chain.transcripts)]
        with common.redacted(connection, self._settings, members, options["redact"]) as (
            source,
            ids,
        ):
            asked_for, *transcripts = (Transcript(source, member) for member in ids)
            self.receipt = export.Receipt(asked_for.id, len(transcripts), chain.left_out)
            chain = chains.Chain(asked_for, transcripts, chain.left_out)
            return export.render(chain, format, self._fidelity, head)

    def _matching(self, no_sync: bool) -> list[str]:
        from sessionette.export import trajectories
        from sessionette.provenance import line_tracing
        from sessionette.search import meaning
        from sessionette.transcript import session_ids

        # As in `share`, leaving out thinking does not change which sessions are found.
        given: dict[str, Any] = self._options | {
            "exclude_thinking": False,
            "mode": "auto",
            "limit": 0,
        }
        if given["session_id"]:
            given["query"] = ()
            given["session"] = [session_ids.resolve(self._connection, given["session_id"])]
        plan = search_options.plan_of(given, self._settings)
        if not no_sync:
            meaning.top_up(self._connection, plan)
            line_tracing.top_up(self._connection, plan, common.tell)
        wanted = search_options.options_of(given, self._settings)
        ids, notes = trajectories.matching(
            self._connection, plan, wanted, line_tracing.in_any_file, given["include_subagents"]
        )
        for note in notes if ids else ["No session matches."]:
            common.tell(note)
        return ids

    def _lines(self, conversations: Iterable[dict[str, Any]], found: int) -> Iterator[str]:
        from sessionette.export.trajectories import json_lines
        from sessionette.formatting import plural

        for line in json_lines(conversations):
            self.receipt.session_count += 1
            yield line
        self.receipt.sessions_left_out = found - self.receipt.session_count
        if left_out := self.receipt.sessions_left_out:
            common.tell(f"Left out {plural(left_out, 'session')} with no response of the model.")
