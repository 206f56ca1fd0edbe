"""Writes Hermes Agent's sessions, as a database or as files."""

import json
import sqlite3
from contextlib import closing

from transcripts.base import START, serial

TIME = START.timestamp()


class Hermes:
    """One session. Saved by itself, it is a JSON file."""

    def __init__(self, **header):
        self.id = f"20260302_090000_{next(serial):06x}"
        self.header = {"id": self.id, "source": "cli", "model": "gpt-4o", "started_at": TIME}
        self.header |= header
        self.messages, self.by_model = [], []

    def say(self, role, content, **more):
        self.messages.append({"role": role, "content": content, **more})
        return self

    def user(self, text, **more):
        return self.say("user", text, **more)

    def reply(self, text, **more):
        return self.say("assistant", text, **more)

    def call(self, name, arguments, result, call_id=None):
        call_id = call_id or f"call_{next(serial)}"
        function = {"name": name, "arguments": json.dumps(arguments)}
        self.reply(None, tool_calls=[{"id": call_id, "type": "function", "function": function}])
        content = result if isinstance(result, str) else json.dumps(result)
        return self.say("tool", content, tool_call_id=call_id)

    def save(self, home):
        path = home / f".hermes/sessions/session_{self.id}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        head = {"session_id": self.id, "model": "gpt-4o", "session_start": "2026-03-02T09:00:00"}
        path.write_text(json.dumps(head | {"messages": self.messages}, indent=2), "utf-8")
        return path


def save_database(folder, *sessions):
    """Write `state.db` with only the columns that the sessions use, as its versions differ."""
    blank = {"tool_calls": None, "tool_call_id": None, "active": 1}
    tables = {
        "sessions": [session.header for session in sessions],
        "messages": [
            blank | {"session_id": each.id, "timestamp": each.header["started_at"] + n} | message
            for each in sessions
            for n, message in enumerate(each.messages, 1)
        ],
        "session_model_usage": [
            {"session_id": each.id} | row for each in sessions for row in each.by_model
        ],
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "state.db").unlink(missing_ok=True)
    with closing(sqlite3.connect(folder / "state.db")) as db, db:
        for table, rows in tables.items():
            if names := list(dict.fromkeys(name for row in rows for name in row)):
                db.execute(f"create table {table} ({', '.join(names)})")
            for row in rows:
                cells = [
                    json.dumps(v) if isinstance(v, list | dict) else v for v in map(row.get, names)
                ]
                db.execute(f"insert into {table} values ({', '.join('?' * len(names))})", cells)
    return folder / "state.db"
