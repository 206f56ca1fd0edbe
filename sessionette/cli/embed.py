"""`sessionette embed`: makes or deletes the vectors for search by meaning."""

import sys
from pathlib import Path

import click

from sessionette.cli import common, headings
from sessionette.semantic import DEFAULT_MODEL


@headings.command("embed")
@click.option(
    "--model",
    metavar="NAME",
    help="An ONNX model on Hugging Face (OWNER/NAME), a folder that holds one, or an embedding "
    f"model of the llm library. By default the one used before, or {DEFAULT_MODEL}.",
)
@common.max_seconds_option
@click.option("--delete", is_flag=True, help="Remove the vectors, and search by words alone.")
@headings.rare_option(
    "-y",
    "--yes",
    is_flag=True,
    help="Do not ask before sending text to a model of the llm library.",
)
@common.json_option
@common.no_sync_option
@common.db_option
def command(
    model: str | None,
    max_seconds: float,
    delete: bool,
    yes: bool,
    as_json: bool,
    no_sync: bool,
    db: Path | None,
) -> None:
    """Make the archive searchable by meaning.

    Embeds an outline of every session, then their prose, and only what is new or changed. It can be
    stopped at any time. The default model, for English, is downloaded once (23 MB) and runs on this
    machine. For other languages, try --model ibm-granite/granite-embedding-107m-multilingual.
    """
    from sessionette import extras
    from sessionette.cli import reporting
    from sessionette.semantic import vector_upkeep

    archive = common.archive_path(db)
    if delete and model:
        raise click.UsageError("--delete cannot be used with --model.")
    if delete:
        deleted = vector_upkeep.delete(archive)
        message = "Deleted the vectors." if deleted else "There were no vectors."
        common.print_json({"deleted": deleted}) if as_json else click.echo(message)
        return
    extras.require("semantic")
    from sessionette.semantic import embedding, store

    with common.reading(db, no_sync):
        before = store.header_of(archive)
    chosen = embedding.choose_model(archive, model)
    if chosen.folder is None:
        common.tell(
            f"{chosen.name} is given your prompts, the agents' replies and each search, now and as "
            "they come. Unless it runs locally, as Ollama's do, that text leaves this machine."
        )
        is_new = before is None or before.model != chosen.name
        if is_new and not yes and sys.stdin.isatty():
            click.confirm("Go on?", abort=True, err=True)
    if replaced := embedding.adopt(archive, chosen, common.tell_waiting):
        common.tell(f"Replacing the vectors of {replaced}.")
    report = reporting.embed(archive, max_seconds)
    if as_json:
        common.print_json(vars(report))
    else:
        click.echo(reporting.embedding_summary(report))
