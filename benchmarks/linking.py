"""Times `link` and `blame`, and scores the credits against labelled commits."""

import csv
import json
import sqlite3
import subprocess
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from commands import sessionette
from figures import hardware, note, show
from scratch import use_scratch_home

FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
CREDITED = "select session_id from commit_sessions where hash = ? order by lines desc"
# Whether a session changed a file or committed in the 12 hours before a commit, and its transcript
# does not end before the commit.
IS_RECORDED = """
    select 1 from (select session_id, timestamp from edits
                   union all select session_id, timestamp from _commits_made)
        join sessions on sessions.id = session_id join commits on hash = ?
    where coalesce(parent_id, session_id) || session_id like '%' || ? || '%'
        and julianday(authored_at) - julianday(timestamp) between -0.002 and 0.5
        and julianday(ended_at) > julianday(authored_at) - 0.002
"""


@click.command()
@click.argument("projects", nargs=-1, required=True, type=FOLDER)
def main(projects: tuple[Path, ...]) -> None:
    """Measure PROJECTS. Each is a folder of `transcripts`, a mirror `repo.git` and `commits.tsv`.

    That file has a header, and then a commit and the ids of its sessions, if any, on each line.
    """
    note(hardware())
    with TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        use_scratch_home(scratch)
        archive = ("--db", scratch / "history.db")
        sessionette("ingest", *(project / "transcripts" for project in projects), *archive)
        for project in projects:
            clone = scratch / project.name
            subprocess.run(["git", "clone", "-q", project / "repo.git", clone], check=True)
            fetch = ["git", "-C", clone, "fetch", "-q", "origin", "refs/*:refs/remotes/all/*"]
            subprocess.run(fetch, check=True)
            show(f"link {project.name}", [sessionette("link", clone, *archive).seconds], "s")
            path = _file_of_about(1000, clone)
            runs = [sessionette("blame", path, *archive).seconds for _ in range(5)]
            show(f"blame {path.name}", runs, "s")
            with closing(sqlite3.connect(archive[1])) as connection:
                note(json.dumps(_scores(connection, project / "commits.tsv"), indent=2))


def _file_of_about(lines: int, clone: Path) -> Path:
    names = subprocess.check_output(["git", "-C", clone, "ls-files", "-z"], text=True).split("\0")
    paths = (clone / name for name in names if (clone / name).is_file())
    return min(paths, key=lambda path: abs(path.read_bytes().count(b"\n") - lines))


def _scores(connection: sqlite3.Connection, labels: Path) -> Counter[str]:
    counts = Counter[str]()
    with labels.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, delimiter="\t"))[1:]
    for commit, names in rows:
        labelled = names.replace(",", " ").split()
        credited = [name for (name,) in connection.execute(CREDITED, [commit])]
        is_right = bool(credited) and credited[0] in labelled
        counts["credits"] += len(credited)
        counts["  to a labelled session"] += sum(name in labelled for name in credited)
        if not labelled:
            counts["commits with an empty label"] += 1
            counts["  credited all the same"] += bool(credited)
            continue
        counts["labelled commits"] += 1
        counts["  credited"] += bool(credited)
        counts["  led by a labelled session"] += is_right
        if any(connection.execute(IS_RECORDED, [commit, name]).fetchone() for name in labelled):
            counts["labelled commits that a transcript covers"] += 1
            counts["  of those, led by a labelled session"] += is_right
    return counts


if __name__ == "__main__":
    main()
