"""How often a file that `recover` calls exact is, byte for byte, a version that git has."""

import hashlib
import subprocess
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

import click

from sessionette.db import sql
from sessionette.provenance import recovery
from sessionette.transcript.entries import relative
from sessionette_ingest.errors import SessionetteError

FILES = """
    select file, min(cwd), max(is_edited) from (
        select session_id, path as file, true as is_edited from edits
        union select session_id, file_path, false from tool_calls
        where category = 'read' and status = 'ok' and file_path is not null)
    join sessions on sessions.id = session_id group by file order by file
"""


def versions(repository: Path) -> dict[str, set[str]]:
    """Return the blobs that each path has held, on any branch."""
    log = ["log", "--all", "-m", "--raw", "-z", "--no-abbrev", "--no-renames", "--format="]
    fields = subprocess.check_output(["git", "-C", repository, *log], text=True).split("\0")
    blobs = defaultdict(set)
    for change, path in zip(fields[::2], fields[1::2], strict=False):
        blobs[path].add(change.split()[3])
    return blobs


def blob_of(text: str) -> str:
    content = text.encode(errors="replace")
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()


@click.command()
@click.argument("archive", type=click.Path(exists=True, path_type=Path))
@click.argument("repository", type=click.Path(exists=True, path_type=Path))
def main(archive: Path, repository: Path) -> None:
    """Recover each file of REPOSITORY that a session in ARCHIVE read or changed.

    The exact ones that git lacks are listed: each is a fault, or was never committed like that.
    """
    blobs, counts = versions(repository), Counter[tuple[str, str]]()
    with closing(sql.connect(archive)) as connection:
        for path, folder, is_edited in connection.execute(FILES).fetchall():
            kind = "changed" if is_edited else "only read"
            if not (committed := blobs.get(relative(path, folder))):
                counts[kind, "git never had the path"] += 1
                continue
            try:
                found = recovery.recover(connection, path)
            except SessionetteError:
                counts[kind, "no whole copy"] += 1
                continue
            is_in_git = blob_of(found.text) in committed
            verdict = "exact" if found.exact else "in doubt"
            counts[kind, f"{verdict}, {'in' if is_in_git else 'not in'} git"] += 1
            if found.exact and not is_in_git:
                click.echo(f"Not in git: {path}, from {found.copy} and {found.edits} edits")
    for (kind, result), count in sorted(counts.items()):
        click.echo(f"{count:5}  {kind}: {result}")


if __name__ == "__main__":
    main()
