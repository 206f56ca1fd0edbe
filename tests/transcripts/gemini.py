import json
from hashlib import sha256

from transcripts.base import Transcript, uuid


class Gemini(Transcript):
    folder = ".gemini/tmp/api/chats"

    def __init__(self, id=None, kind="main", started="2026-03-02T09:00:00.000Z"):
        super().__init__()
        self.id = id or uuid()
        self.name = f"session-{started[:13]}-{self.id[:8]}.jsonl"
        project = sha256(b"/code/my api").hexdigest()
        self.raw(sessionId=self.id, projectHash=project, startTime=started, kind=kind)

    def say(self, type, content, **fields):
        return self.raw(
            **{"id": uuid(), "timestamp": self.tick(), "type": type, "content": content} | fields
        )

    def user(self, *texts, **fields):
        return self.say("user", [{"text": text} for text in texts], **fields)

    def reply(self, text, **fields):
        tokens = {"input": 100, "output": 7, "cached": 60, "thoughts": 3, "tool": 2}
        return self.say("gemini", text, model="gemini-2.5-pro", tokens=tokens, **fields)

    def again(self, **fields):
        return self.raw(**self.records[-1] | fields)

    def edit(self, operation, value):
        return self.raw(**{operation: value})

    def save_document(self, home):
        path = self.save(home, self.name[:-1])
        path.write_text(json.dumps(self.records[0] | {"messages": self.records[1:]}, indent=2))
        return path
