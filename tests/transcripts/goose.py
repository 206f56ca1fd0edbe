import json
import sqlite3
from contextlib import closing

from transcripts.base import serial, uuid

T0 = 1_772_442_000
FOLDER = ".local/share/goose/sessions"
TOKENS = "input_tokens, output_tokens, cache_read_tokens, cache_write_tokens"
SCHEMA = f"""
    create table if not exists sessions (id text primary key, name, description, user_set_name,
        session_type, working_dir, created_at, parent_session_id, model_config_json, input_tokens,
        output_tokens, accumulated_input_tokens, accumulated_output_tokens,
        accumulated_cache_read_tokens, accumulated_cost);
    create table if not exists messages (id integer primary key autoincrement, message_id,
        session_id, role, content_json, created_timestamp, metadata_json);
    create table if not exists usage_ledger (id integer primary key, session_id, created_timestamp,
        model, {TOKENS}, cost, cost_source);
"""


class Goose:
    """A session, which can be saved in the database or as a file from before there was one."""

    def __init__(self, name=None, **header):
        self.name, self.messages, self.ledger = name or f"20260302_{next(serial) % 9999}", [], []
        self.id = f"{self.name}_20260302090000"
        self.header = {"description": "Fix the build", "working_dir": "/code/api", **header}

    def say(self, role, *blocks, **metadata):
        content = [{"type": "text", "text": b} if isinstance(b, str) else b for b in blocks]
        message = {"id": f"msg_{uuid()}", "role": role, "created": T0 + len(self.messages)}
        self.messages.append({**message, "content": content, "metadata": metadata})
        return self

    def tool(self, name, arguments, text, **value):
        call = {"status": "success", "value": {"name": name, "arguments": arguments}}
        result = {
            "status": "success",
            "value": {"content": [{"type": "text", "text": text}], **value},
        }
        self.say("assistant", {"type": "toolRequest", "id": "call_0", "toolCall": call})
        return self.say("user", {"type": "toolResponse", "id": "call_0", "toolResult": result})

    def save_log(self, home):
        path = home / FOLDER / f"{self.name}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        records = [{**self.header, "message_count": len(self.messages)}, *self.messages]
        path.write_text("".join(json.dumps(record) + "\n" for record in records))
        return path

    def save(self, home, name=f"{FOLDER}/sessions.db"):
        path = home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path)) as db, db:

            def insert(table, **row):
                marks = ", ".join("?" * len(row))
                db.execute(
                    f"replace into {table} ({', '.join(row)}) values ({marks})", [*row.values()]
                )

            db.executescript(SCHEMA)
            insert(
                "sessions", **{"id": self.name, "created_at": "2026-03-02 09:00:00", **self.header}
            )
            db.execute("delete from messages where session_id = ?", [self.name])
            for m in self.messages:
                insert(
                    "messages",
                    message_id=m["id"],
                    session_id=self.name,
                    role=m["role"],
                    content_json=json.dumps(m["content"]),
                    created_timestamp=m["created"],
                    metadata_json=json.dumps(m["metadata"]),
                )
            for request in self.ledger:
                insert("usage_ledger", session_id=self.name, created_timestamp=T0, **request)
        return path
