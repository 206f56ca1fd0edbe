from datetime import timedelta

from transcripts.base import START, Transcript, serial, uuid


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
        message = {"id": id or f"msg_01x{next(serial):020}", "model": model, "content": [block]}
        message["usage"] = usage or {"input_tokens": 10, "output_tokens": 5}
        return self.chain("assistant", message=message, **fields)

    def reply(self, text, **fields):
        return self.block({"type": "text", "text": text}, **fields)

    def think(self, text):
        return self.block({"type": "thinking", "thinking": text, "signature": "opaque"})

    def use(self, tool, input, id=None):
        self.call_id = id or f"toolu_01x{next(serial):020}"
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

    def queue(self, operation, content=None):
        fields = {"operation": operation, "content": content, "timestamp": self.tick()}
        return self.raw(type="queue-operation", sessionId=self.id, **fields)

    def command(self, name, arguments="", output="done"):
        """Add a slash command that Claude Code runs by itself, and what it printed."""
        self.user(f"<command-name>{name}</command-name><command-args>{arguments}</command-args>")
        return self.user(f"<local-command-stdout>{output}</local-command-stdout>")

    def cost(self, usd, requests, model="claude-opus-4-7", **fields):
        """State a running total, for that many requests of the usual size."""
        used = {"inputTokens": 10 * requests, "outputTokens": 5 * requests, "costUSD": usd}
        totals = {"totalCostUSD": usd, "modelUsage": {model: used}, "startTime": 1}
        return self.raw(type="cost-state", sessionId=self.id, **totals | fields)

    def title(self, text):
        return self.raw(type="custom-title", customTitle=text, sessionId=self.id)

    def spill(self, home, output, name="big.txt", stated=None):
        path = home / self.folder / self.id / "tool-results" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(output, "utf-8")
        stub = f"<persisted-output>\nFull output saved to: {stated or f'/far/{name}'}"
        self.bash("dump", f"{stub}\n\nPreview: begins\n</persisted-output>")
        return path

    def fork_session(self, prompt, queued=True, marked=True):
        """Return what `--resume --fork-session` writes, up to the fork's first prompt."""
        copy = Claude(cwd=self.cwd, branch=self.branch, start=self.clock + timedelta(seconds=1))
        if queued:
            copy.queue("enqueue", prompt).queue("dequeue")
        for record in self.records:
            if marked and record["type"] == "assistant":
                record = {"requestSessionId": self.id} | record
            if "uuid" in record:
                copy.records.append(record | {"sessionId": copy.id})
        copy.tip = self.tip
        self.clock += timedelta(minutes=1)
        return copy.user(prompt)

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
