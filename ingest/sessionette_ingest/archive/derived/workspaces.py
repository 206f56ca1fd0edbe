"""The `workspaces` and `branches` tables, which sum up the sessions in each."""

from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.base import Changes, Derived
from sessionette_ingest.archive.workspaces import workspace_of

_OF_SESSIONS = "select distinct workspace from sessions where {column} " + AMONG


class Workspaces(Derived):
    """Counts a workspace again whenever a session joins it, leaves it or changes in it."""

    inputs = {"sessions": ("workspace",)}
    outputs = {"workspaces": "*", "branches": "*"}

    def remove(self, changes: Changes, table: str, ids: list[int]) -> None:
        left = changes.column(_OF_SESSIONS.format(column="number"), json_list(ids))
        changes.stale_workspaces.update(left)

    def refresh(self, changes: Changes) -> None:
        sessions = {"number": changes.pending(self, "sessions"), "id": changes.stale_sessions}
        for column, values in sessions.items():
            names = changes.column(_OF_SESSIONS.format(column=column), json_list(values))
            changes.stale_workspaces.update(names)
        for name in filter(None, changes.stale_workspaces):
            _count(changes, name)

    def rebuild(self, changes: Changes) -> None:
        for table in self.outputs:
            changes.connection.execute(f"delete from {table}")
        for name in filter(None, changes.column("select distinct workspace from sessions")):
            _count(changes, name)


def _count(changes: Changes, name: str) -> None:
    execute = changes.connection.execute
    execute("delete from workspaces where name = ?", [name])
    execute("delete from branches where workspace = ?", [name])
    commonest = execute(
        "select cwd from sessions where workspace = ? "
        "group by cwd order by count(*) desc, cwd limit 1",
        [name],
    ).fetchone()
    if commonest is None:
        return
    execute(
        """
        insert into workspaces
        select workspace, ?, min(started_at), max(ended_at), count(*)
        from sessions where workspace = ?
        """,
        [commonest[0] and workspace_of(commonest[0], changes.renames).path, name],
    )
    execute(
        """
        insert into branches
        select workspace, used.branch, min(first_seen), max(last_seen), count(*)
        from sessions join _session_branches as used on used.session_id = sessions.id
        where workspace = ? group by used.branch
        """,
        [name],
    )
