import json
import sqlite3
from contextlib import closing

from transcripts.base import uuid

T0 = 1_772_481_600_000
SECRET = "zqxsecretkey"
TABLE = "create table if not exists {} (key text unique on conflict replace, value blob)"
UPSERT = "insert into {} values (?, ?) on conflict (key) do update set value = excluded.value"


def put(path, table, rows):
    """Write rows in place, as the editor does."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as db, db:
        for name in ("ItemTable", "cursorDiskKV"):
            db.execute(TABLE.format(name))
        for key, value in rows.items():
            db.execute(
                UPSERT.format(table), [key, json.dumps(value) if type(value) is dict else value]
            )


class CursorChat:
    """A chat in Cursor's editor. Every chat of one home is saved in the same database."""

    user_folder = ".config/Cursor/User"

    def __init__(self, id=None, cwd="/code/my-api", **header):
        self.id, self.bubbles, self.unlisted, self.rows = id or uuid(), {}, set(), {}
        self.header = {"createdAt": T0, "modelConfig": {"modelName": "gpt-5"}, **header}
        self.header["blobEncryptionKey"] = SECRET
        if cwd:
            self.header["workspaceIdentifier"] = {"uri": {"scheme": "file", "path": cwd}}

    def bubble(self, type, **fields):
        self.last = {"type": type, "createdAt": T0 + 1000 * len(self.bubbles), **fields}
        self.bubbles[uuid()] = self.last
        return self

    def user(self, text, **fields):
        return self.bubble(1, text=text, **fields)

    def think(self, text):
        return self.bubble(2, thinking={"text": text})

    def reply(self, text, **fields):
        return self.bubble(2, text=text, **fields)

    def tool(self, name, params, result=None, status="completed", **fields):
        use = {"name": name, "toolCallId": uuid(), "status": status, "params": json.dumps(params)}
        return self.bubble(
            2, toolFormerData={**use, "result": result and json.dumps(result), **fields}
        )

    def shell(self, command, output="", **result):
        return self.tool(
            "run_terminal_command_v2", {"command": command}, {"output": output, **result}
        )

    def save(self, home):
        path = home / self.user_folder / "globalStorage/state.vscdb"
        listed = [{"bubbleId": name} for name in self.bubbles if name not in self.unlisted]
        rows = {f"bubbleId:{self.id}:{name}": bubble for name, bubble in self.bubbles.items()}
        rows[f"composerData:{self.id}"] = {"fullConversationHeadersOnly": listed, **self.header}
        put(path, "ItemTable", {"cursorAuth/accessToken": SECRET})
        put(path, "cursorDiskKV", {"secret:mcp": SECRET, **self.rows, **rows})
        return path
