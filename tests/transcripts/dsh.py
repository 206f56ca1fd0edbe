import json

from transcripts.base import Transcript, uuid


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
