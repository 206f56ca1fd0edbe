"""`sessionette export`: writes a session's chain as one Markdown or HTML document."""

from pathlib import Path
from typing import Any

import click

from sessionette.cli import common


@click.command("export")
@click.argument("positional_id", metavar="[ID]", required=False)
@click.option("--session-id", metavar="ID", help="The same as giving ID.")
@click.option(
    "--fidelity",
    type=click.Choice(["analysis", "context-safe"]),
    default="analysis",
    help="analysis, the default: everything. context-safe: no tools, and thinking cut short.",
)
@click.option("--exclude-thinking", is_flag=True, help="Leave out the model's thinking.")
@click.option(
    "--include-tool-results/--exclude-tool-results",
    "tool_results",
    default=None,
    help="Whatever the fidelity. With context-safe, calls and results are cut short.",
)
@click.option("--max-sessions", type=click.IntRange(min=1), help="Of the chain; 30 by default.")
@click.option("--format", type=click.Choice(["markdown", "html"]), help="By default, markdown.")
@common.redact_option
@common.output_option
@common.json_option
@common.no_sync_option
@common.db_option
def command(output: Path | None, no_sync: bool, db: Path | None, **options: Any) -> None:
    """Write a session's whole chain to one document.

    The chain is the sessions linked by resume, fork, compaction or a session registry, oldest
    first. Without --output it goes to the exports folder. Prints JSON: the path, the size in
    tokens, and whether an agent should read it or delegate that. With `-o -`, prints the document.
    """
    from sessionette import export
    from sessionette.export.fidelity import Fidelity
    from sessionette.transcript import chains
    from sessionette.transcript.reading import Transcript

    ids = {options["positional_id"], options["session_id"]} - {None}
    if len(ids) != 1:
        raise click.UsageError("Name one session, as ID or --session-id. It is never guessed.")
    format: export.Format = "html" if output and output.suffix == ".html" else "markdown"
    format = options["format"] or format
    fidelity = Fidelity(
        options["fidelity"] == "context-safe",
        not options["exclude_thinking"],
        options["tool_results"],
    )
    with common.reading(db, no_sync) as (connection, settings):
        chain = chains.of(connection, ids.pop(), options["max_sessions"] or export.MOST_SESSIONS)
        head = export.repository_head(chain.asked_for.session["cwd"])
        members = [transcript.id for transcript in (chain.asked_for, *chain.transcripts)]
        with common.redacted(connection, settings, members, options["redact"]) as (source, members):
            asked_for, *transcripts = (Transcript(source, member) for member in members)
            chain = chains.Chain(asked_for, transcripts, chain.left_out)
            document = export.render(chain, format, fidelity, head)
    source_of_output = click.get_current_context().get_parameter_source("output")
    if output is None and source_of_output is click.core.ParameterSource.COMMANDLINE:  # it is `-`
        common.write([document.text], None, db)
        return
    path = output or export.new_path(Path(settings.exports_folder), format)
    common.write([document.text], path, db)
    common.print_json(document.receipt(path))
