"""The commits and pull requests that came of a session."""

import sqlite3

from sessionette.db import sql
from sessionette.db.sql import Row
from sessionette_ingest.archive.families import family_of

TABLES = ("commits", "commit_calls", "artifacts")

_FAMILY = family_of("select :id")
# A subagent has no row in `commit_sessions`, so this goes by the calls that those rows sum.
_LINKED = f"""
    select hash, repository, subject, pull_request, sum(lines) as lines, max(evidence) as evidence,
        1 as is_linked, null as session_id, null as seq
    from commit_calls join commits using (hash)
    where session_id in ({_FAMILY}) group by hash order by authored_at, committed_at, hash
"""
# After a rebase the hash that a call printed is gone, and the call is linked to another commit.
_UNLINKED = f"""
    select hash, null as repository, subject, null as pull_request, null as lines,
        'stated' as evidence, 0 as is_linked, session_id, seq
    from _commits_made as made
    where session_id in ({_FAMILY}) and hash not null and not exists (
        select 1 from commit_calls
        where session_id = made.session_id and seq = made.seq and path is null)
    order by timestamp, id
"""
_OPENED = f"""
    select value from artifacts
    where session_id in ({_FAMILY}) and +kind = 'pull_request' and +action = 'create'
    order by session_id, seq
"""


def of(connection: sqlite3.Connection, session_id: str) -> dict[str, list[Row]]:
    """Return the `commits` and `pull_requests` of a session and its subagents.

    A commit that is not linked is listed only if a call printed its hash.
    """
    linked, unlinked, opened = (
        sql.select(connection, query, {"id": session_id}) for query in (_LINKED, _UNLINKED, _OPENED)
    )
    numbers = {row["value"]: int(row["value"].rpartition("/")[2][:18]) for row in opened}
    pull_requests: list[Row] = [
        {"number": number, "repository": None, "url": url} for url, number in numbers.items()
    ]
    for name, number in dict.fromkeys((row["repository"], row["pull_request"]) for row in linked):
        if number and number not in numbers.values():
            pull_requests.append({"number": number, "repository": name, "url": None})
    return {"commits": linked + unlinked, "pull_requests": pull_requests}
