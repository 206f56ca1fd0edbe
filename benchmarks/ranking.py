"""How often each mode of search finds the right session and entry, for labelled queries."""

import csv
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from scratch import use_scratch_home

from sessionette import Archive

Row = dict[str, str]
MODES = ("text", "vector", "hybrid")


def outcomes(archive: Archive, row: Row, mode: str) -> Iterator[tuple[str, bool]]:
    """Search for a labelled query, and yield each measure that applies with whether it is met."""
    found = archive.search(row["query"], mode=mode, limit=5, sync=False)
    yield "weak or empty", found.weak or not found.results
    if not row["sessions"]:
        return
    is_right = [result.session_id in row["sessions"].split(",") for result in found.results]
    yield "first", any(is_right[:1])
    yield "top five", any(is_right)
    if row.get("entry"):
        hits = found.results[0].hits if any(is_right[:1]) else []
        answers = [
            hit.session_id in row["sessions"] and str(hit.seq) in row["entry"].split(",")
            for hit in hits
        ]
        yield "entry first", any(answers[:1])
        yield "entry shown", any(answers)


def report(archive: Archive, rows: list[Row], modes: tuple[str, ...]) -> None:
    """Print each measure for each kind of query, with a column for each mode."""
    met: dict[tuple[str, str], dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        for mode in modes:
            for measure, is_met in outcomes(archive, row, mode):
                met[row["kind"], measure][mode].append(is_met)
    click.echo(f"{'':26}{'of':>5}" + "".join(f"{mode:>8}" for mode in modes))
    for (kind, measure), by_mode in met.items():
        cells = "".join(f"{sum(by_mode[mode]):8}" for mode in modes)
        click.echo(f"{kind:12}{measure:14}{len(by_mode[modes[0]]):5}{cells}")


@click.command()
@click.argument("transcripts", type=click.Path(exists=True))
@click.argument("queries", nargs=-1, required=True, type=click.File(encoding="utf-8-sig"))
@click.option("--model", help="As for `sessionette embed`.")
@click.option("--mode", "modes", multiple=True, default=MODES, type=click.Choice(MODES))
@click.option("--db", type=click.Path(path_type=Path), help="Keep the archive and vectors here.")
def main(
    transcripts: str, queries: list, model: str | None, modes: tuple[str, ...], db: Path | None
) -> None:
    """QUERIES are tab-separated, with the columns kind, query, sessions and entry.

    `sessions` has the right ids, with commas, or none for a subject that the history lacks.
    `entry` has the `seq` of each entry that answers a question.
    """
    with TemporaryDirectory() as scratch:
        use_scratch_home(Path(scratch))
        archive = Archive(db or Path(scratch) / "history.db")
        archive.ingest(transcripts)
        if modes != ("text",):
            click.echo(archive.embed(model))
        for file in queries:
            click.echo(f"\n{file.name}")
            rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
            report(archive, rows, modes)


if __name__ == "__main__":
    main()
