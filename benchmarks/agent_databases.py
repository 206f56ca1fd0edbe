"""Generates the databases of Cursor's editor and of OpenCode, in their own schemas."""

import json
import random
import sqlite3
from abc import ABC, abstractmethod
from pathlib import Path
from uuid import UUID

from figures import MEGABYTE

_START = 1_780_000_000_000
_TURNS_IN_A_SESSION = 25
_CALLS_IN_A_TURN = 6
_OUTPUT_LINES = 60


class AgentDatabase(ABC):
    """A database that stays open in WAL mode, as under a running agent."""

    label: str
    file_name: str
    schema: str

    def __init__(self, folder: Path) -> None:
        self.path = folder / self.file_name
        self.connection = sqlite3.connect(self.path)
        self.connection.executescript(f"pragma journal_mode = wal; {self.schema}")
        self.sessions = 0
        self._dice, self._time, self._session = random.Random(0), _START, ""
        words = [f"{self._dice.getrandbits(24):x}" for _ in range(5000)]
        self._lines = [" ".join(self._dice.choices(words, k=10)) for _ in range(5000)]

    def fill(self, megabytes: int) -> None:
        """Add sessions until the file has this size."""
        while self.path.stat().st_size < megabytes * MEGABYTE:
            self._begin_session()
            for _ in range(_TURNS_IN_A_SESSION):
                self.add_prompt()
                for _ in range(_CALLS_IN_A_TURN):
                    self._add_call("cat notes.txt", self._text(_OUTPUT_LINES))
                self._add_reply(self._text(5))
            self.sessions += 1
            self.commit()

    def commit(self) -> None:
        self.connection.commit()

    @abstractmethod
    def add_prompt(self) -> None:
        """Add a message to the latest session."""

    @abstractmethod
    def _begin_session(self) -> None: ...

    @abstractmethod
    def _add_call(self, command: str, output: str) -> None: ...

    @abstractmethod
    def _add_reply(self, text: str) -> None: ...

    def _text(self, lines: int) -> str:
        return "\n".join(self._dice.choices(self._lines, k=lines))

    def _tick(self) -> int:
        self._time += 1000
        return self._time

    def _insert(self, table: str, *values: object) -> None:
        row = [json.dumps(value) if isinstance(value, dict) else value for value in values]
        self.connection.execute(f"insert into {table} values ({', '.join('?' * len(row))})", row)


class CursorDatabase(AgentDatabase):
    """A row for each chat's header and for each of its bubbles."""

    label = "Cursor"
    file_name = "state.vscdb"
    schema = "create table cursorDiskKV (key text unique on conflict replace, value blob)"

    def commit(self) -> None:
        header = {
            "lastUpdatedAt": self._time,
            "workspaceIdentifier": {"uri": {"scheme": "file", "path": "/code/api"}},
            "fullConversationHeadersOnly": self._listed,
            "originalFileStates": {"file:///code/api/a.py": {"content": self._text(1000)}},
        }
        self._insert("cursorDiskKV", f"composerData:{self._session}", header)
        super().commit()

    def add_prompt(self) -> None:
        self._add_bubble(1, text=self._text(2))

    def _begin_session(self) -> None:
        self._session, self._listed = self._uuid(), []

    def _add_call(self, command: str, output: str) -> None:
        use = {"name": "run_terminal_command_v2", "toolCallId": self._uuid(), "status": "completed"}
        use |= {
            "params": json.dumps({"command": command}),
            "result": json.dumps({"output": output}),
        }
        self._add_bubble(2, toolFormerData=use)

    def _add_reply(self, text: str) -> None:
        self._add_bubble(2, text=text, tokenCount={"inputTokens": 9000, "outputTokens": 300})

    def _add_bubble(self, kind: int, **fields: object) -> None:
        name = self._uuid()
        self._listed.append({"bubbleId": name, "type": kind})
        unused = {f"unusedListOfThings{number}": [] for number in range(70)}  # as real ones have
        bubble = {"type": kind, "createdAt": self._tick(), **fields, **unused}
        self._insert("cursorDiskKV", f"bubbleId:{self._session}:{name}", bubble)

    def _uuid(self) -> str:
        return str(UUID(int=self._dice.getrandbits(128)))


class OpenCodeDatabase(AgentDatabase):
    """The tables of OpenCode 1.x: sessions, their messages, and those messages' parts."""

    label = "OpenCode"
    file_name = "opencode.db"
    schema = """
        create table project (id text primary key);
        create table session (id text primary key, directory, time_created, time_updated);
        create table message (id text primary key, session_id, time_created, time_updated, data);
        create table part (
            id text primary key, message_id, session_id, time_created, time_updated, data);
        create index message_session on message (session_id, time_created, id);
        create index part_message on part (message_id, id);
        create index part_session on part (session_id);
    """

    def commit(self) -> None:
        touch = "update session set time_updated = ? where id = ?"
        self.connection.execute(touch, [self._time, self._session])
        super().commit()

    def add_prompt(self) -> None:
        self._add_message("user", {"type": "text", "text": self._text(2)})

    def _begin_session(self) -> None:
        self._session = f"ses_{self._tick()}"
        self._insert("session", self._session, "/code/api", self._time, self._time)

    def _add_call(self, command: str, output: str) -> None:
        state = {"status": "completed", "input": {"command": command}, "output": output}
        self._add_step({"type": "tool", "tool": "bash", "callID": "call_0", "state": state})

    def _add_reply(self, text: str) -> None:
        self._add_step({"type": "text", "text": text})

    def _add_step(self, part: dict[str, object]) -> None:
        finish = {"type": "step-finish", "tokens": {"input": 9000, "output": 300}}
        self._add_message("assistant", {"type": "step-start"}, part, finish)

    def _add_message(self, role: str, *parts: dict[str, object]) -> None:
        now = self._tick()
        message = f"msg_{now}"
        data = {"role": role, "time": {"created": now}}
        self._insert("message", message, self._session, now, now, data)
        for number, part in enumerate(parts):
            self._insert("part", f"prt_{now}{number}", message, self._session, now, now, part)
