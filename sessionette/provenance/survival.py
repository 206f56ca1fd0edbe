"""Counts the agents' lines that are still at HEAD, by asking `git blame`."""

import os
import sqlite3
from collections import Counter
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor

from sessionette.provenance.credits import StoredCredits
from sessionette.provenance.git import diffs, origins
from sessionette.provenance.git.history import History
from sessionette.provenance.git.repository import Repository
from sessionette_ingest.archive.binding import among, json_list

_CREDITED = """
    select hash, path from commits cross join _credits using (hash)
    where repository = ? and in_head and evidence = 'content'
"""
_FORGET = f"""
    delete from _survivors
    where hash in (select hash from commits where repository = :name)
        and (hash {among(":recredited")} or path_at_head not {among(":settled")})
    returning hash
"""


def update(
    connection: sqlite3.Connection,
    repository: Repository,
    name: str,
    history: History,
    old_head: str | None,
    recredited: Collection[str],
) -> set[str]:
    """Count again in files that changed or have new credits, and return the commits affected."""
    head = history.mainline[-1].hash if history.mainline else None
    credited = connection.execute(_CREDITED, [name]).fetchall()
    at_head = repository.files(head) if head and credited else {}
    before = repository.files(old_head) if at_head and old_head in history.in_head else {}
    traced = {path for _, path in credited}
    fresh = {path for commit, path in credited if commit in recredited}
    if traced - at_head.keys():
        hashes = {commit for commit, _ in credited}
        order = [commit for commit in history.commits if commit in history.in_head]
        first = next(index for index, commit in enumerate(order) if commit in hashes)
        for old, new in diffs.renames(repository, order[first:]):
            for names in (traced, fresh):
                names.update([new] * (old in names))
    settled = {path for path, blob in at_head.items() if before.get(path) == blob} - fresh
    values = {"name": name, "recredited": json_list(recredited), "settled": json_list(settled)}
    affected = {commit for (commit,) in connection.execute(_FORGET, values)}
    wanted = sorted(traced & at_head.keys() - settled)
    credits, counts = StoredCredits(connection), Counter[tuple[str, str, int, str]]()
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        blamed = pool.map(lambda path: origins.of_file(repository, head or "", path, False), wanted)
        for path, lines in zip(wanted, blamed, strict=True):
            for origin in lines:
                if (credit := credits.of(origin)) and credit[1] == "content":
                    counts[origin.commit, origin.path, credit[0], path] += 1
    connection.executemany(
        "insert into _survivors values (?, ?, ?, ?, ?)", ((*row, n) for row, n in counts.items())
    )
    return affected | {commit for commit, *_ in counts}
