import re

from transcripts.base import START, Transcript, uuid

USAGE = {"input": 5, "output": 7, "cacheRead": 60, "cacheWrite": 20, "cacheWrite1h": 8}


class Pi(Transcript):
    folder = ".pi/agent/sessions/--code-api--"

    def __init__(self, id=None, version=3, start=START, **header):
        super().__init__(start)
        self.id, self.version, self.tip, started = id or uuid(), version, None, self.tick()
        self.name = f"{re.sub('[:.]', '-', started)}_{self.id}.jsonl"
        header |= {"version": version} if version > 1 else {"thinkingLevel": "off"}
        self.raw(type="session", id=self.id, timestamp=started, cwd="/code/api", **header)
        if version > 1:
            self.entry("model_change", modelId="claude-sonnet-4-5")

    def entry(self, type, **fields):
        if self.version > 1:
            fields |= {"id": uuid()[:8], "parentId": self.tip}
            self.tip = fields["id"]
        return self.raw(type=type, timestamp=self.tick(), **fields)

    def say(self, role, content=None, **fields):
        created = int(self.clock.timestamp() * 1000) + 500
        message = {"role": role, "content": content, "timestamp": created} | fields
        return self.entry("message", message=message)

    def turn(self, text):
        reply = [{"type": "text", "text": text.upper()}]
        return self.say("user", text).say("assistant", reply, usage=USAGE)

    def tool(self, name, arguments, output, failed=False):
        call = {"type": "toolCall", "id": "call_0", "name": name, "arguments": arguments}
        return self.say("assistant", [call]).say(
            "toolResult", output, toolCallId="call_0", isError=failed
        )

    def migrate(self):
        self.records[0]["version"] = self.version = 3
        for record in self.records[1:]:
            record |= {"id": uuid()[:8], "parentId": self.tip}
            self.tip = record["id"]
        return self
