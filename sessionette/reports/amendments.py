"""Drops the commits that `git commit --amend` replaced."""

from collections.abc import Iterable

from sessionette.db.sql import Row

# For a row of `_commits_made` with its call. An attempt without a result replaces nothing.
IS_AMEND = "instr(command, '--amend') and (hash is not null or status != 'unknown') as is_amend"


def without_amended(made: Iterable[Row]) -> list[Row]:
    """Keep the last version of each commit, in order. One that names no subject keeps the old one.

    Each row has `session_id`, `branch`, `subject` and `is_amend`.
    """
    standing: list[Row] = []
    for row in made:
        if row["is_amend"]:
            own = (old for old in reversed(standing) if old["session_id"] == row["session_id"])
            if (last := next(own, None)) and last["branch"] == row["branch"]:
                standing.remove(last)
                row["subject"] = row["subject"] or last["subject"]
        standing.append(row)
    return standing
