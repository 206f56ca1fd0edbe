"""Saves an archive of the current format as SQL text, for later releases to be tested against.

Run it once for each new format. What it wrote for a released one must never change.
"""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sessionette import Archive, demo, sharing
from sessionette.config import Config
from sessionette.db import sql
from sessionette.provenance import linking
from sessionette.sync import merging
from sessionette.upkeep import maintenance
from sessionette_ingest.archive import connection as archives
from sessionette_ingest.archive import schema
from sessionette_ingest.archive.derived import fulltext

TARGET = Path(__file__).parents[1] / "tests" / "archive" / "frozen" / f"format-{schema.VERSION}.sql"


def build(home: Path) -> Path:
    """Three agents, forks and subagents; a forgotten session; a merged, redacted one; commits."""
    ours, theirs = Archive(home / "ours.db"), Archive(home / "theirs.db")
    repositories = demo.generate_with_repositories(home / "ours", seed=1, sessions=7)
    demo.generate(home / "theirs", seed=2, sessions=1)
    for archive in (ours, theirs):
        archive.ingest(home / archive.path.stem)
    with closing(sql.connect(theirs.path)) as connection:
        ids = [row["id"] for row in theirs.query("select id from sessions")]
        subset = sharing.Subset(connection, ids, sharing.prepare_redaction(connection, Config()))
        subset.save(home / "ann.db")
    (last,) = ours.query(
        "select id from sessions where relation is null and id not in "
        "(select parent_id from sessions where parent_id not null) order by id limit 1"
    )
    maintenance.forget(ours.path, [last["id"]])
    with archives.open_to_write(ours.path) as connection:
        merging.merge(connection, home / "ann.db", Config(), None)
        connection.execute("update sessions set host = 'laptop' where host != 'ann'")
        connection.execute("update _stamps set companions = null, stamp = '0:0:0:0'")
        connection.execute("update _feeds set machine = 'laptop'")
    linking.link(ours.path, linking.named(repositories))
    with archives.open_to_write(ours.path) as connection:
        connection.execute("update _clones set machine = 'laptop'")
    return ours.path


def statements(connection: sqlite3.Connection) -> Iterator[str]:
    """Search indexes are filled by a command, since their pages are not text."""
    for pragma in ("page_size", "application_id", "user_version"):
        yield f"pragma {pragma} = {connection.execute(f'pragma {pragma}').fetchone()[0]}"
    objects = "select type, name, sql from sqlite_master where sql not null"
    for kind, name, definition in connection.execute(objects).fetchall():
        if name.startswith("sqlite_") or "_fts_" in name:
            continue
        yield definition
        if kind == "table" and not name.endswith("_fts"):
            columns = connection.execute("select name from pragma_table_info(?)", [name])
            quoted = " || ', ' || ".join(f"quote([{column}])" for (column,) in columns)
            rows = connection.execute(f"select {quoted} from {name}")
            yield from (f"insert into {name} values ({row})" for (row,) in rows)
    for index in fulltext.INDEXES.values():
        yield f"insert into {index.name} ({index.name}) values ('rebuild')"


if __name__ == "__main__":
    if TARGET.exists():
        sys.exit(f"{TARGET.name} is frozen already.")
    with TemporaryDirectory() as name:
        home = Path(name).resolve()
        programs = os.environ["PATH"]  # for git
        os.environ.clear()
        os.environ.update(PATH=programs, HOME=str(home), USERPROFILE=str(home))
        with closing(sqlite3.connect(build(home))) as connection:
            text = "".join(f"{statement};\n" for statement in statements(connection))
    TARGET.write_text(text.replace(str(home), "/transcripts"), "utf-8", newline="")
