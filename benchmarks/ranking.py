"""How often search puts the right session first, for a file of labelled queries."""

import csv
import statistics
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from scratch import use_scratch_home

from sessionette import Archive


@click.command()
@click.argument("queries", type=click.File(encoding="utf-8-sig"))
@click.argument("transcripts", nargs=-1, required=True, type=click.Path(exists=True))
@click.option("--misses", is_flag=True, help="List the queries whose session is not first.")
def main(queries: click.File, transcripts: tuple[str, ...], misses: bool) -> None:
    """QUERIES is tab-separated, with the columns kind, query and sessions (comma-separated ids)."""
    ranks: dict[str, list[float]] = defaultdict(list)
    seconds = []
    with TemporaryDirectory() as scratch:
        use_scratch_home(Path(scratch))
        archive = Archive(Path(scratch) / "history.db")
        archive.ingest(*transcripts)
        for row in csv.DictReader(queries, delimiter="\t", quoting=csv.QUOTE_NONE):
            started = time.perf_counter()
            found = archive.search(row["query"], limit=50, depth="summary", sync=False).results
            seconds.append(time.perf_counter() - started)
            right = row["sessions"].split(",")
            places = [n for n, result in enumerate(found, 1) if result.session_id in right]
            ranks[row["kind"]].append(places[0] if places else float("inf"))
            if misses and places[:1] != [1]:
                click.echo(f"{row['kind']:11} {ranks[row['kind']][-1]:>4}  {row['query']}")
    click.echo(f"{'kind':11} queries  first  top five   MRR")
    for kind, found_at in ranks.items():
        first, top_five = (sum(rank <= cutoff for rank in found_at) for cutoff in (1, 5))
        reciprocal = statistics.mean(1 / rank for rank in found_at)
        click.echo(f"{kind:11} {len(found_at):7} {first:6} {top_five:9} {reciprocal:5.2f}")
    click.echo(f"Median search: {statistics.median(seconds) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
