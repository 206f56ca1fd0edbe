"""Saves a scenario's store and expectation, and replays them without the agent.

A fixture is a folder that holds `expected.json` and `home/`. A database is kept as SQL, with
`.sql` after its name, and any large file is compressed, with `.xz` after its name.
"""

import lzma
import shutil
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from agent_check import product
from agent_check.comparisons import compare
from agent_check.expectation import Expectation
from agent_check.home import Home
from agent_check.scrubbing import NEUTRAL_HOME, Scrubber
from agent_check.trial import Trial
from sessionette_ingest.zstandard import zstd

_EXPECTATION = "expected.json"
_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
_LARGEST_PLAIN_BYTES = 30_000


def record(trial: Trial, fixture: Path) -> None:
    agent, home = trial.agent, trial.home.path
    scrubber = Scrubber(trial.expected, home, trial.project, agent.folder)
    shutil.rmtree(fixture, ignore_errors=True)
    _save(fixture / _EXPECTATION, scrubber.neutral(trial.expected.to_json()))
    for file in (file for glob in agent.store for file in home.glob(glob) if file.is_file()):
        name = scrubber.neutral(file.relative_to(home).as_posix())
        if file.suffix in (".db", ".sqlite"):
            _save(fixture / "home" / f"{name}.sql", "".join(_dump(file, agent.tables, scrubber)))
        else:
            _save(fixture / "home" / name, scrubber.document(_read(file)))


def recorded(folder: Path) -> list[Path]:
    """Lists the fixtures in a folder that `--record` wrote."""
    return sorted(file.parent for file in folder.glob(f"*/*/{_EXPECTATION}*"))


def lay_out(fixture: Path, home: Path) -> None:
    """Writes a fixture's files into a home folder, as the agent left them."""
    for file in (fixture / "home").rglob("*"):
        if file.is_file():
            name = file.relative_to(fixture / "home").as_posix().removesuffix(".xz")
            # Results name the files that hold long outputs, and those must be found here.
            _restore(home / name, _read(file).replace(NEUTRAL_HOME, home.as_posix()))


def replay(fixture: Path, folder: Path) -> dict[str, list[str]]:
    """Ingests a fixture in an empty folder, and returns the differences that `compare` finds."""
    home = Home(folder / "home")
    lay_out(fixture, home.path)
    [expectation] = fixture.glob(f"{_EXPECTATION}*")
    expected = Expectation.from_json(_read(expectation).replace(NEUTRAL_HOME, home.path.as_posix()))
    product.configure(home, expected.configured_models)
    with product.ingested(home, folder / "archive.db") as archive:
        return compare(archive, expected)


def _dump(file: Path, tables: Collection[str], scrubber: Scrubber) -> Iterator[str]:
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as database:
        schema = database.execute("select name, sql from sqlite_master where type = 'table'")
        for table, definition in schema.fetchall():
            if table not in tables:
                continue
            yield f"{definition};\n"
            rows = database.execute(f"select * from {table}")
            names = [column[0] for column in rows.description]
            for row in rows.fetchall():
                cells = list(map(partial(_scrubbed, scrubber), names, row))
                literals = (database.execute("select quote(?)", [c]).fetchone()[0] for c in cells)
                yield f"insert into {table} values ({', '.join(literals)});\n"


def _scrubbed(scrubber: Scrubber, column: str, cell: object) -> object:
    if isinstance(cell, bytes) and cell.startswith(_ZSTD_MAGIC):
        return zstd.compress(scrubber.document(zstd.decompress(cell).decode()).encode())
    return scrubber.cell(column, cell)


def _save(file: Path, text: str) -> None:
    is_large = len(text) > _LARGEST_PLAIN_BYTES and file.suffix != ".zstd"
    _write(file.with_name(f"{file.name}.xz") if is_large else file, text)


def _restore(file: Path, text: str) -> None:
    if file.suffix != ".sql":
        _write(file, text)
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(file.with_suffix(""))) as database:
        # OpenClaw's schema uses this function, which came with SQLite 3.43.
        database.create_function("octet_length", 1, _octet_length, deterministic=True)
        database.executescript(text)


def _octet_length(text: str | None) -> int | None:
    return None if text is None else len(text.encode())


def _read(file: Path) -> str:
    content = file.read_bytes()
    if file.suffix == ".xz":
        content = lzma.decompress(content)
    elif file.suffix == ".zstd":
        content = zstd.decompress(content)
    return content.decode()


def _write(file: Path, text: str) -> None:
    content = text.encode()
    if file.suffix == ".xz":
        content = lzma.compress(content)
    elif file.suffix == ".zstd":
        content = zstd.compress(content)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
