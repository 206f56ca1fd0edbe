import json

from transcripts.base import START, Transcript, uuid


class Kiro(Transcript):
    folder = ".kiro/sessions/cli"

    def __init__(self, start=START):
        super().__init__(start)
        self.id = uuid()
        self.name = f"{self.id}.jsonl"

    def entry(self, kind, **data):
        return self.raw(version="v1", kind=kind, data=data)

    def message(self, kind, block, value, **data):
        content = [{"kind": block, "data": value}]
        return self.entry(kind, message_id=uuid(), content=content, **data)

    def user(self, text):
        self.tick()
        return self.message("Prompt", "text", text, meta={"timestamp": int(self.clock.timestamp())})

    def reply(self, text):
        return self.message("AssistantMessage", "text", text)

    def call(self, tool, arguments, output="", status="success"):
        use = {"toolUseId": uuid()}
        self.message("AssistantMessage", "toolUse", use | {"name": tool, "input": arguments})
        content = [{"kind": "text" if isinstance(output, str) else "json", "data": output}]
        result = use | {"content": content, "status": status}
        return self.message("ToolResults", "toolResult", result, results={})

    def describe(self, home, **fields):
        about = {"session_id": self.id, "cwd": "/code/api", **fields}
        self.save(home).with_suffix(".json").write_text(json.dumps(about))
        return self
