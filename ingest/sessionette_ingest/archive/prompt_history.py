"""Finds the prompts from an agent's prompt history that a transcript also holds."""

import sqlite3
from collections.abc import Iterable

from sessionette_ingest.archive.binding import AMONG, json_list

# The history has the time when a prompt was typed, and the transcript the time when it was sent.
_MINUTES_APART = 10
_SHIFTED = "strftime('%Y-%m-%dT%H:%M:%fZ', {}, '{:+} minutes')".format
# Where a line lacks the text of a paste, only what comes before it can be compared.
_PASTE_AT = "instr(recalled.text, '[Pasted text #')"
# A transcript marks an image after the words, and the history does not.
_WORDS = "trim(replace({}.text, char(10) || '[image]', ''))".format

_REPEATED = f"""
    select distinct recalled.session_id, recalled.key
    from sessions as changed
    cross join messages as recalled on recalled.kind = 'prompt' and recalled.timestamp between
        {_SHIFTED("changed.started_at", -_MINUTES_APART)}
        and {_SHIFTED("changed.ended_at", _MINUTES_APART)}
    cross join sessions as list on list.id = recalled.session_id and list.prompts_only
    where changed.id {AMONG}
        and (changed.id = list.id or not changed.prompts_only)
        and exists (
            select 1 from messages as sent cross join sessions on sessions.id = sent.session_id
            where sent.kind = 'prompt' and sent.timestamp between
                {_SHIFTED("recalled.timestamp", -1)}
                and {_SHIFTED("recalled.timestamp", _MINUTES_APART)}
                and not sessions.prompts_only and sessions.source = list.source
                and sessions.cwd is list.cwd and ({_WORDS("sent")} = {_WORDS("recalled")}
                    or {_PASTE_AT}
                    and instr(sent.text, substr(recalled.text, 1, {_PASTE_AT} - 1)) = 1))
"""


def repeated(connection: sqlite3.Connection, changed: Iterable[str]) -> dict[str, list[int]]:
    """Return the keys of the history's prompts that a transcript makes redundant, by session.

    Only prompts from the time of the `changed` sessions are checked. They are matched by text,
    folder and time, since early lines have no session id and a fork has a different one.
    """
    keys: dict[str, list[int]] = {}
    if connection.execute("select 1 from sessions where prompts_only").fetchone():
        for session_id, key in connection.execute(_REPEATED, [json_list(changed)]):
            keys.setdefault(session_id, []).append(key)
    return keys
