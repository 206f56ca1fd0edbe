from transcripts.base import Transcript, uuid


class Cursor(Transcript):
    folder = ".cursor/projects/code-my-api/agent-transcripts"

    def __init__(self):
        super().__init__()
        self.id = uuid()
        self.name = f"{self.id}/{self.id}.jsonl"

    def say(self, role, text, *blocks):
        return self.raw(role=role, message={"content": [{"type": "text", "text": text}, *blocks]})

    def user(self, text, time="3:01 PM (UTC-5)", before=""):
        stamp = f"<timestamp>Monday, Mar 2, 2026, {time}</timestamp>"
        return self.say("user", f"{before}{stamp}\n<user_query>\n{text}\n</user_query>")

    def tool(self, name, input, text="[REDACTED]"):
        return self.say("assistant", text, {"type": "tool_use", "name": name, "input": input})
