"""What every reader promises, as a check that its author can run on sample files."""

import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sessionette.config import Config
from sessionette.sync import feeds, ingesting
from sessionette_ingest import readers
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import integrity
from sessionette_ingest.ingestion import IngestReport
from sessionette_ingest.readers import databases, jsonl, plugins
from sessionette_ingest.readers.base import Reader, ReadLog

_JUNK = b'not JSON\n[1]\n{"type": 7}\n{"type": "from-the-future"}\n\xff\xfe\n'
_COMPARED = ("sessions", "messages", "tool_calls", "usage", "artifacts", "branches")
# Local to one archive, or about where a file was read.
_INCIDENTAL = ("number", "file_id", "path", "prompt_id")


def check_reader(reader: Reader, samples: str | os.PathLike[str]) -> None:
    """Raise AssertionError, naming the promise, unless the reader keeps them all on these files.

    `samples` is a folder of whole, sound files of one store. It is copied, and never changed.
    """
    plugins.validate(reader)
    with readers.including(reader):
        for promise in (_claims_its_files, _reads_alike_again, _follows_growth, _survives_junk):
            with TemporaryDirectory() as name:
                promise(_Trial(reader, Path(samples), Path(name).resolve(), promise))


class _Trial:
    """A copy of the samples, and archives made from it."""

    def __init__(
        self, reader: Reader, samples: Path, scratch: Path, promise: Callable[..., None]
    ) -> None:
        self.reader = reader
        self.store = Path(shutil.copytree(samples, scratch / "store"))
        self.files = sorted(path for path in self.store.rglob("*") if path.is_file())
        self._scratch = scratch
        self._promise = promise

    def expect(self, is_kept: object, finding: str) -> None:
        if not is_kept:
            raise AssertionError(f"{self.reader.source}: {self._promise.__doc__} But {finding}.")

    def ingest(self, name: str, force: bool = False) -> IngestReport:
        archive, config = self._scratch / name, Config(keep_originals=False)
        with (
            archives.open_to_write(archive) as connection,
            ingesting.writer(archive, connection, config) as ingester,
        ):
            report = ingester.read(feeds.survey(connection, [str(self.store)], config, force))
        for problem in report.problems:
            self.expect(
                "reader failed" not in problem.problem, f"on {problem.path} {problem.problem}"
            )
        faults = [fault for found in integrity.check(archive).values() for fault in found]
        self.expect(not faults, "; ".join(faults))
        return report

    def expect_same_rows(self, first: str, second: str) -> None:
        for table in _COMPARED:
            different = self._rows(first, table) ^ self._rows(second, table)
            self.expect(
                not different,
                f"{table} differs, as in {min(map(repr, different), default='')[:300]}",
            )

    def _rows(self, name: str, table: str) -> set[tuple[Any, ...]]:
        with closing(sqlite3.connect(self._scratch / name)) as connection:
            columns = connection.execute("select name, type from pragma_table_info(?)", [table])
            compared = [
                n for n, kind in columns if n not in _INCIDENTAL and (n, kind) != ("id", "INTEGER")
            ]
            return set(connection.execute(f"select {', '.join(compared)} from {table}"))


def _claims_its_files(trial: _Trial) -> None:
    """It finds messages or calls in its files, and no other reader claims any of them."""
    claims: set[str] = set()
    for path in trial.files:
        head = list(jsonl.head(path, ReadLog()))
        claims.update(r.source for r in readers.all_readers() if r.recognises(path, head))
    trial.expect(claims == {trial.reader.source}, f"they are claimed by {sorted(claims) or 'none'}")
    added = trial.ingest("whole").added
    trial.expect(
        added["messages"] or added["tool_calls"], "none came of the files that `file_names` matches"
    )


def _reads_alike_again(trial: _Trial) -> None:
    """Reading a file again changes nothing, so its keys are the same each time."""
    for name in ("once", "twice"):
        trial.ingest(name)
    trial.ingest("twice", force=True)
    trial.expect_same_rows("once", "twice")


def _follows_growth(trial: _Trial) -> None:
    """A file that was read half written and then whole gives the rows that a whole one does."""
    trial.ingest("whole")
    whole = {path: path.read_bytes() for path in trial.files if not databases.is_part(path)}
    for share in (0.5, 1):
        for path, data in whole.items():
            path.write_bytes(data[: int(len(data) * share)])
        trial.ingest("grown")
    trial.expect_same_rows("whole", "grown")


def _survives_junk(trial: _Trial) -> None:
    """Bad lines, unknown records and foreign files cost nothing else."""
    trial.ingest("clean")
    for path in trial.files:
        if path.suffix == ".jsonl":
            path.write_bytes(path.read_bytes() + b"\n" + _JUNK)
        path.with_name(f"junk{path.suffix}").write_bytes(_JUNK)
    trial.ingest("dirty")
    trial.expect_same_rows("clean", "dirty")
