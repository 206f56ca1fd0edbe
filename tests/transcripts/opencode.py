import json
import sqlite3
from itertools import count

T0 = 1_780_000_000_000
TOKENS = {"input": 100, "output": 20, "reasoning": 5, "cache": {"read": 7, "write": 3}}
SESSION = "(id, directory, title, parent_id, revert, time_created"
SCHEMA = {
    1: f"""create table project (id); create table session {SESSION});
        create table message (id, session_id, time_created, data);
        create table part (id, message_id, session_id, data);
        create table credential (value); insert into credential values ('hunter2');""",
    2: f"create table session_v2 {SESSION}, fork_session_id);",
}


class OpenCode:
    """It stays open, as under a running OpenCode, so all that it holds is in the WAL."""

    def __init__(self, path, first_id=1000):
        path.parent.mkdir(parents=True, exist_ok=True)
        self.db = sqlite3.connect(path, isolation_level=None)
        self.db.executescript(
            "pragma journal_mode = wal;"
            "create table session_message (id, session_id, type, seq, time_created, data)"
        )
        self.ids = count(first_id)

    def use(self, version):
        self.version = version
        self.db.executescript(SCHEMA[version])
        return self

    def insert(self, table, *values):
        values = [json.dumps(v) if isinstance(v, dict) else v for v in values]
        self.db.execute(f"insert into {table} values ({','.join('?' * len(values))})", values)

    def session(self, id, at=0, title=None, parent=None):
        self.id, row = id, (id, "/code/api", title, parent, None, T0 + at)
        self.insert(*(("session", *row) if self.version == 1 else ("session_v2", *row, None)))
        return self

    def message(self, role, at, parts=(), **data):
        self.last, data["time"] = f"msg_{next(self.ids)}", {"created": T0 + at}
        if self.version == 2:
            self.insert("session_message", self.last, self.id, role, at, T0 + at, data)
            return self
        self.insert("message", self.last, self.id, T0 + at, {"role": role, **data})
        for part in parts:
            self.insert("part", f"prt_{next(self.ids)}", self.last, self.id, part)
        return self

    def user(self, at, text):
        return self.message("user", at, [{"type": "text", "text": text}], text=text)

    def reply(self, at, *parts):
        parts = [{"type": "text", "text": p} if isinstance(p, str) else p for p in parts]
        model = "claude-sonnet-4-5"
        if self.version == 2:
            return self.message("assistant", at, content=parts, tokens=TOKENS, model={"id": model})
        parts.append({"type": "step-finish", "tokens": TOKENS})
        return self.message("assistant", at, parts, tokens=TOKENS, modelID=model)

    def tool(self, name, input, status="completed", **state):
        state |= {"status": status, "input": input}
        if self.version == 1:
            return {"type": "tool", "tool": name, "callID": "call_0", "state": state}
        return {"type": "tool", "name": name, "id": "call_0", "state": state}
