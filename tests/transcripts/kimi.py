import json
from hashlib import md5

from transcripts.base import Transcript, uuid

CWD = "/code/api"


def text(words):
    return [{"type": "text", "text": words}]


class KimiCode(Transcript):
    name = "wire.jsonl"

    def __init__(self, id=None, agent="main", **state):
        super().__init__()
        self.id, self.agent, self.state = id or f"session_{uuid()}", agent, {"cwd": CWD} | state
        self.raw(type="metadata", protocol_version="1.5", created_at=1)

    @property
    def folder(self):
        return f".kimi-code/sessions/wd_api_0123456789ab/{self.id}/agents/{self.agent}"

    def record(self, type, **fields):
        self.tick()
        return self.raw(type=type, time=int(self.clock.timestamp() * 1000), **fields)

    def user(self, words, kind="user", **origin):
        origin["kind"] = kind
        if kind != "injection":
            self.record("turn.prompt", input=text(words), origin=origin)
        message = {"role": "user", "id": uuid(), "content": text(words), "origin": origin}
        return self.record("context.append_message", message=message)

    def event(self, type, **fields):
        return self.record("context.append_loop_event", event={"type": type} | fields)

    def reply(self, words):
        usage = {"inputOther": 5, "output": 7, "inputCacheRead": 60, "inputCacheCreation": 20}
        self.record("llm.request", model="kimi-k2.5", modelAlias="mine")
        self.event("content.part", part=text(words)[0]).event("step.end", usage=usage)
        return self.record("usage.record", model="mine", usage=usage)

    def call(self, name, arguments, output, failed=False):
        self.event("tool.call", toolCallId=f"{name}_0", name=name, args=arguments)
        result = {"output": output, "isError": failed}
        return self.event("tool.result", toolCallId=f"{name}_0", result=result)

    def migrated(self, role, words, **fields):
        message = {"role": role, "content": text(words), "toolCalls": []} | fields
        return self.raw(type="context.append_message", message=message)

    def save(self, home, name=None):
        path = super().save(home, name)
        (path.parents[2] / "state.json").write_text(json.dumps(self.state))
        return path


class KimiCli(Transcript):
    name = "wire.jsonl"
    project = f".kimi/sessions/{md5(CWD.encode()).hexdigest()}"

    def __init__(self, id=None):
        super().__init__()
        self.id = id or uuid()
        self.folder = f"{self.project}/{self.id}"
        self.raw(type="metadata", protocol_version="1.6")

    def event(self, name, /, **payload):
        self.tick()
        message = {"type": name, "payload": payload}
        return self.raw(timestamp=self.clock.timestamp(), message=message)

    def user(self, words):
        return self.event("TurnBegin", user_input=words)

    def reply(self, words):
        self.event("ContentPart", **text(words)[0])
        return self.event("StatusUpdate", token_usage={"input_other": 1, "output": 2})

    def call(self, name, arguments, output="", **result):
        whole = json.dumps(arguments)
        self.event("ToolCall", id=f"{name}:0", function={"name": name, "arguments": whole[:4]})
        self.event("ToolCallPart", arguments_part=whole[4:])
        value = {"output": output} | result
        return self.event("ToolResult", tool_call_id=f"{name}:0", return_value=value)

    def save(self, home, name=None):
        path = super().save(home, name)
        (home / ".kimi/kimi.json").write_text(json.dumps({"work_dirs": [{"path": CWD}]}))
        return path
