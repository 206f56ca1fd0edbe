"""How often each mode of search puts the right session first, for files of labelled queries."""

import csv
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from scratch import use_scratch_home

from sessionette import Archive
from sessionette.semantic import passages

Scores = dict[str, float]  # by session, best first
Search = Callable[[str, str], Scores]  # a query and a mode


def by_score(search: Search, query: str, share: float) -> Scores:
    """Fuse the two searches by their scaled scores, giving meaning a fixed `share`."""
    fused: Counter[str] = Counter()
    for mode, weight in (("text", 1 - share), ("vector", share)):
        scores = search(query, mode)
        fused.update({name: weight * s / max(scores.values()) for name, s in scores.items()})
    return dict(fused.most_common())


def by_rank(search: Search, query: str) -> Scores:
    """Fuse the two searches by reciprocal rank."""
    fused: Counter[str] = Counter()
    for mode in ("text", "vector"):
        fused.update({name: 1 / (60 + n) for n, name in enumerate(search(query, mode), 1)})
    return dict(fused.most_common())


def report(rows: list[dict[str, str]], methods: dict[str, Callable[[str], Scores]]) -> None:
    """Print how well each method ranks the right session, for each kind of query."""
    kinds = Counter(row["kind"] for row in rows)
    click.echo(" " * 22 + "".join(f"{f'{kind} ({count})':>22}" for kind, count in kinds.items()))
    click.echo(" " * 22 + f"{'first  top five   MRR':>22}" * len(kinds))
    for name, method in methods.items():
        ranks = defaultdict(list)
        for row in rows:
            right = row["sessions"].split(",")
            places = (n for n, found in enumerate(method(row["query"]), 1) if found in right)
            ranks[row["kind"]].append(next(places, float("inf")))
        cells = (
            f"{found.count(1):6} {sum(rank <= 5 for rank in found):9} "
            f"{statistics.mean(1 / rank for rank in found):5.2f}"
            for found in ranks.values()
        )
        click.echo(f"{name:22}{''.join(cells)}")


@click.command()
@click.argument("transcripts", type=click.Path(exists=True))
@click.argument("queries", nargs=-1, required=True, type=click.File(encoding="utf-8-sig"))
@click.option("--model", help="As for `sessionette embed`.")
@click.option("--passage", default=passages.LONGEST, help="The longest, in characters.")
@click.option("--trials", is_flag=True, help="Also try other ways of fusing words and meaning.")
def main(transcripts: str, queries: list, model: str | None, passage: int, trials: bool) -> None:
    """QUERIES are tab-separated, with the columns kind, query and sessions (ids, with commas)."""
    passages.LONGEST = passage
    with TemporaryDirectory() as scratch:
        use_scratch_home(Path(scratch))
        archive = Archive(Path(scratch) / "history.db")
        archive.ingest(transcripts)
        click.echo(archive.embed(model))

        @cache
        def search(query: str, mode: str) -> Scores:
            found = archive.search(query, mode=mode, limit=50, depth="summary", sync=False)
            return {result.session_id: result.score or 0 for result in found.results}

        methods = {mode: partial(search, mode=mode) for mode in ("text", "vector", "hybrid")}
        if trials:
            methods["by rank"] = partial(by_rank, search)
            for share in (0.3, 0.5, 0.7):
                methods[f"by score, meaning {share}"] = partial(by_score, search, share=share)
        for file in queries:
            click.echo(f"\n{file.name}")
            report(list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)), methods)


if __name__ == "__main__":
    main()
