"""Writes a database as Crush does."""

import json
import sqlite3
from contextlib import closing

from transcripts.base import START, serial, uuid

SCHEMA = """
    create table sessions (id text primary key, parent_session_id, title, prompt_tokens,
        completion_tokens, cost, created_at, updated_at, summary_message_id);
    create table messages (id text primary key, session_id, role, parts, model, created_at,
        updated_at);
"""
TIME = int(START.timestamp())


def part(kind, **data):
    return {"type": kind, "data": data}


class Crush:
    def __init__(self, folder=None):
        self.folder = folder or f"code/project-{next(serial)}/.crush"
        self.sessions, self.messages = {}, []

    def session(self, name=None, parent=None, title="New Session", tokens=(0, 0), cost=0):
        self.id = name or uuid()
        self.sessions[self.id] = [self.id, parent, title, *tokens, cost, TIME, TIME, None]
        return self

    def message(self, role, *parts):
        time = TIME + len(self.messages)
        model = "gpt-4o" if role == "assistant" else ""
        self.messages.append(
            [f"{self.id}-{time}", self.id, role, json.dumps(parts), model, time, time]
        )
        return self

    def user(self, text):
        return self.message("user", part("text", text=text), part("finish", reason="stop"))

    def reply(self, text):
        return self.message("assistant", part("text", text=text), part("finish", reason="end_turn"))

    def call(self, name, arguments, output, is_error=False, **metadata):
        self.message(
            "assistant", part("tool_call", id="c0", name=name, input=json.dumps(arguments))
        )
        result = {"content": output, "is_error": is_error, "metadata": json.dumps(metadata)}
        return self.message("tool", part("tool_result", tool_call_id="c0", **result))

    def save(self, home):
        path = home / self.folder / "crush.db"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        with closing(sqlite3.connect(path)) as db, db:
            db.executescript(SCHEMA)
            db.executemany(
                "insert into sessions values (?,?,?,?,?,?,?,?,?)", self.sessions.values()
            )
            db.executemany("insert into messages values (?,?,?,?,?,?,?)", self.messages)
        return path
