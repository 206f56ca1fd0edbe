"""Cline's sessions, and the tasks of Cline, Roo Code and Kilo Code."""

import json

from transcripts.base import START, serial, uuid

EXTENSIONS = {
    "cline": "saoudrizwan.claude-dev",
    "roo": "rooveterinaryinc.roo-cline",
    "kilo": "kilocode.kilo-code",
}
METRICS = {"inputTokens": 85, "outputTokens": 7, "cacheReadTokens": 60, "cacheWriteTokens": 20}
TOKENS = {"tokensIn": 85, "tokensOut": 7, "cacheReads": 60, "cacheWrites": 20, "cost": 0.25}
ENVIRONMENT = (
    "<environment_details>\n<model>model-a</model>\n\n"
    "# Current Workspace Directory (/code/api) Files\na.py\n</environment_details>"
)


def text(words):
    return {"type": "text", "text": words}


def write(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document, ensure_ascii=False), "utf-8")
    return path


def start_time():
    return int(START.timestamp() * 1000) + next(serial) * 1000


class ClineSession:
    def __init__(self, lead=None, **metadata):
        self.now, self.messages, self.lead, self.metadata = start_time(), [], lead, metadata
        self.id = f"{lead.id}__agent_1" if lead else f"{self.now}_abcde"

    def say(self, role, *content, **fields):
        self.now += 1000
        self.messages.append(
            {"id": uuid(), "role": role, "content": content, "ts": self.now, **fields}
        )
        return self

    def user(self, words):
        return self.say("user", text(f'<user_input mode="act">{words}</user_input>'))

    def reply(self, words):
        return self.say("assistant", text(words), metrics=METRICS, modelInfo={"id": "model-a"})

    def tool(self, name, arguments, content, **fields):
        call_id = f"call_{len(self.messages)}"
        self.say("assistant", {"type": "tool_use", "id": call_id, "name": name, "input": arguments})
        result = {"type": "tool_result", "tool_use_id": call_id, "content": content}
        return self.say("user", result | fields)

    def save(self, home):
        folder = home / ".cline/data/sessions" / (self.lead or self).id
        if not self.lead:
            manifest = {"session_id": self.id, "cwd": "/code/api", "metadata": self.metadata}
            write(folder / f"{self.id}.json", manifest)
        header = {"version": 1, "agent": "subagent" if self.lead else "lead", "sessionId": self.id}
        name = f"{self.id.rpartition('__')[2]}.messages.json"
        return write(folder / name, header | {"messages": self.messages})


class Task:
    """Both files of a task. `places` says what ties them: `ts`, `index` or nothing."""

    def __init__(self, prompt, agent="cline", places="index", **item):
        self.now, self.rows, self.sent = start_time(), [], []
        self.id, self.agent, self.places, self.item = str(self.now), agent, places, item
        self.show("say", "task" if agent == "cline" else "text", prompt)
        self.waiting = [text(f"<task>\n{prompt}\n</task>")]

    def show(self, type, kind, shown="", **fields):
        self.now += 10
        if self.places == "index":
            fields["conversationHistoryIndex"] = len(self.sent) - 1
        words = shown if isinstance(shown, str) else json.dumps(shown)
        self.rows.append({"ts": self.now, "type": type, type: kind, "text": words, **fields})
        return self

    def send(self, role, *content):
        self.now += 10
        when = {"ts": self.now} if self.places == "ts" else {}
        self.sent.append({"role": role, "content": content, **when})
        return self

    def request(self, **fields):
        content, self.waiting = [*self.waiting, text(ENVIRONMENT)], []
        if self.agent == "cline":
            fields["request"] = "\n\n".join(block.get("text", "") for block in content)
        return self.show("say", "api_req_started", TOKENS | fields).send("user", *content)

    def xml(self, tool, arguments, row, result):
        inside = "".join(f"<{name}>{value}</{name}>\n" for name, value in arguments.items())
        self.request().send("assistant", text(f"<{tool}>\n{inside}</{tool}>"))
        self.waiting = [text(f"[{tool} for 'it'] Result:"), text(result)]
        return self.show("ask", *row) if row else self

    def native(self, tool, arguments, row, result):
        call = {"type": "tool_use", "id": f"call_{len(self.sent)}", "name": tool}
        self.request().send("assistant", call | {"input": arguments})
        self.waiting = [{"type": "tool_result", "tool_use_id": call["id"], "content": result}]
        return self.show("ask", *row) if row else self

    def run(self, command, result):
        return self.xml("execute_command", {"command": command}, ("command", command), result)

    def finish(self, words="Done"):
        self.xml("attempt_completion", {"result": words}, None, "")
        return self.show("say", "completion_result", words).show("ask", "completion_result")

    def user(self, words):
        self.waiting.append(text(f"<feedback>\n{words}\n</feedback>"))
        return self.show("say", "user_feedback", words)

    def save(self, home):
        folder = home / ".vscode-server/data/User/globalStorage" / EXTENSIONS[self.agent]
        folder = folder / "tasks" / self.id
        if self.item:
            write(folder / "history_item.json", self.item)
        write(folder / "api_conversation_history.json", self.sent)
        return write(folder / "ui_messages.json", self.rows)


class ClineSample(ClineSession):
    def turn(self, prompt, output):
        outcome = {"query": "make", "result": output, "success": True}
        self.user(prompt).tool("run_commands", {"commands": ["make"]}, [outcome]).reply("done")


class RooSample(Task):
    source = "roo"

    def __init__(self):
        super().__init__("", self.source, "ts")
        self.rows, self.waiting = [], []

    def turn(self, prompt, output):
        self.show("say", "user_feedback" if self.rows else "text", prompt)
        self.request().show("say", "text", output).send("assistant", text("done"))


class KiloTaskSample(RooSample):
    source = "kilo"
