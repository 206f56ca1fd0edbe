"""Finds the commits and pull requests of a period, and lists each change once."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise

from sessionette.db import sql
from sessionette.db.commit_macros import SUCCESSORS
from sessionette.reports.amendments import IS_AMEND, without_amended
from sessionette.reports.periods.model import Commit, PullRequest
from sessionette.reports.periods.selection import Selection, in_period
from sessionette_ingest.shell import calls
from sessionette_ingest.shell.steps import is_known

_TRUNKS = (None, "main", "master", "HEAD")
_SQUASH_MARK = re.compile(r" \(#(\d+)\)$")
# Each cites the call that committed, or else the one that wrote the most.
_LINKED = f"""
    with successors as materialized ({SUCCESSORS})
    select * from (
        select workspace, hash, subject, authored_at as timestamp, session_id, seq, repository,
            pull_request, in_head, successor,
            (select json_group_array(session_id) from commit_sessions
             where commit_sessions.hash = commits.hash) as session_ids,
            row_number() over (partition by hash order by
                evidence = 'stated' desc, path is null desc, lines desc, timestamp desc) as rank
        from commits cross join commit_calls using (hash)
            cross join tool_calls using (session_id, seq) left join successors using (hash)
        where authored_at >= since_time(:since) and authored_at < until_time(:until)
            and {{{{ undated_filters(tool_calls) }}}})
    where rank = 1 order by timestamp, hash
"""
_MADE = f"""
    select workspace, hash, coalesce(subject, '') as subject, made.timestamp, session_id, seq,
        json_array(session_id) as session_ids, branch, {IS_AMEND},
        (select json_group_array(hash) from commit_calls
         where session_id = made.session_id and seq = made.seq and path is null) as linked_to
    from _commits_made as made cross join tool_calls using (session_id, seq)
    where {in_period("tool_calls")} order by made.timestamp, made.id
"""
_OPENED = f"""
    select workspace, value as url, min(timestamp) as timestamp, session_id, seq,
        branch, command, tool, input, workdir
    from artifacts cross join tool_calls using (session_id, seq)
    where kind = 'pull_request' and action = 'create' and {in_period("tool_calls")}
    group by value order by 3
"""


def find(
    selection: Selection, with_linked: bool
) -> Iterator[tuple[str | None, PullRequest | Commit]]:
    """Yield each pull request, and each commit that is in none, with its workspace."""
    openings = [(call, _opened(call)) for call in selection.rows(_OPENED)]
    pull_requests = [(call["workspace"], opened) for call, opened in openings]
    by_number = {(workspace, opened.number): opened for workspace, opened in pull_requests}
    by_repository: dict[tuple[str, int], PullRequest] = {}
    linked = selection.rows(_LINKED) if with_linked else []
    rows = [*_without_rewritten(linked), *_not_among(linked, selection.rows(_MADE))]
    for row in sorted(rows, key=lambda row: row["timestamp"]):
        workspace, number = row["workspace"], row.get("pull_request")
        place = row["timestamp"], row["session_id"], row["seq"]
        commit = Commit(row["hash"], row["subject"], *place, is_linked="repository" in row)
        commit.session_ids = json.loads(row["session_ids"])
        if number:
            key = row["repository"], number
            owner = by_repository.get(key) or by_number.get((workspace, number))
            if owner is None:
                owner = PullRequest(number, "", *place)
                pull_requests.append((workspace, owner))
            by_repository[key] = owner
            if row["in_head"] and commit.subject.endswith(f" (#{number})"):
                owner.merged_as, owner.title = commit.hash, _without_number(commit.subject)
        else:
            owner = next((opened for call, opened in openings if _leads_to(row, call)), None)
        if owner:
            owner.commits.append(commit)
        else:
            yield workspace, commit
    yield from sorted(pull_requests, key=lambda found: found[1].timestamp)


def _leads_to(commit: sql.Row, opening: sql.Row) -> bool:
    """Tell whether a session made a commit on a branch, and then opened a pull request from it."""
    return (
        commit["session_id"] == opening["session_id"]
        and commit["seq"] <= opening["seq"]
        and commit.get("branch") == opening["branch"] not in _TRUNKS
    )


def _without_rewritten(linked: list[sql.Row]) -> list[sql.Row]:
    """Leave out each linked commit that was squashed or rebased into another of these."""
    hashes = {row["hash"] for row in linked}
    kept = (r for r in linked if r["successor"] == r["hash"] or r["successor"] not in hashes)
    # A rebase keeps a commit's subject and the time when it was authored.
    copies = sorted(kept, key=lambda row: row["in_head"])
    return list({(r["repository"], r["subject"], r["timestamp"]): r for r in copies}.values())


def _not_among(linked: list[sql.Row], made: list[sql.Row]) -> list[sql.Row]:
    """Return the commits that calls made, but for those that were linked or amended."""
    starts = {row["hash"][:7] for row in linked}
    return [
        row
        for row in without_amended(made)
        if starts.isdisjoint(
            name[:7] for name in (row["hash"] or "", *json.loads(row["linked_to"]))
        )
    ]


def _without_number(subject: str) -> str:
    return _SQUASH_MARK.sub("", subject)


def _opened(call: sql.Row) -> PullRequest:
    number = int(call["url"].rpartition("/")[2][:18])
    place = call["timestamp"], call["session_id"], call["seq"]
    return PullRequest(number, _title(call), *place, url=call["url"])


def _title(call: sql.Row) -> str:
    """Return the title that a call gave a pull request, or nothing if it gave none or several."""
    if not call["command"]:
        arguments = json.loads(call["input"] or "null")
        return str(arguments.get("title", "")) if isinstance(arguments, dict) else ""
    titles = {
        value
        for step in calls.steps_of(call["command"], call["tool"], call["input"], call["workdir"])
        if "create" in step.words[:5]
        for option, value in pairwise(step.words)
        if option in ("--title", "-t") and is_known(value)
    }
    return titles.pop() if len(titles) == 1 else ""
