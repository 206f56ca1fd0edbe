"""Derives a session's description, family and workspace from its rows and annotations."""

import json
import sqlite3
from collections.abc import Mapping
from typing import Any, NamedTuple

from sessionette_ingest.archive import resume_command
from sessionette_ingest.archive.binding import AMONG, among, json_list, values_of
from sessionette_ingest.archive.derived import token_notes
from sessionette_ingest.archive.derived.base import Changes, Derived
from sessionette_ingest.archive.derived.workspace_names import WorkspaceNames
from sessionette_ingest.archive.families import IS_ATTACHED
from sessionette_ingest.archive.provenance import Provenance
from sessionette_ingest.archive.rows import TABLES

_FIRST_PROMPT_CHARACTERS = 2000
_MOST_ANCESTORS = 20
_FIRST_NOTES = ("task", "phase", "progress", "effort", "slug")

# The last of each name wins. At one rank, unredacted text beats redacted, the session's own id
# beats its aliases, and a later alias an earlier.
ANNOTATIONS = f"""
    select {{columns}} from (
        select *, 1e9 as position from _annotations where subject = :id
        union all
        select _annotations.*, position
        from _aliases cross join _annotations using (subject_key)
        where session_number = (select number from sessions where id = :id))
    order by rank, standing > {Provenance.REDACTED}, position, value
"""
_SAID = ANNOTATIONS.format(columns="name, value")

# The last thing said that another session owns.
_LAST_COPIED = """
    select messages.session_id, messages.seq
    from _copies as copy cross join messages using (key)
    where copy.session_id = :id and messages.session_id != :id and kind not in ('context', 'error')
    order by copy.seq desc limit 1
"""

# The sessions whose metadata can depend on the given ones, and those themselves.
_RELATIVES = f"""
    with recursive descendants (id) as (
        {values_of("?1")}
        union select sessions.id from sessions join descendants on parent_id = descendants.id)
    select id from sessions where id in (
        select id from descendants
        union
        select parent_id from _stated where relation = 'work_item' and session_id {among("?1")}
        union
        select theirs.session_id from _copies as ours cross join _copies as theirs using (key)
        where ours.session_id {among("?1")})
"""


class SessionMetadata(Derived):
    """Fills a session's summary, lineage and workspace, and the workspace of its rows."""

    inputs = {"sessions": ()}
    outputs = {"sessions": "*", **dict.fromkeys(TABLES, "id, workspace")}

    def refresh(self, changes: Changes) -> None:
        if not (changes.stale_sessions or changes.pending(self, "sessions")):
            return
        names = WorkspaceNames(changes)
        stale = json_list([*changes.stale_sessions, *names.misspelled_sessions()])
        for session_id in changes.column(_RELATIVES, stale):
            _store(changes, names, session_id, has_new_rows=session_id in changes.stale_sessions)

    def rebuild(self, changes: Changes) -> None:
        names = WorkspaceNames(changes)
        for session_id in changes.column("select id from sessions"):
            _store(changes, names, session_id, has_new_rows=True)


def _store(changes: Changes, names: WorkspaceNames, session_id: str, has_new_rows: bool) -> None:
    columns = _describe(changes.connection, session_id, names)
    workspace = columns["workspace"]
    (old_workspace,) = changes.column("select workspace from sessions where id = ?", session_id)
    changes.update_session(session_id, columns)
    if workspace != old_workspace:  # its turns and other derived rows name the workspace too
        changes.stale_sessions.add(session_id)
    for table in TABLES if has_new_rows or workspace != old_workspace else ():
        elsewhere = f"select id from {table} where session_id = ? and workspace is not ?"
        if ids := changes.column(elsewhere, session_id, workspace):
            changes.updating(table, ids, ["workspace"])
            changes.connection.execute(
                f"update {table} set workspace = ? where id {AMONG}", [workspace, json_list(ids)]
            )


class Lineage(NamedTuple):
    """Which session another came from, how, and at which of its entries."""

    parent_id: str | None
    relation: str | None
    parent_seq: int | None


