"""`sessionette blame`: the session and prompt behind each line of a file."""

from pathlib import Path

import click

from sessionette.cli import common, headings, suggestions

_LONGEST_MESSAGE = 1200


@headings.command("blame")
@click.argument("where", metavar="PATH[:LINE[-LINE]]", shell_complete=suggestions.paths)
@click.option("--short", is_flag=True, help="Leave out the code, and list each prompt once.")
@common.json_option
@common.no_sync_option
@common.db_option
def command(where: str, short: bool, as_json: bool, no_sync: bool, db: Path | None) -> None:
    """Show the prompt behind each line of a file.

    For a LINE or a range, also shows the agent's reasoning, its edit and the commit. The file must
    be in a git repository, whose commits are first tied to sessions, as `link` does.

    \b
    Examples:
      sessionette blame src/app.py
      sessionette blame src/app.py:42
    """
    import msgspec

    from sessionette.output import blame_text
    from sessionette.provenance.places import Place

    place = Place.parse(where)
    with common.reading(db, no_sync) as (connection, _):
        place.link(connection, common.tell)
        found = place.blame(connection)
        if as_json:
            common.print_json({"path": found.path, "lines": msgspec.to_builtins(found.lines)})
        elif place.lines:
            story = blame_text.details(connection, found, _LONGEST_MESSAGE, not short)
            click.echo("\n".join(story))
        else:
            layout = blame_text.by_prompt if short else blame_text.runs
            click.echo("\n".join(layout(found, common.terminal_width())))
