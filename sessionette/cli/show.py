"""`sessionette show`: prints a session, or a part of it."""

from pathlib import Path

import click

from sessionette.cli import common, headings, suggestions


@headings.command("show")
@click.argument("session_id", metavar="ID", shell_complete=suggestions.sessions)
@click.option("--seq", type=click.IntRange(0, 2**62), help="Start at the entry with this number.")
@click.option("--match", metavar="TEXT", help="Start at the first entry that holds this text.")
@headings.rare_option(
    "--center", is_flag=True, help="Put the --seq or --match entry in the middle."
)
@click.option(
    "--context",
    type=click.IntRange(min=0),
    help="Show this many entries before and after the --seq or --match entry.",
)
@headings.rare_option(
    "--max-messages", type=click.IntRange(min=1), help="At most this many entries."
)
@click.option(
    "--depth",
    type=click.Choice(["summary", "full", "auto"]),
    default="auto",
    help="summary: prompts only. full: everything. auto, the default: one line for each call and "
    "thought.",
)
@common.json_option
@common.no_sync_option
@common.db_option
def command(
    session_id: str,
    seq: int | None,
    match: str | None,
    center: bool,
    context: int | None,
    max_messages: int | None,
    depth: str,
    as_json: bool,
    no_sync: bool,
    db: Path | None,
) -> None:
    """Read a session, or the part around one entry.

    ID is a session's id, or enough of its start to tell it from the others. An entry is a
    message or a tool call.
    """
    from sessionette.output import transcript_text
    from sessionette.transcript import asides, reading, session_ids

    if center and seq is None and match is None:
        raise click.UsageError("--center needs --seq or --match.")
    with common.reading(db, no_sync) as (connection, _):
        session_id = session_ids.resolve(connection, session_id)
        transcript, seq = reading.locate(connection, session_id, seq)
        if transcript.id != session_id:
            common.tell(f"That entry is a copy. Showing its original, in {transcript.id}.")
        window = seqs = transcript.window(
            seq=seq, match=match, context=context, center=center, most=max_messages
        )
        if depth == "summary":
            seqs = sorted({prompt["seq"] for prompt in transcript.outline()}.intersection(seqs))
        entries = transcript.entries(seqs)
        if as_json:
            common.print_json(transcript.as_json(entries))
            return
        opened = transcript.find(match) if match else [] if seq is None else [seq]
        between = asides.placed(transcript, entries, set(window))
        lines = [
            *transcript_text.heading(transcript),
            *transcript_text.body(transcript, entries, between, depth == "full", opened, match),
        ]
    click.echo("\n".join(lines))
    if len(entries) < len(transcript.seqs):
        common.tell(f"\nShowed {len(entries):,} of {len(transcript.seqs):,} entries.")
