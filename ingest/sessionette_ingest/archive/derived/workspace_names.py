"""Gives a Windows folder one workspace, in whatever letter case the agents wrote its name."""

from sessionette_ingest import paths
from sessionette_ingest.archive.derived.base import Changes
from sessionette_ingest.archive.workspaces import workspace_of

_ON_WINDOWS = r"(cwd glob '[A-Za-z]:[\/]*' or cwd glob '\\*')"


class WorkspaceNames:
    """Names workspaces. Of a Windows folder's spellings, the first in sort order is used."""

    def __init__(self, changes: Changes) -> None:
        self._changes = changes
        self._folders = changes.connection.execute(
            f"select distinct workspace, cwd from sessions where {_ON_WINDOWS}"
        ).fetchall()
        names = {workspace_of(cwd, changes.renames).name for _, cwd in self._folders}
        self._spellings = {name.casefold(): name for name in sorted(names, reverse=True)}

    def of(self, cwd: str) -> str:
        """Return the name of a launch folder's workspace."""
        name = workspace_of(cwd, self._changes.renames).name
        return self._spellings.get(name.casefold(), name) if paths.is_windows(cwd) else name

    def misspelled_sessions(self) -> list[str]:
        """List the sessions that are filed under a spelling which is no longer the one in use."""
        query = f"select id from sessions where workspace = ? and {_ON_WINDOWS}"
        return [
            session_id
            for name in {name for name, _ in self._folders if name}
            if self._spellings.get(name.casefold(), name) != name
            for session_id in self._changes.column(query, name)
        ]
