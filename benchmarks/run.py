"""The command that runs the benchmarks' sections. It works on POSIX only."""

import os
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import histories
from bench import Bench
from figures import hardware, note
from scratch import use_scratch_home
from sections import (
    dashboard,
    databases,
    ingest,
    insights,
    load,
    meaning,
    originals,
    peers,
    reading,
    sharing,
    watching,
)

from sessionette_ingest.errors import SessionetteError

SECTIONS = {
    module.__name__.removeprefix("sections."): module
    for module in (
        peers,
        ingest,
        watching,
        databases,
        originals,
        reading,
        dashboard,
        insights,
        load,
        meaning,
        sharing,
    )
}
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sessionette-benchmarks"
FOLDER = click.Path(file_okay=False, resolve_path=True, path_type=Path)

count_option = partial(click.option, type=click.IntRange(min=1), metavar="N", show_default=True)


class Command(click.Command):
    """A Click command in which one `--only` can take several names."""

    def parse_args(self, context: click.Context, arguments: list[str]) -> list[str]:
        """Repeat `--only` before each further section name, then parse as usual."""
        spelt_out: list[str] = []
        for argument in arguments:
            if argument in SECTIONS and spelt_out[-2:-1] == ["--only"]:
                spelt_out.append("--only")
            spelt_out.append(argument)
        return super().parse_args(context, spelt_out)


@click.command(cls=Command)
@click.argument("folder", required=False, type=FOLDER)
@count_option("--megabytes", default=200, help="Size of the generated history, without FOLDER.")
@count_option("--repeat-to", metavar="MB", help="Repeat FOLDER under new ids, up to this size.")
@count_option("--runs", default=3, help="How often each thing is measured.")
@click.option(
    "--only", multiple=True, type=click.Choice(list(SECTIONS)), help="One or more sections."
)
@click.option(
    "--keep", type=FOLDER, help="Keep the generated or repeated history here, or reuse it."
)
@click.option(
    "--archive",
    type=click.Path(dir_okay=False, resolve_path=True, path_type=Path),
    help="Keep the archive in this file, or reuse it as it is.",
)
@click.option(
    "--peers-folder",
    type=FOLDER,
    default=CACHE / "peers",
    help="Where the peers are installed. By default, in your cache folder.",
)
@count_option("--huge-megabytes", default=500, help="Size of the one huge transcript in `ingest`.")
@count_option("--database-megabytes", default=1000, help="Size of each database in `databases`.")
@count_option("--load-seconds", default=60, help="How long the clients read in `load`.")
@count_option("--watch-seconds", default=60, help="How long lines are appended in `watching`.")
@count_option("--watched-files", default=50_000, help="How many files `watching` ends with.")
@count_option("--passages", default=100_000, help="How many passages `meaning` searches.")
def main(
    folder: Path | None,
    megabytes: int,
    repeat_to: int | None,
    only: tuple[str, ...],
    keep: Path | None,
    archive: Path | None,
    **options: object,
) -> None:
    """Measure Sessionette on FOLDER, or else on a generated history, and print medians (ranges).

    FOLDER is a `projects` folder of Claude Code, or a home that holds `.claude/projects`. It is
    only read. `peers` also takes such a home's `.codex/sessions`. Everything runs in a scratch home
    under TMPDIR.
    """
    if repeat_to and not folder:
        raise click.UsageError("--repeat-to needs a FOLDER to repeat.")
    if folder:
        histories.projects_in(folder)
    if archive:
        archive.parent.mkdir(parents=True, exist_ok=True)
    note(hardware())
    original_environment = dict(os.environ)
    # Or else the scratch home would have every run fetch the model again.
    os.environ.setdefault("HF_HOME", str(CACHE / "models"))
    with TemporaryDirectory(prefix="sessionette-benchmarks-") as name:
        scratch = Path(name).resolve()
        (scratch / "home").mkdir()
        use_scratch_home(scratch / "home")
        bench = Bench(
            partial(histories.prepare, folder, megabytes, repeat_to, keep or scratch / "history"),
            archive or scratch / "history.db",
            original_environment=original_environment,
            **options,
        )
        failed = [name for name in only or SECTIONS if not _run_section(name, bench, scratch)]
    if failed:
        raise click.ClickException(f"Not finished: {', '.join(failed)}.")


def _run_section(name: str, bench: Bench, scratch: Path) -> bool:
    """Run one section, and tell whether it finished.

    A failure is only printed, so that a long run does not lose its other sections.
    """
    note(f"\n== {name}")
    started = time.perf_counter()
    try:
        with TemporaryDirectory(dir=scratch) as folder:
            SECTIONS[name].measure(bench, Path(folder))
    except (click.ClickException, SessionetteError, OSError) as error:
        note(f"Failed: {error}")
        return False
    note(f"({name} took {time.perf_counter() - started:.0f} s)")
    return True


if __name__ == "__main__":
    main()
