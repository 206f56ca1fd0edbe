import json

from transcripts.base import Transcript, uuid

TOTALS = {"inputTokens": 5, "outputTokens": 7, "cacheReadTokens": 60, "cacheCreationTokens": 20}


class Droid(Transcript):
    folder = ".factory/sessions/-code-api"

    def __init__(self, **header):
        super().__init__()
        self.id, self.settings = uuid(), {"model": "model-a", "tokenUsage": TOTALS}
        self.name = f"{self.id}.jsonl"
        defaults = {"type": "session_start", "id": self.id, "title": "New Session"}
        self.raw(**defaults | {"cwd": "/code/api"} | header)

    def say(self, role, *content, **fields):
        blocks = [{"type": "text", "text": b} if isinstance(b, str) else b for b in content]
        message = {"role": role, "content": blocks, **fields}
        return self.raw(type="message", id=uuid(), timestamp=self.tick(), message=message)

    def tool(self, name, arguments, output, **fields):
        call_id = f"call_{len(self.records)}"
        self.say("assistant", {"type": "tool_use", "id": call_id, "name": name, "input": arguments})
        result = {"type": "tool_result", "tool_use_id": call_id, "content": output}
        return self.say("user", result | fields)

    def save(self, home, name=None):
        path = super().save(home, name)
        path.with_suffix(".settings.json").write_text(json.dumps(self.settings), "utf-8")
        return path


class DroidSample(Droid):
    def turn(self, prompt, output):
        self.say("user", prompt).tool("Execute", {"command": "make"}, output)
        self.say("assistant", "done")
