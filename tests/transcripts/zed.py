import json
import sqlite3
from contextlib import closing

from sessionette_ingest.zstandard import zstd
from transcripts.base import uuid

SCHEMA = """create table if not exists threads (id text primary key, summary, updated_at, data_type,
    data, parent_id, folder_paths, folder_paths_order, created_at)"""


class Zed:
    """A thread. Every thread of one home is saved in the same database."""

    def __init__(self, id=None, parent=None, folders="/code/api", order="0", **data):
        self.id, self.parent, self.folders, self.order = id or uuid(), parent, folders, order
        self.messages = []
        self.data = {"version": "0.3.0", "model": {"model": "claude-sonnet-4-5"}, **data}

    def user(self, text, *parts):
        self.messages.append({"User": {"id": uuid(), "content": [{"Text": text}, *parts]}})
        return self

    def reply(self, text, *parts):
        self.messages.append({"Agent": {"content": [*parts, {"Text": text}], "tool_results": {}}})
        return self

    def tool(self, name, input, text, is_error=False, output=None):
        call_id = f"call_{len(self.messages)}"
        use = {"ToolUse": {"id": call_id, "name": name, "input": {"type": "json", "value": input}}}
        result = {"is_error": is_error, "content": [{"Text": text}], "output": output}
        self.messages.append({"Agent": {"content": [use], "tool_results": {call_id: result}}})
        return self

    def save(self, home, name=".local/share/zed/threads/threads.db"):
        path = home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = zstd.compress(json.dumps({**self.data, "messages": self.messages}).encode())
        saved = f"2026-03-02T10:00:{len(self.messages) % 60:02}.123456789+00:00"
        row = self.id, "Fix the build", saved, "zstd", data, self.parent, self.folders, self.order
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(SCHEMA)
            db.execute("replace into threads values (?,?,?,?,?,?,?,?,'2026-03-02T09:00:00Z')", row)
        return path
