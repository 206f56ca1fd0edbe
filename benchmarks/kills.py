"""Kills Sessionette at random moments of every command that writes, and looks for losses.

After each kill, `check` must pass, every row from before must be there, and running the command
again must give what an undisturbed run gives, originals included. It needs `fork`.
"""

import io
import os
import random
import shutil
import signal
import sqlite3
import time
import traceback
from collections import Counter
from collections.abc import Sequence
from contextlib import closing, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from scratch import use_scratch_home

from sessionette import demo
from sessionette.cli import main
from sessionette_ingest import ingestion, originals
from sessionette_ingest.originals.index import open_index

FORMAT_1 = Path(__file__).parents[1] / "tests" / "archive" / "frozen" / "format-1.sql"
_ROWS = """
    select session_id, key, text from messages
    union all select session_id, key, output from tool_calls
    union all select session_id, key, output_tokens from usage
"""


@dataclass
class Trial:
    """A command, and the state of the archive's folder from which it starts."""

    name: str
    start: Path
    arguments: Sequence[str]
    is_parallel: bool = False


class Laboratory:
    """One archive, which is put back to a trial's start before each run."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.archive = scratch / "data" / "history.db"

    def run(self, *arguments: object, db: Path | None = None) -> None:
        """Run a command in this process, silently unless it fails."""
        words, output = [*map(str, arguments), "--db", str(db or self.archive)], io.StringIO()
        try:
            with redirect_stdout(output), redirect_stderr(output):
                main(words, standalone_mode=False)
        except click.ClickException as error:
            raise AssertionError(f"{words} failed: {output.getvalue()}{error}") from error

    def reset(self, trial: Trial) -> None:
        shutil.rmtree(self.archive.parent, ignore_errors=True)
        shutil.copytree(trial.start, self.archive.parent)

    def save(self, name: str) -> Path:
        return Path(shutil.copytree(self.archive.parent, self.scratch / name))

    def run_apart(self, trial: Trial, seconds: float | None) -> bool:
        """Run the trial in another process, for at most so long. Returns whether it was killed."""
        if (pid := os.fork()) == 0:
            try:
                ingestion._BATCH_CHARACTERS = 150_000  # many commits, as in a long ingest
                ingestion._PARALLEL_BYTES = 0 if trial.is_parallel else 2**60
                self.run(*trial.arguments)
            except BaseException:
                traceback.print_exc()
                os._exit(1)
            os._exit(0)
        if seconds is not None:
            time.sleep(seconds)
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        assert code in (0, -signal.SIGKILL), f"{trial.name} failed"
        return code != 0

    def rows(self, archive: Path | None = None) -> dict[int, tuple[str, object]]:
        with closing(sqlite3.connect(archive or self.archive)) as connection:
            return {key: (owner, value) for owner, key, value in connection.execute(_ROWS)}

    def kept(self) -> set[tuple[str, int]]:
        """Return each kept file with its checksum, making sure that no stray is beside them."""
        folder = originals.folder_of(self.archive)
        with open_index(folder) as index:
            versions = index.versions()
        assert {path.name for path in folder.glob("*.zst")} == {v.name for v in versions}
        return {(version.path, version.checksum) for version in versions}


def prepare(lab: Laboratory) -> list[Trial]:
    """Make an archive that is behind its transcripts, a current one and one of format 1."""
    ours, theirs = lab.scratch / "ours", lab.scratch / "theirs"
    demo.generate(ours, seed=1, sessions=24)
    demo.generate(theirs, seed=2, sessions=12)
    whole = {path: path.read_bytes() for path in sorted(ours.rglob("*.jsonl"))}
    for number, (path, data) in enumerate(whole.items()):
        path.write_bytes(data[: len(data) * (number % 3) // 3])
    lab.run("ingest", ours)
    behind = lab.save("behind")
    for path, data in whole.items():
        path.write_bytes(data)
    lab.run("ingest", ours)
    current = lab.save("current")
    lab.run("ingest", theirs, db=theirs / "theirs.db")
    old = lab.scratch / "old"
    old.mkdir()
    with closing(sqlite3.connect(old / "history.db")) as connection:
        connection.executescript(f"pragma synchronous = off; {FORMAT_1.read_bytes().decode()}")
    with closing(sqlite3.connect(lab.archive)) as connection:
        (doomed,) = connection.execute(
            "select parent_id from sessions where relation = 'subagent' order by 1"
        ).fetchone()
    return [
        Trial("ingest", behind, ["ingest", str(ours)]),
        Trial("ingest, with parser processes", behind, ["ingest", str(ours)], is_parallel=True),
        Trial("merge", current, ["merge", str(theirs / "theirs.db")]),
        Trial("forget", current, ["forget", doomed, "--yes", "--no-sync"]),
        Trial("maintain", current, ["maintain", "--reindex", "--reprice", "--vacuum"]),
        Trial("migration", old, ["list", "--no-sync"]),
    ]


def kill_repeatedly(lab: Laboratory, trial: Trial, kills: int, dice: random.Random) -> Counter[str]:
    """Kill a trial so many times. Returns how far it had come each time."""
    for _ in range(2):  # the first run is slowed by imports, which the forks then inherit
        lab.reset(trial)
        before = lab.rows()
        lab.run(*trial.arguments)
    after, kept = lab.rows(), lab.kept()
    lab.reset(trial)
    started = time.perf_counter()
    lab.run_apart(trial, None)
    seconds, reached = time.perf_counter() - started, Counter[str]()
    while reached.total() < kills:
        lab.reset(trial)
        if not lab.run_apart(trial, dice.uniform(0, seconds)):
            continue
        rows = lab.rows()
        reached["before" if rows == before else "after" if rows == after else "between"] += 1
        lab.run("check")
        lost = {owner for key, (owner, _) in before.items() if key not in rows and key in after}
        assert not lost, f"{trial.name} lost rows of {lost}"
        is_erased = rows != before and trial.name == "forget"
        lab.run(*(["maintain", "--vacuum"] if is_erased else trial.arguments))
        assert (lab.rows(), lab.kept()) == (after, kept), f"{trial.name} did not complete"
    return reached


@click.command()
@click.option("--kills", default=1000, show_default=True, help="In all, shared among the commands.")
@click.option("--seed", default=0, show_default=True)
def command(kills: int, seed: int) -> None:
    """Kill ingest, merge, forget, maintain and the migration, and check the archive each time."""
    with TemporaryDirectory() as name:
        scratch, dice = Path(name).resolve(), random.Random(seed)
        use_scratch_home(scratch / "home")
        os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"  # of the killed writers' locks
        lab = Laboratory(scratch)
        trials = prepare(lab)
        for number, trial in enumerate(trials):
            reached = kill_repeatedly(lab, trial, len(range(number, kills, len(trials))), dice)
            moments = ", ".join(f"{count} {when}" for when, count in sorted(reached.items()))
            click.echo(f"{trial.name}: {reached.total()} kills; the rows were as {moments}")
    click.echo("No row was lost, `check` always passed, and every second run completed the first.")


if __name__ == "__main__":
    command()