def _describe(
    connection: sqlite3.Connection, session_id: str, names: WorkspaceNames
) -> dict[str, Any]:
    """Return the descriptive columns of `sessions`."""
    annotations = connection.execute(_SAID, {"id": session_id}).fetchall()
    said = dict(annotations)
    terminals = [value for name, value in annotations if name == "terminal"]
    parent_id, relation, agent_type, arguments = connection.execute(
        "select parent_id, relation, agent_type, resume from _stated where session_id = ?",
        [session_id],
    ).fetchone()
    cwd = launch_folder(connection, session_id)
    notes = _notes(connection, said)
    return {
        **_lineage(connection, session_id, parent_id, relation, said)._asdict(),
        "first_prompt": _first_prompt(connection, session_id),
        "summary": said.get("summary"),
        "token_note": said.get("token_note")
        or token_notes.evident(connection, session_id, relation),
        "agent_type": agent_type or said.get("agent_type"),
        "terminals": json.dumps(terminals, ensure_ascii=False) if terminals else None,
        "phase": notes.get("phase"),
        "notes": json.dumps(notes, ensure_ascii=False) if notes else None,
        "workspace": cwd and names.of(cwd),
        "resume_command": resume_command.command_line(json.loads(arguments), cwd),
    }


def launch_folder(connection: sqlite3.Connection, session_id: str) -> str | None:
    """Return the folder that decides a session's workspace.

    A subagent starts wherever the shell happens to be, so it goes by its parent's folder.
    """
    folder = None
    for _ in range(_MOST_ANCESTORS):
        row = connection.execute(
            f"select cwd, iif(_stated.relation {IS_ATTACHED}, _stated.parent_id, null) "
            "from sessions join _stated on session_id = id where id = ?",
            [session_id],
        ).fetchone()
        if row is None:
            break
        folder, session_id = row[0] or folder, row[1]
        if session_id is None:
            break
    return folder


def _notes(connection: sqlite3.Connection, said: Mapping[str, str]) -> dict[str, str]:
    """Return a session's notes, with those of its latest work item."""
    if "work_item" in said:
        said = {**dict(connection.execute(_SAID, {"id": said["work_item"]})), **said}
    notes = {name[5:]: said[name] for name in sorted(said) if name.startswith("note:")}
    return {name: notes[name] for name in (*_FIRST_NOTES, *notes) if name in notes}


def _first_prompt(connection: sqlite3.Connection, session_id: str) -> str | None:
    """Return the first prompt, passing over commands such as `/clear` that no model answered."""
    prompts = connection.execute(
        """
        select substr(text, 1, :length), coalesce((
            select next.role = 'assistant' from messages as next
            where next.session_id = :id and next.seq > prompt.seq
                and next.kind not in ('context', 'error')
            order by next.seq limit 1), false)
        from messages as prompt
        where session_id = :id and kind in ('prompt', 'task') order by seq
        """,
        {"id": session_id, "length": _FIRST_PROMPT_CHARACTERS},
    )
    housekeeping: str | None = None
    for text, answered in prompts:
        if answered or not text.startswith(("/", "!")):
            return str(text)
        housekeeping = housekeeping or text
    return housekeeping


def _lineage(
    connection: sqlite3.Connection,
    session_id: str,
    parent_id: str | None,
    relation: str | None,
    said: Mapping[str, str],
) -> Lineage:
    if relation == "subagent":
        call = connection.execute(
            "select min(seq) from tool_calls where session_id = ? and call_id = ?",
            [said.get("parent_call") and parent_id, said.get("parent_call")],
        )
        return Lineage(parent_id, relation, call.fetchone()[0])
    if parent_id is None and "resumes" in said:
        parent_id, relation = said["resumes"], "resume"
    owner, seq = connection.execute(_LAST_COPIED, {"id": session_id}).fetchone() or (None, None)
    if parent_id is None and owner:
        went_on = _last_seq(connection, owner, up_to=None) != seq
        return Lineage(owner, "fork" if went_on else "resume", seq)
    if parent_id and "parent_position" in said:
        return Lineage(
            parent_id, relation, _last_seq(connection, parent_id, said["parent_position"])
        )
    return Lineage(parent_id, relation, seq if owner == parent_id else None)


def _last_seq(connection: sqlite3.Connection, session_id: str, up_to: str | None) -> int | None:
    seq: int | None = connection.execute(
        "select max(seq) from messages where session_id = ? "
        "and kind not in ('context', 'error') and seq <= coalesce(cast(? as integer), seq)",
        [session_id, up_to],
    ).fetchone()[0]
    return seq
