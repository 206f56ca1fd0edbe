"""Small transcripts, written record by record in each agent's own format."""

import json
from datetime import UTC, datetime, timedelta
from itertools import count

from sessionette_ingest.zstandard import zstd

START = datetime(2026, 3, 2, 9, tzinfo=UTC)
_serial = count(1)


def uuid(number=None):
    return f"{number or next(_serial):08x}-0000-4000-8000-00000000abcd"


def uuid7(seconds):
    stamp = f"{int((START.timestamp() + seconds) * 1000):012x}"
    return f"{stamp[:8]}-{stamp[8:]}-7000-8000-{next(_serial):012x}"


class Transcript:
    def __init__(self, start=START):
        self.records = []
        self.clock = start

    def tick(self):
        self.clock += timedelta(seconds=1)
        return self.clock.isoformat(timespec="milliseconds").replace("+00:00", "Z")

    def raw(self, **record):
        self.records.append(record)
        return self

    def encode(self):
        lines = (json.dumps(r, ensure_ascii=False, separators=(",", ":")) for r in self.records)
        return "".join(f"{line}\n" for line in lines).encode()

    def save(self, home, name=None):
        path = home / self.folder / (name or self.name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(zstd.compress(self.encode()) if ".zst" in path.suffix else self.encode())
        return path


class Claude(Transcript):
    folder = ".claude/projects/project"

    def __init__(self, id=None, cwd="/code/api", branch="main", agent=None, start=START):
        super().__init__(start)
        self.id, self.cwd, self.branch, self.agent, self.tip = (
            id or uuid(),
            cwd,
            branch,
            agent,
            None,
        )
        self.name = f"{self.id}/subagents/agent-{agent}.jsonl" if agent else f"{self.id}.jsonl"

    def chain(self, type, **fields):
        envelope = {"type": type, "uuid": uuid(), "parentUuid": self.tip, "sessionId": self.id}
        envelope |= {"timestamp": self.tick(), "cwd": self.cwd, "gitBranch": self.branch}
        if self.agent:
            envelope |= {"isSidechain": True, "agentId": self.agent}
        self.raw(**envelope | fields)
        self.tip = self.records[-1]["uuid"]
        return self

    def user(self, content, **fields):
        return self.chain("user", message={"role": "user", "content": content}, **fields)

    def block(self, block, id=None, model="claude-opus-4-7", usage=None, **fields):
        message = {"id": id or f"msg_01x{next(_serial):020}", "model": model, "content": [block]}
        message["usage"] = usage or {"input_tokens": 10, "output_tokens": 5}
        return self.chain("assistant", message=message, **fields)

    def reply(self, text, **fields):
        return self.block({"type": "text", "text": text}, **fields)

    def think(self, text):
        return self.block({"type": "thinking", "thinking": text, "signature": "opaque"})

    def use(self, tool, input, id=None):
        self.call_id = id or f"toolu_01x{next(_serial):020}"
        return self.block({"type": "tool_use", "id": self.call_id, "name": tool, "input": input})

    def result(self, output, error=False, id=None, **fields):
        block = {"type": "tool_result", "tool_use_id": id or self.call_id, "content": output}
        return self.user([block | ({"is_error": True} if error else {})], **fields)

    def call(self, tool, input, output="ok", **fields):
        return self.use(tool, input).result(output, **fields)

    def bash(self, command, output="ok", **fields):
        return self.call("Bash", {"command": command}, output, **fields)

    def edit(self, path, old="old", new="new"):
        return self.call("Edit", {"file_path": path, "old_string": old, "new_string": new})

    def title(self, text):
        return self.raw(type="custom-title", customTitle=text, sessionId=self.id)

    def spill(self, home, output, name="big.txt", stated=None):
        path = home / self.folder / self.id / "tool-results" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(output, "utf-8")
        stub = f"<persisted-output>\nFull output saved to: {stated or f'/far/{name}'}"
        self.bash("dump", f"{stub}\n\nPreview: begins\n</persisted-output>")
        return path

    def fork(self, shape="new session id"):
        """A copy of the history so far, in one of the three shapes that Claude Code writes."""
        copy = Claude(cwd=self.cwd, branch=self.branch, start=self.clock + timedelta(hours=1))
        for record in self.records:
            if shape != "old session id":
                record = record | {"sessionId": copy.id}
            if shape == "forkedFrom" and "uuid" in record:
                origin = {"sessionId": self.id, "messageUuid": record["uuid"]}
                record = record | {"uuid": uuid(), "forkedFrom": origin}
            copy.records.append(record)
            copy.tip = record.get("uuid", copy.tip)
        return copy


class Codex(Transcript):
    folder = ".codex/sessions/2026/03/02"

    def __init__(self, seconds=0, id=None, paginated=False, first_ordinal=0, **header):
        super().__init__(START + timedelta(seconds=seconds))
        self.id, self.total = id or uuid7(seconds), 0
        self.name = f"rollout-2026-03-02T09-00-00-{self.id}.jsonl"
        self.ordinals = count(first_ordinal) if paginated else None
        self.line("session_meta", id=self.id, cwd="/code/api", git={"branch": "main"}, **header)

    def line(self, envelope, /, **payload):
        ordinal = {"ordinal": next(self.ordinals)} if self.ordinals else {}
        return self.raw(timestamp=self.tick(), **ordinal, type=envelope, payload=payload)

    def event(self, type, **fields):
        return self.line("event_msg", type=type, **fields)

    def item(self, type, **fields):
        return self.line("response_item", type=type, **fields)

    def says(self, role, *texts):
        return self.item("message", role=role, content=[{"text": text} for text in texts])

    def prompt(self, text, named=True):
        if named:
            self.event("task_started", turn_id=uuid7((self.clock - START).total_seconds()))
        self.line("turn_context", model="gpt-5.5").says("user", text)
        if self.ordinals:
            item = {"type": "UserMessage", "content": [{"type": "text", "text": text}]}
            return self.event("item_completed", item=item)
        return self.event("user_message", message=text)

    def reply(self, text):
        return self.event("agent_message", message=text).says("assistant", text).tokens()

    def tokens(self, more=1):
        self.total += more
        last = {"input_tokens": 100, "cached_input_tokens": 60, "output_tokens": 10}
        total = {name: number * self.total for name, number in last.items()}
        return self.event(
            "token_count", info={"total_token_usage": total, "last_token_usage": last}
        )

    def call(self, name, arguments, output, id="call_0"):
        if isinstance(arguments, str):
            self.item("custom_tool_call", name=name, call_id=id, input=arguments)
        else:
            self.item("function_call", name=name, call_id=id, arguments=json.dumps(arguments))
        return self.item("function_call_output", call_id=id, output=output)

    def fork(self, **header):
        copy = Codex(seconds=3600, forked_from_id=self.id, **header)
        copy.records += [r | {"timestamp": copy.records[0]["timestamp"]} for r in self.records]
        copy.total = self.total
        return copy


class Dsh(Transcript):
    def __init__(self, id=None, version=4, **header):
        super().__init__()
        self.id, self.version, self.step = id or f"session-{uuid()}", version, 0
        self.folder = f".dsh/sessions/--code-api--/{self.id}"
        self.name = f"session{f'.v{version}' if version else ''}.jsonl.zstd"
        self.raw(
            type="session", version=version, id=self.id, createdAt=1, cwd="/code/api", **header
        )

    def event(self, type, replace=False, **data):
        self.tick()
        extra = {"surfaceOp": {"op": "replace"}} if replace else {}
        seq, time = len(self.records) - 1, int(self.clock.timestamp() * 1000)
        return self.raw(type=type, seq=seq, time=time, data={"step": self.step} | data, **extra)

    def user(self, text, kind="user", **fields):
        self.step += 1
        content = [{"type": "text", "text": text}]
        return self.event(
            "user/message", id=uuid(), content=content, source={"kind": kind}, **fields
        )

    def assistant(self, *blocks):
        message = {"id": uuid(), "content": blocks, "source": {"model": "deepseek-v4-flash"}}
        self.event(
            "assistant/message", message=message, usage={"inputTokens": 7, "outputTokens": 3}
        )
        self.step += 1
        return self

    def reply(self, text):
        return self.assistant({"type": "text", "text": text})

    def call(self, name, arguments, output, error=False, **fields):
        self.assistant(
            {"type": "tool-call", "id": "call_0", "name": name, "arguments": json.dumps(arguments)}
        )
        self.event("tool/call", callId="call_0", name=name, arguments=json.dumps(arguments))
        result = {"toolCallId": "call_0", "content": [{"type": "text", "text": output}]}
        result["isError"] = error
        message = result if self.version >= 4 else {"content": [result]}
        return self.event("tool/result", message=message, **fields)
