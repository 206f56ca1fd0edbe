import json
import sqlite3
from contextlib import closing

from sessionette_ingest.zstandard import zstd
from transcripts.pi import Pi

_SCHEMA = """
    create table if not exists session_windows (
        session_id primary key, session_key, created_at, spawned_by, display_name);
    create table if not exists session_nodes (session_key primary key, current_session_id, label);
    create table if not exists transcript_events (
        session_id, seq, event_json, event_zstd, primary key (session_id, seq));
"""


class OpenClaw(Pi):
    folder = ".openclaw/agents/main/sessions"

    def __init__(self, **options):
        super().__init__(**options)
        self.name = f"{self.id}.jsonl"

    def exec(self, command, output, **details):
        self.tool("exec", {"command": command}, output)
        self.records[-1]["message"]["details"] = details
        return self

    def insert(self, home, key="agent:main:main", created=0, spawned_by=None, label=None):
        """Put the session in the agent's database, with every other row compressed."""
        path = home / ".openclaw/agents/main/agent/openclaw-agent.sqlite"
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path)) as db, db:
            db.executescript(_SCHEMA)
            window = self.id, key, created, spawned_by
            db.execute("replace into session_windows values (?, ?, ?, ?, null)", window)
            db.execute("replace into session_nodes values (?, ?, ?)", [key, self.id, label])
            for seq, line in enumerate(map(json.dumps, self.records)):
                cells = (None, zstd.compress(line.encode())) if seq % 2 else (line, None)
                row = self.id, seq, *cells
                db.execute("replace into transcript_events values (?, ?, ?, ?)", row)
        return path
