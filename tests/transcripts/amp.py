from transcripts.base import uuid
from transcripts.cline import start_time, text, write

USAGE = {
    "model": "claude-a",
    "inputTokens": 5,
    "outputTokens": 7,
    "cacheReadInputTokens": 60,
    "cacheCreationInputTokens": 20,
}


class Amp:
    def __init__(self, **fields):
        self.id, self.now, self.messages = f"T-{uuid()}", start_time(), []
        tree = {"uri": "file:///code/my%20api", "repository": {"ref": "refs/heads/fix/a"}}
        self.fields = {"created": self.now, "env": {"initial": {"trees": [tree]}}} | fields

    def say(self, role, *content, **fields):
        self.messages.append({"role": role, "content": content, **fields})
        return self

    def user(self, words, *more):
        self.now += 1
        return self.say("user", text(words), *more, meta={"sentAt": self.now})

    def reply(self, words, **usage):
        return self.say("assistant", text(words), usage=USAGE | usage)

    def tool(self, name, arguments, status="done", **run):
        call_id = f"call_{len(self.messages)}"
        self.say("assistant", {"type": "tool_use", "id": call_id, "name": name, "input": arguments})
        result = {"type": "tool_result", "toolUseID": call_id, "run": {"status": status, **run}}
        return self.say("user", result)

    def save(self, home):
        thread = {"v": 1, "id": self.id, "messages": self.messages, **self.fields}
        return write(home / ".local/share/amp/threads" / f"{self.id}.json", thread)


class AmpSample(Amp):
    def turn(self, prompt, output):
        self.user(prompt).tool("Bash", {"cmd": "make"}, result={"output": output}).reply("done")
